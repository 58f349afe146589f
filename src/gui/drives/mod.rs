//! The Drives screen: catalogues of drives that may be unplugged, the questions they answer, and the vault.

mod answers;

use std::path::PathBuf;

use eframe::egui::{Popup, Ui, vec2};

use super::theme::colors;
use super::widgets::{self, Icon, button, icon_button};
use super::{View, progress};
use crate::content::checksums::Checksum;
use crate::report::places;
use crate::review::{Command, DriveCommand, Picking};
use crate::store::catalog::About;
use crate::text;

/// The last line of each card, which is left blank where there is none so that the cards line up.
const LOW_CONTROL: f32 = 28.0;

/// What is being typed and chosen.
#[derive(Default)]
pub struct Drives {
    drive: String,
    import: String,
    file: String,
    folder: String,
    backup: Option<String>,
    checksummed: String,
    checksum: usize,
    vault: String,
    age: String,
    /// The catalogue whose removal waits for a second click.
    forgetting: Option<String>,
}

fn send(view: &mut View, command: DriveCommand) {
    view.send(Command::Drive(command));
}

/// A path field with a picker beside it.
fn entry(
    ui: &mut Ui,
    view: &mut View,
    [name, hint, verb]: [&str; 3],
    typed: &mut String,
    picking: Picking,
) {
    ui.horizontal_top(|ui| {
        if icon_button(Icon::FolderOpen, format!("Choose: {name}"))
            .look(widgets::Look::Plain)
            .clicked(ui)
        {
            view.send(Command::Pick(picking.clone()));
        }
        let typed: Option<PathBuf> = widgets::path_entry(ui, name, hint, typed, verb);
        view.commands
            .extend(typed.map(|typed| picking.command(typed)));
    });
}

fn section(ui: &mut Ui, title: &str, explanation: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::card(ui, |ui| {
        ui.label(widgets::strong(title));
        ui.add_space(-4.0);
        widgets::weak(ui, explanation);
        contents(ui);
    });
}

