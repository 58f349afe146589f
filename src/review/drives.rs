//! The Drives screen's jobs: catalogues, the two questions, checksum lists and the vault.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::{Banner, Screen, Tone, scanning};
use crate::catalog::lookup::{Finder, Lookup};
use crate::catalog::missing::Missing;
use crate::catalog::{self, checksums};
use crate::content::checksums::Checksum;
use crate::error::{At, Error, Result};
use crate::model::{Control, Problem};
use crate::platform::{self, Home};
use crate::report::{self, places, sentences};
use crate::store::catalog::{About, Catalog};
use crate::store::stored_path::JsonPath;
use crate::vault::{Pruning, Vault};
use crate::{input, text};

/// Paths are as they were typed, dropped or picked.
#[derive(Clone, Debug)]
pub enum DriveCommand {
    Record(PathBuf),
    Refresh(String),
    Remove(String),
    Export {
        name: String,
        as_filter: bool,
    },
    Import(PathBuf),
    Find(PathBuf),
    /// Against the named catalogue, or all of them.
    Missing(PathBuf, Option<String>),
    WriteChecksums(PathBuf, Checksum),
    SetVault(Option<PathBuf>),
    VerifyVault,
    PlanPruning(String),
    Prune,
    DismissAnswer,
    Stop,
}

#[derive(Debug)]
pub enum Answer {
    Found(Lookup),
    Missing(Missing),
    Pruning(Pruning),
}

#[derive(Clone, Default)]
pub struct Drives {
    pub catalogs: Arc<[About]>,
    /// Why some catalogues cannot be opened.
    pub broken: Arc<[String]>,
    pub answer: Option<Arc<Answer>>,
    pub working: Option<Arc<Control>>,
}

enum Ending {
    Said(String, Vec<Problem>),
    Answered(Answer),
}

fn free_name(home: &Home, wanted: &str) -> Result<String> {
    let wanted = &wanted[..wanted.floor_char_boundary(70)];
    let mut names =
        std::iter::once(wanted.to_owned()).chain((2..).map(|number| format!("{wanted} {number}")));
    names
        .find_map(|name| {
            Catalog::exists(home, &name)
                .map(|exists| (!exists).then_some(name))
                .transpose()
        })
        .expect("the numbers never end")
}

/// A file in the home folder that does not exist yet.
fn free_file(home: &Home, stem: &str, ending: &str) -> PathBuf {
    let stem = stem.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "_");
    let file = |number: u32| {
        home.folder.join(if number == 1 {
            format!("{stem}.{ending}")
        } else {
            format!("{stem} {number}.{ending}")
        })
    };
    (1..)
        .map(file)
        .find(|file| file.symlink_metadata().is_err())
        .expect("the numbers never end")
}

impl Engine {
    pub fn load_catalogs(&mut self) {
        let home = self.home.clone();
        self.jobs.start(
            Lane::Catalogs,
            move |_| {
                Ok(Catalog::all(&home)
                    .into_iter()
                    .map(|it| it.map(|it| it.about))
                    .collect())
            },
            |engine, all: Vec<Result<About>>| {
                engine.review.drives.broken = all
                    .iter()
                    .filter_map(|it| it.as_ref().err().map(Error::to_string))
                    .collect();
                engine.review.drives.catalogs = all.into_iter().flatten().collect();
                Ok(())
            },
        );
    }

    pub fn drive(&mut self, command: DriveCommand) -> Result<()> {
        match command {
            DriveCommand::Stop => self.review.drives.working.iter().for_each(|job| job.stop()),
            DriveCommand::DismissAnswer => self.review.drives.answer = None,
            DriveCommand::SetVault(typed) => {
                let vault = typed
                    .map(|typed| input::existing_folder(&typed, &self.home.folder))
                    .transpose()?;
                let vault = vault.map(JsonPath::new);
                self.change_settings(move |settings| settings.vault.clone_from(&vault));
            }
            _ if self.review.drives.working.is_some() => {}
            command => self.start_drive_job(command),
        }
        Ok(())
    }

