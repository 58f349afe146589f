//! The bars that say why nothing may be changed. They stay until the cause is gone.

use std::path::Path;

use eframe::egui::{Event, Label, Panel, Ui};

use super::theme::{GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button, field};
use crate::error::{SettingsFault, Trouble};
use crate::messages::t;
use crate::review::{DesktopCommand, Picking, SettingsCommand};

#[derive(Default)]
pub(crate) struct Holds {
    /// Where the lost folder is now, as it is being typed.
    typed: String,
}

impl Holds {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        // The user may be back from an editor, a file manager or another window.
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            view.send(SettingsCommand::Read);
        }
        let review = view.review;
        let mut lost = review.policy.folders().iter().filter(|it| it.is_lost());
        if let Some(fault) = &review.settings_fault {
            bar(ui, Icon::ShieldAlert, |ui| settings(ui, view, fault));
        } else if let Some(folder) = lost.next() {
            bar(ui, Icon::FolderSearch, |ui| {
                self.lost_folder(ui, view, folder.path(), lost.count());
            });
        }
    }

    fn lost_folder(&mut self, ui: &mut Ui, view: &mut View, folder: &Path, others: usize) {
        let question = t!("hold-lost", folder = view.path(folder));
        ui.add(Label::new(widgets::strong(question)).wrap());
        let mut sentences = vec![t!("hold-lost-detail")];
        if others > 0 {
            sentences.push(t!("hold-lost-others", count = others));
        }
        ui.add(Label::new(sentences.join(" ")).wrap());
        let finding = Picking::LostFolder(folder.to_owned());
        ui.horizontal_top(|ui| {
            ui.scope(|ui| {
                ui.set_max_width(420.0);
                let place = field("lost folder", t!("hold-lost-field"));
                if let Some(typed) = place.entry(ui, &mut self.typed, t!("hold-lost-protect")) {
                    view.send(finding.command(typed.into()));
                }
            });
            if button(t!("hold-lost-find"))
                .icon(Icon::FolderOpen)
                .clicked(ui)
            {
                view.send(DesktopCommand::Pick(finding));
            }
            if button(t!("hold-lost-release")).clicked(ui) {
                view.send(SettingsCommand::Protect(folder.to_owned(), false));
            }
        });
    }
}

fn bar(ui: &mut Ui, icon: Icon, contents: impl FnOnce(&mut Ui)) {
    let frame = widgets::bar_frame(ui).fill(colors(ui).caution_tint);
    Panel::top("hold").frame(frame).show(ui, |ui| {
        ui.add_space(GAP / 2.0);
        ui.horizontal_top(|ui| {
            widgets::icon(ui, icon, 20.0, colors(ui).caution);
            ui.vertical(contents);
        });
        ui.add_space(GAP / 2.0);
    });
}

fn settings(ui: &mut Ui, view: &mut View, fault: &SettingsFault) {
    let headline = match fault.trouble {
        Trouble::SetAside => t!("hold-settings-set-aside"),
        _ => t!("hold-settings-unreadable"),
    };
    ui.label(widgets::strong(headline));
    let trouble = t!(
        "hold-settings-trouble",
        file = view.path(&fault.path),
        trouble = fault.trouble.to_string()
    );
    ui.add(Label::new(trouble).wrap());
    ui.add(Label::new(t!("hold-settings-remedy", remedy = fault.trouble.remedy())).wrap());
    ui.horizontal(|ui| {
        let retry = button(t!("hold-settings-retry")).icon(Icon::RotateCw);
        if retry.look(Look::Primary).clicked(ui) {
            view.send(SettingsCommand::Retry);
        }
        if button(t!("hold-settings-show"))
            .icon(Icon::FolderOpen)
            .clicked(ui)
        {
            // A link that leads nowhere cannot be revealed.
            if let Trouble::Unreadable(_) = fault.trouble
                && let Some(folder) = fault.path.parent()
            {
                view.send(DesktopCommand::Open(folder.to_owned()));
            } else {
                view.send(DesktopCommand::Reveal(fault.path.clone()));
            }
        }
    });
}