impl Drives {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let drives = &view.review.drives;
        drives
            .working
            .as_ref()
            .inspect(|job| progress::working(ui, view, job, Command::Drive(DriveCommand::Stop)));
        answers::show(ui, view);
        widgets::page(ui, "drives", 1000.0, |ui| {
            widgets::title(ui, "Drives");
            widgets::weak(
                ui,
                "Record a drive once, and ask about it while it is unplugged.",
            );
            ui.add_enabled_ui(drives.working.is_none(), |ui| {
                widgets::card(ui, |ui| self.catalogs(ui, view));
                ui.columns_const(|[left, right]| {
                    self.find(left, view);
                    self.missing(right, view);
                });
                ui.columns_const(|[left, right]| {
                    self.vault(left, view);
                    self.checksums(right, view);
                });
            });
        });
    }

    fn catalogs(&mut self, ui: &mut Ui, view: &mut View) {
        for about in view.review.drives.catalogs.iter() {
            ui.push_id(&about.name, |ui| self.catalog(ui, view, about));
            ui.separator();
        }
        view.review
            .drives
            .broken
            .iter()
            .for_each(|why| widgets::caution(ui, why));
        ui.columns_const(|[left, right]| {
            entry(
                left,
                view,
                ["Drive to record", "A drive or folder", "Record"],
                &mut self.drive,
                Picking::DriveToRecord,
            );
            entry(
                right,
                view,
                [
                    "Catalogue to import",
                    "An exported catalogue or filter",
                    "Import",
                ],
                &mut self.import,
                Picking::CatalogToImport,
            );
        });
    }

    fn catalog(&mut self, ui: &mut Ui, view: &mut View, about: &About) {
        let name = &about.name;
        let place = if about.is_filter {
            String::new()
        } else {
            format!("  ·  {}", view.path(&about.root))
        };
        let words = |ui: &mut Ui, _: &mut View| {
            widgets::icon(
                ui,
                if about.is_filter {
                    Icon::Funnel
                } else {
                    Icon::HardDrive
                },
                22.0,
                colors(ui).accent,
            );
            widgets::two_lines(
                ui,
                name,
                &(text::capitalised(&places::catalog_facts(about)) + &place),
            );
        };
        widgets::split(ui, 40.0, view, words, |ui, view| {
            if self.forgetting.as_ref() == Some(name) {
                let is_sure = button("Forget it").look(widgets::Look::Danger).clicked(ui);
                view.commands
                    .extend(is_sure.then(|| Command::Drive(DriveCommand::Remove(name.clone()))));
                self.forgetting
                    .take_if(|_| button("Keep it").clicked(ui) || is_sure);
                return;
            }
            Popup::menu(&icon_button(Icon::Ellipsis, format!("More for {name}")).show(ui)).show(
                |ui| {
                    for (label, as_filter) in [
                        ("Export to the home folder", false),
                        ("Export as a filter, without names", true),
                    ] {
                        if (as_filter || !about.is_filter) && ui.button(label).clicked() {
                            send(
                                view,
                                DriveCommand::Export {
                                    name: name.clone(),
                                    as_filter,
                                },
                            );
                        }
                    }
                    if ui.button("Forget this catalogue…").clicked() {
                        self.forgetting = Some(name.clone());
                    }
                },
            );
            if !about.is_filter
                && button("Refresh")
                    .icon(Icon::RotateCw)
                    .named(format!("Refresh {name}"))
                    .clicked(ui)
            {
                send(view, DriveCommand::Refresh(name.clone()));
            }
        });
    }

    fn find(&mut self, ui: &mut Ui, view: &mut View) {
        section(
            ui,
            "Do I already have this file?",
            "Under any name, on any drive or in a scanned folder.",
            |ui| {
                entry(
                    ui,
                    view,
                    ["File to find", "Type or drop a file, or a digest", "Find"],
                    &mut self.file,
                    Picking::FileToFind,
                );
                ui.allocate_space(vec2(0.0, LOW_CONTROL));
            },
        );
    }

    fn missing(&mut self, ui: &mut Ui, view: &mut View) {
        let catalogs = &view.review.drives.catalogs;
        self.backup
            .take_if(|name| !catalogs.iter().any(|about| about.name == *name));
        section(
            ui,
            "What in this folder is not on my backup?",
            "Renamed and moved files count as there.",
            |ui| {
                ui.add_enabled_ui(!catalogs.is_empty(), |ui| {
                    let picking = Picking::FolderToCompare(self.backup.clone());
                    entry(
                        ui,
                        view,
                        ["Folder to compare", "Type or drop a folder", "Compare"],
                        &mut self.folder,
                        picking,
                    );
                    let named = catalogs
                        .iter()
                        .map(|about| (Some(about.name.clone()), about.name.clone()));
                    widgets::choose(
                        ui,
                        "Backup",
                        &mut self.backup,
                        [(None, "With all catalogues".into())]
                            .into_iter()
                            .chain(named)
                            .collect(),
                    );
                });
            },
        );
    }

    fn vault(&mut self, ui: &mut Ui, view: &mut View) {
        let Some(vault) = &view.review.settings.vault else {
            return section(
                ui,
                "Vault",
                "Keeps one copy of all that you remove, so that undo always works.",
                |ui| {
                    entry(
                        ui,
                        view,
                        [
                            "Folder for the vault",
                            "A folder, best on another drive",
                            "Use",
                        ],
                        &mut self.vault,
                        Picking::Vault,
                    );
                    ui.allocate_space(vec2(0.0, LOW_CONTROL));
                },
            );
        };
        section(
            ui,
            "Vault",
            &format!(
                "One copy of all that you remove goes to {}.",
                view.path(&vault.to_path())
            ),
            |ui| {
                let age = widgets::path_entry(
                    ui,
                    "Age to prune",
                    "Drop what is older than, such as 90 days",
                    &mut self.age,
                    "Prune…",
                );
                view.commands.extend(age.map(|age| {
                    Command::Drive(DriveCommand::PlanPruning(age.to_string_lossy().into()))
                }));
                ui.horizontal_top(|ui| {
                    for (label, command) in [
                        ("Check for damage", DriveCommand::VerifyVault),
                        ("Stop using it", DriveCommand::SetVault(None)),
                    ] {
                        if button(label).height(LOW_CONTROL).clicked(ui) {
                            send(view, command);
                        }
                    }
                });
            },
        );
    }

    fn checksums(&mut self, ui: &mut Ui, view: &mut View) {
        section(
            ui,
            "Checksums",
            "Writes a list for sha256sum -c and its kin to your home folder.",
            |ui| {
                let picking = Picking::FolderToChecksum(Checksum::ALL[self.checksum]);
                entry(
                    ui,
                    view,
                    ["Folder to list", "A folder or file", "Write"],
                    &mut self.checksummed,
                    picking,
                );
                widgets::choose(
                    ui,
                    "Checksum",
                    &mut self.checksum,
                    Checksum::ALL
                        .iter()
                        .map(|kind| kind.name().to_uppercase())
                        .enumerate()
                        .collect(),
                );
            },
        );
    }
}