    fn start_drive_job(&mut self, command: DriveCommand) {
        let (home, settings, answer) = (
            self.home.clone(),
            self.review.settings.clone(),
            self.review.drives.answer.take(),
        );
        let policy = self.review.policy.clone();
        let work = move |job: &Job| {
            let (control, options) = (&*job.control, |roots| {
                scanning::scan_options(&settings.preferences, roots)
            });
            let vault_folder = settings
                .vault
                .as_ref()
                .map(JsonPath::to_path)
                .unwrap_or_default();
            let vault = || Vault::open(&vault_folder);
            let (folder, shown) = (
                |typed: &Path| input::existing_folder(typed, &home.folder),
                |path: &Path| text::home_path(path, &home.folder),
            );
            let record = |name: &str, root| {
                let recording = catalog::record(name, options(vec![root])?, &home, control)?;
                Ok(Ending::Said(
                    format!(
                        "{name}: {}. Read {}.",
                        places::catalog_facts(&recording.about),
                        text::size(recording.bytes_read)
                    ),
                    recording.problems,
                ))
            };
            let said = |text: String| Ok(Ending::Said(text, Vec::new()));
            match (command, answer.as_deref()) {
                (DriveCommand::Record(typed), _) => folder(&typed)
                    .and_then(|root| record(&free_name(&home, &text::last_name(&root))?, root)),
                (DriveCommand::Refresh(name), _) => record(&name, catalog::root_of(&home, &name)?),
                (DriveCommand::Remove(name), _) => Catalog::remove(&home, &name)
                    .and_then(|()| said(format!("The catalogue {name} is forgotten."))),
                (DriveCommand::Export { name, as_filter }, _) => {
                    let file = free_file(
                        &home,
                        &name,
                        if as_filter {
                            "twinfold-filter"
                        } else {
                            "twinfold-catalog"
                        },
                    );
                    Catalog::open(&home, &name)?
                        .export(&file, as_filter)
                        .and_then(|()| said(format!("Wrote {}.", shown(&file))))
                }
                (DriveCommand::Import(typed), _) => {
                    let file = input::existing(&typed, &home.folder)?;
                    let about = Catalog::import(
                        &home,
                        &file,
                        Some(&free_name(
                            &home,
                            &text::name(file.file_stem().unwrap_or_default()),
                        )?),
                    )?;
                    said(format!(
                        "{}: {}.",
                        about.name,
                        places::catalog_facts(&about)
                    ))
                }
                (DriveCommand::Find(typed), _) => {
                    let finder = Finder::new(&home, None, control);
                    let content = finder.resolve(&typed)?;
                    Ok(Ending::Answered(Answer::Found(finder.find(content)?)))
                }
                (DriveCommand::Missing(typed, name), _) => {
                    let catalogs = name.map_or_else(
                        || Catalog::all(&home),
                        |name| vec![Catalog::open(&home, &name)],
                    );
                    let catalogs = catalogs.into_iter().collect::<Result<Vec<_>>>()?;
                    Ok(Ending::Answered(Answer::Missing(crate::workflow::missing(
                        &folder(&typed)?,
                        options(Vec::new())?,
                        &catalogs,
                        &policy,
                        &home,
                        control,
                    )?)))
                }
                (DriveCommand::WriteChecksums(typed, kind), _) => {
                    let root = input::existing(&typed, &home.folder)?;
                    let file = free_file(&home, &text::last_name(&root), kind.name());
                    let listing = checksums::list(
                        options(vec![root])?.unfiltered(),
                        &[kind],
                        &home,
                        control,
                    )?;
                    platform::write_own_file(&file, |out| {
                        report::checksums::sums(out, &listing, false)
                    })
                    .at(&file)?;
                    Ok(Ending::Said(
                        format!(
                            "Wrote the checksums of {} to {}.",
                            text::count(listing.files.len(), "file"),
                            shown(&file)
                        ),
                        listing.problems,
                    ))
                }
                (DriveCommand::VerifyVault, _) => {
                    vault()?.verify(control).map(|(checked, problems)| {
                        Ending::Said(sentences::vault_check(checked, problems.len()), problems)
                    })
                }
                (DriveCommand::PlanPruning(age), _) => Ok(Ending::Answered(Answer::Pruning(
                    vault()?.plan_pruning(input::time_ago(&age)?, &home, control)?,
                ))),
                (DriveCommand::Prune, Some(Answer::Pruning(pruning))) => said(format!(
                    "Dropped {}.",
                    sentences::contents(crate::workflow::prune(
                        &vault_folder,
                        pruning,
                        &home,
                        control
                    )?)
                )),
                _ => Err(Error::Stopped),
            }
        };
        (self.review.screen, self.review.banner) = (Screen::Drives, None);
        self.review.drives.working = Some(self.jobs.start_with_ending(
            Lane::Drive,
            work,
            |engine, ending| {
                engine.review.drives.working = None;
                engine.load_catalogs();
                match ending? {
                    Ending::Answered(answer) => {
                        engine.review.drives.answer = Some(Arc::new(answer))
                    }
                    Ending::Said(text, problems) => {
                        let tone = if problems.is_empty() {
                            Tone::Done
                        } else {
                            Tone::Notice
                        };
                        engine.review.banner = Some(Banner {
                            text,
                            tone,
                            undo: None,
                            details: problems.into(),
                        });
                    }
                }
                Ok(())
            },
        ));
    }
}
