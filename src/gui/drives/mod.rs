//! The Drives screen: catalogues of drives that may be unplugged, the questions they answer, and the vault.

mod answers;
mod catalogs;

use eframe::egui::{Ui, vec2};

use super::progress;
use super::view::View;
use super::widgets::{self, Field, Icon, Look, button, field, icon_button};
use crate::content::checksums::Checksum;
use crate::messages::t;
use crate::review::{DesktopCommand, DriveCommand, DriveJob, Picking};

/// The last line of each card, which is left blank where there is none so that the cards line up.
const LOW_CONTROL: f32 = 28.0;

/// What is being typed and chosen.
#[derive(Default)]
pub(crate) struct Drives {
    catalogs: catalogs::Catalogs,
    file_to_find: String,
    folder_to_compare: String,
    /// The catalogue to compare it with, or else all.
    backup: Option<String>,
    folder_to_checksum: String,
    /// A place in `Checksum::ALL`.
    checksum: usize,
    vault_folder: String,
    age_to_prune: String,
}

/// A field for a path, between a picker and a button that says `verb`.
fn path_entry(
    ui: &mut Ui,
    view: &mut View,
    field: Field,
    verb: String,
    typed: &mut String,
    picking: Picking,
) {
    ui.horizontal_top(|ui| {
        let picker = icon_button(Icon::FolderOpen, t!("drives-choose", field = &field.name));
        if picker.look(Look::Plain).clicked(ui) {
            view.send(DesktopCommand::Pick(picking.clone()));
        }
        if let Some(typed) = field.entry(ui, typed, verb) {
            view.send(picking.command(typed.into()));
        }
    });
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
        widgets::page(ui, "drives", 1000.0, |ui| {
            widgets::title(ui, t!("tab-drives"));
            widgets::weak(ui, t!("drives-explanation"));
            ui.add_enabled_ui(drives.working.is_none(), |ui| {
                widgets::card(ui, |ui| self.catalogs.show(ui, view));
                ui.columns_const(|[left, right]| {
                    widgets::card(left, |ui| self.find(ui, view));
                    widgets::card(right, |ui| self.missing(ui, view));
                });
                ui.columns_const(|[left, right]| {
                    widgets::card(left, |ui| match &view.review.settings.vault {
                        Some(vault) => self.vault(ui, view, view.path(&vault.to_path())),
                        None => self.offer_vault(ui, view),
                    });
                    widgets::card(right, |ui| self.checksums(ui, view));
                });
            });
        });
    }

    fn find(&mut self, ui: &mut Ui, view: &mut View) {
        introduce(ui, t!("drives-find-title"), t!("drives-find-explanation"));
        let file = field("file to find", t!("drives-find-field")).hint(t!("drives-find-hint"));
        path_entry(
            ui,
            view,
            file,
            t!("drives-find"),
            &mut self.file_to_find,
            Picking::FileToFind,
        );
        ui.allocate_space(vec2(0.0, LOW_CONTROL));
    }

    fn missing(&mut self, ui: &mut Ui, view: &mut View) {
        let catalogs = &view.review.drives.catalogs;
        let mut backups = vec![(None, t!("drives-all-catalogues"))];
        for about in catalogs.iter() {
            backups.push((Some(about.name.clone()), about.name.clone()));
        }
        if !backups.iter().any(|(backup, _)| *backup == self.backup) {
            self.backup = None;
        }
        introduce(
            ui,
            t!("drives-compare-title"),
            t!("drives-compare-explanation"),
        );
        ui.add_enabled_ui(!catalogs.is_empty(), |ui| {
            let folder = field("folder to compare", t!("drives-compare-field"))
                .hint(t!("drives-compare-hint"));
            let picking = Picking::FolderToCompare(self.backup.clone());
            path_entry(
                ui,
                view,
                folder,
                t!("drives-compare"),
                &mut self.folder_to_compare,
                picking,
            );
            widgets::choose(ui, t!("drives-backup"), &mut self.backup, backups);
        });
    }

    fn offer_vault(&mut self, ui: &mut Ui, view: &mut View) {
        introduce(ui, t!("drives-vault-title"), t!("drives-vault-explanation"));
        let folder = field("vault folder", t!("drives-vault-field")).hint(t!("drives-vault-hint"));
        path_entry(
            ui,
            view,
            folder,
            t!("drives-vault-use"),
            &mut self.vault_folder,
            Picking::Vault,
        );
        ui.allocate_space(vec2(0.0, LOW_CONTROL));
    }

    fn vault(&mut self, ui: &mut Ui, view: &mut View, folder: String) {
        introduce(
            ui,
            t!("drives-vault-title"),
            t!("drives-vault-place", folder = folder),
        );
        let age = field("age to prune", t!("drives-prune-field")).hint(t!("drives-prune-hint"));
        if let Some(age) = age.entry(ui, &mut self.age_to_prune, t!("drives-prune")) {
            view.send(DriveJob::PlanPruning(age));
        }
        ui.horizontal_wrapped(|ui| {
            if button(t!("drives-vault-verify"))
                .height(LOW_CONTROL)
                .clicked(ui)
            {
                view.send(DriveJob::VerifyVault);
            }
            if button(t!("drives-vault-stop"))
                .height(LOW_CONTROL)
                .clicked(ui)
            {
                view.send(DriveCommand::SetVault(None));
            }
        });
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
