//! The frame that every `Sheet` is drawn in. Each has its contents in a file here.

mod compare;
mod export;
mod for_good;
mod keep_rules;
mod keys;
mod log_tail;
mod recordings;
mod scan_details;
mod versions;

use eframe::egui::Ui;

use super::sheet::Sheet;
use super::view::View;
use super::widgets::{self, Icon, icon_button};
use super::{ffmpeg, lists};
use crate::messages::t;

pub(crate) fn show(ui: &Ui, view: &mut View) {
    let Some(mut sheet) = view.sheet.take() else {
        return;
    };
    let window = ui.ctx().content_rect();
    let room = window.height() - 170.0;
    let width = match sheet {
        Sheet::Compare(_) | Sheet::Versions(_) => window.width() - 110.0,
        _ => 680.0,
    };
    let mut is_closed = false;
    let wants_to_close = widgets::dialog(ui, std::mem::discriminant(&sheet), width, |ui| {
        let heading = |ui: &mut Ui| widgets::heading(ui, title(&sheet));
        let mut close = None;
        widgets::split(ui, 32.0, heading, |ui| {
            close = Some(icon_button(Icon::X, t!("button-close")).show(ui));
        });
        let area = widgets::scroll_area(room).auto_shrink([false, true]);
        area.show(ui, |ui| {
            match &mut sheet {
                Sheet::Shortcuts => keys::show(ui),
                Sheet::Log => log_tail::show(ui, view, room),
                Sheet::ScanDetails => scan_details::show(ui, view),
                Sheet::KeepRules { typed } => keep_rules::show(ui, view, typed),
                Sheet::Ffmpeg { typed } => ffmpeg::show(ui, view, typed),
                Sheet::Export { typed } => {
                    if let Some(command) = export::show(ui, typed) {
                        view.send(command);
                        is_closed = true;
                    }
                }
                Sheet::Compare(comparison) => compare::show(ui, view, comparison, room),
                Sheet::Versions(pair) => is_closed |= versions::show(ui, view, pair, room),
                Sheet::ForGood(held) => is_closed |= for_good::show(ui, view, held, room),
                Sheet::Problems { problems, .. } => lists::problems(ui, view, problems, room),
            }
            widgets::scroll_by_keys(ui);
        });
        // Last, so that a control of the sheet's own leads if there is one.
        if let Some(close) = close {
            widgets::lead(ui, &close);
            is_closed |= close.clicked();
        }
    });
    if !is_closed && !wants_to_close {
        view.open(sheet);
    }
}

fn title(sheet: &Sheet) -> String {
    match sheet {
        Sheet::Shortcuts => t!("keys-title"),
        Sheet::Log => t!("log-title"),
        Sheet::ScanDetails => t!("details-title"),
        Sheet::KeepRules { .. } => t!("rules-title"),
        Sheet::Ffmpeg { .. } => t!("ffmpeg-title"),
        Sheet::Export { .. } => t!("export-title"),
        Sheet::Compare(_) | Sheet::Versions(_) => t!("compare-title"),
        Sheet::ForGood(held) => for_good::title(held),
        Sheet::Problems { title, .. } => title.clone(),
    }
}
