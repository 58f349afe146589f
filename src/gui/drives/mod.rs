//! The Drives screen: catalogues of drives that may be unplugged, the questions they answer, and the vault.

mod answers;
mod catalogs;

use eframe::egui::Ui;

use super::path_entry::path_entry;
use super::theme::{GAP, colors};
use super::view::View;
use super::widgets::{self, Icon, Look, button, field};
use super::{progress, tiles, vault};
use crate::content::checksums::Checksum;
use crate::messages::t;
use crate::review::{DesktopCommand, DriveCommand, Picking};

/// What is being typed and chosen.
#[derive(Default)]
pub(crate) struct Drives {
    catalogs: catalogs::Catalogs,
    shows_tools: bool,
    question: String,
    drive_to_record: String,
    file_to_import: String,
    /// The catalogue to compare a folder with, or else all.
    backup: Option<String>,
    folder_to_checksum: String,
    /// A place in `Checksum::ALL`.
    checksum: usize,
    vault: vault::Card,
}

fn introduce(ui: &mut Ui, title: String, explanation: String) {
    ui.label(widgets::strong(title));
    ui.add_space(-4.0);
    widgets::weak(ui, explanation);
}

impl Drives {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let drives = &view.review.drives;
        if let Some(job) = &drives.working {
            progress::working(ui, view, job, DriveCommand::Stop.into());
        }
        answers::show(ui, view);
        super::start::notice_new_drives(ui, view);
        widgets::page(ui, "drives", 1000.0, |ui| {
            widgets::title(ui, t!("tab-drives"));
            widgets::weak(ui, t!("drives-explanation"));
            ui.add_enabled_ui(drives.working.is_none(), |ui| {
                ui.add_space(GAP / 2.0);
                self.catalogs.show(ui, view);
                tiles::drop_area(ui, |ui| self.questions(ui, view));
                ui.add_space(GAP / 2.0);
                self.vault.show(ui, view);
                let opener = button(t!("drives-tools")).icon(widgets::chevron(self.shows_tools));
                if opener.look(Look::Quiet).clicked(ui) {
                    self.shows_tools = !self.shows_tools;
                }
                if self.shows_tools {
                    tiles::grid(ui, 3, 2, |ui, at| {
                        widgets::card(ui, |ui| self.tool(ui, view, at));
                    });
                }
            });
        });
    }

    fn questions(&mut self, ui: &mut Ui, view: &mut View) {
        let catalogs = &view.review.drives.catalogs;
        let mut backups = vec![(None, t!("drives-all-catalogues"))];
        for about in catalogs.iter() {
            backups.push((Some(about.name.clone()), about.name.clone()));
        }
        if !backups.iter().any(|(backup, _)| *backup == self.backup) {
            self.backup = None;
        }
        ui.vertical_centered(|ui| {
            widgets::icon(ui, Icon::Download, 28.0, colors(ui).accent);
            widgets::heading(ui, t!("drives-drop"));
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::weak(ui, t!("drives-drop-file"));
            widgets::weak(ui, t!("drives-drop-folder"));
        });
        ui.add_space(GAP);
        let question = field("drive question", t!("drives-ask-field")).hint(t!("drives-ask-hint"));
        if let Some(typed) = question
            .leads()
            .entry(ui, &mut self.question, t!("drives-ask"))
        {
            view.send(DriveCommand::Ask(typed.into(), self.backup.clone()));
        }
        ui.horizontal_wrapped(|ui| {
            if button(t!("drives-choose-file"))
                .icon(Icon::File)
                .clicked(ui)
            {
                view.send(DesktopCommand::Pick(Picking::FileToFind));
            }
            let folder = button(t!("drives-choose-folder")).icon(Icon::FolderOpen);
            if folder.enabled(!catalogs.is_empty()).clicked(ui) {
                let picking = Picking::FolderToCompare(self.backup.clone());
                view.send(DesktopCommand::Pick(picking));
            }
            if catalogs.len() > 1 {
                widgets::choose(ui, t!("drives-backup"), &mut self.backup, backups);
            }
        });
    }

    fn tool(&mut self, ui: &mut Ui, view: &mut View, at: usize) {
        match at {
            0 => self.record_folder(ui, view),
            1 => self.import_catalog(ui, view),
            _ => self.checksums(ui, view),
        }
    }

    fn record_folder(&mut self, ui: &mut Ui, view: &mut View) {
        introduce(
            ui,
            t!("drives-record-title"),
            t!("drives-record-explanation"),
        );
        let drive =
            field("drive to record", t!("drives-record-field")).hint(t!("drives-record-hint"));
        let typed = &mut self.drive_to_record;
        path_entry(
            ui,
            view,
            drive,
            t!("drives-record"),
            typed,
            Picking::DriveToRecord,
        );
    }

    fn import_catalog(&mut self, ui: &mut Ui, view: &mut View) {
        introduce(
            ui,
            t!("drives-import-title"),
            t!("drives-import-explanation"),
        );
        let file =
            field("catalogue to import", t!("drives-import-field")).hint(t!("drives-import-hint"));
        let typed = &mut self.file_to_import;
        path_entry(
            ui,
            view,
            file,
            t!("drives-import"),
            typed,
            Picking::CatalogToImport,
        );
    }

    fn checksums(&mut self, ui: &mut Ui, view: &mut View) {
        introduce(
            ui,
            t!("drives-checksums-title"),
            t!("drives-checksums-explanation"),
        );
        let folder = field("folder to checksum", t!("drives-checksums-field"))
            .hint(t!("drives-checksums-hint"));
        let picking = Picking::FolderToChecksum(Checksum::ALL[self.checksum]);
        path_entry(
            ui,
            view,
            folder,
            t!("drives-checksums-write"),
            &mut self.folder_to_checksum,
            picking,
        );
        let names = Checksum::ALL.iter().map(|kind| kind.name().to_uppercase());
        widgets::choose(
            ui,
            t!("drives-checksum"),
            &mut self.checksum,
            names.enumerate().collect(),
        );
    }
}
