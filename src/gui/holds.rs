//! The bars that say why nothing may be changed. They stay until the cause is gone.

use std::path::Path;

use eframe::egui::{Event, Label, Panel, Ui};

use super::View;
use super::theme::{GAP, colors};
use super::widgets::{self, Icon, Look, button};
use crate::error::{SettingsFault, Trouble};
use crate::review::{Command, Picking};
use crate::text;

#[derive(Default)]
pub struct Holds {
    /// Where the lost folder is now, as it is being typed.
    typed: String,
}

impl Holds {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        // The user may be back from an editor, a file manager or another window.
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            view.send(Command::ReadSettings);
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
        let shown = view.path(folder);
        ui.add(
            Label::new(widgets::strong(format!(
                "Where is the protected folder {shown}?"
            )))
            .wrap(),
        );
        let mut detail = String::from(
            "It may have been moved, replaced or deleted. Nothing on its drive is changed until you say.",
        );
        if others > 0 {
            detail += &format!(
                " {} cannot be found either.",
                text::count(others, "other folder")
            );
        }
        ui.add(Label::new(detail).wrap());
        let finding = Picking::LostFolder(folder.to_owned());
        ui.horizontal_top(|ui| {
            ui.scope(|ui| {
                ui.set_max_width(420.0);
                let name = "Where it is now";
                if let Some(typed) =
                    widgets::path_entry(ui, name, name, &mut self.typed, "Protect it there")
                {
                    view.send(finding.command(typed));
                }
            });
            if button("Find it…").icon(Icon::FolderOpen).clicked(ui) {
                view.send(Command::Pick(finding));
            }
            if button("Stop protecting it").clicked(ui) {
                view.send(Command::Protect(folder.to_owned(), false));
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
        Trouble::SetAside => "No files are changed until you have looked at your old settings",
        _ => "No files are changed until the settings can be read",
    };
    ui.label(widgets::strong(headline));
    ui.add(Label::new(format!("{} {}.", view.path(&fault.path), fault.trouble)).wrap());
    let remedy = fault.trouble.remedy();
    ui.add(Label::new(format!("{remedy} You can still scan and look.")).wrap());
    ui.horizontal(|ui| {
        if button("Try again")
            .icon(Icon::RotateCw)
            .look(Look::Primary)
            .clicked(ui)
        {
            view.send(Command::RetrySettings);
        }
        if button("Show the file").icon(Icon::FolderOpen).clicked(ui) {
            // A link that leads nowhere cannot be revealed.
            view.send(match (&fault.trouble, fault.path.parent()) {
                (Trouble::Unreadable(_), Some(folder)) => Command::Open(folder.to_owned()),
                _ => Command::Reveal(fault.path.clone()),
            });
        }
    });
}
