//! Deciding by folder: the overview, and the full check of one folder before it is retired.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::results::keeping;
use super::{Proposal, Results, Screen, Subject, scanning};
use crate::error::{Error, Result};
use crate::folders::{Analysis, Rulings};
use crate::model::Control;
use crate::plan::Inventory;
use crate::{input, scan, text};

#[derive(Clone)]
pub struct FolderCheck {
    pub folder: PathBuf,
    /// Where its copies are looked for.
    pub within: Vec<PathBuf>,
    pub control: Arc<Control>,
    /// None while it is being checked.
    pub inventory: Option<Arc<Inventory>>,
}

impl Engine {
    /// One at a time, so that a stream of groups or ticks cannot pile up jobs.
    pub fn renew_overview(&mut self) {
        let Some(results) = &mut self.review.results else {
            return;
        };
        if !results.needs_overview || self.jobs.is_running(Lane::Overview) {
            return;
        }
        results.needs_overview = false;
        let is_scanning = self.review.scanning.is_some();
        let matching = results.matching(&self.review.settings);
        let results = results.clone();
        let work = move |job: &Job| {
            let chooser = results.binding_chooser();
            let groups: Vec<_> = results.plain_groups().collect();
            let rulings = Arc::new(Rulings::new(&chooser, matching, &groups, &results.marks));
            let for_the_table = rulings.clone();
            job.post(|engine| {
                if let Some(results) = &mut engine.review.results {
                    results.rulings = for_the_table;
                }
                Ok(())
            });
            if is_scanning {
                return Ok(None);
            }
            let analysis = Analysis::new(&chooser, groups, &results.resolved);
            Ok(Some(Arc::new(analysis.overview(
                &rulings,
                matching,
                &results.marks,
            ))))
        };
        self.jobs.start(Lane::Overview, work, |engine, overview| {
            if let Some(results) = &mut engine.review.results {
                results.overview = overview;
            }
            Ok(())
        });
    }

    /// It is compared with the folders of the review if it is part of that, and with the home folder otherwise.
    pub fn check_folder(&mut self, typed: &Path) -> Result<()> {
        let folder = input::existing_folder(typed, &self.home.folder)?;
        let reviewed = self.review.results.iter().flat_map(|it| {
            it.chooser
                .roots()
                .iter()
                .map(|&root| it.tree().dir_path(root))
        });
        let mut within: Vec<PathBuf> = reviewed.collect();
        let is_reviewed = within.iter().any(|root| folder.starts_with(root));
        within.retain(|root| is_reviewed && !root.starts_with(&folder));
        if within.is_empty() {
            within.push(self.home.folder.clone());
        }
        if self.home.folder.starts_with(&folder) {
            return Err(Error::Refused(
                "that holds your whole home folder. Choose a folder in it, or on another drive."
                    .into(),
            ));
        }
        let (home, settings, checked) = (
            self.home.clone(),
            self.review.settings.clone(),
            folder.clone(),
        );
        let policy = self.review.policy.clone();
        let kept = self
            .review
            .results
            .as_ref()
            .map(Results::kept_paths)
            .unwrap_or_default();
        let objection = kept
            .iter()
            .find(|path| path.starts_with(&folder))
            .map(|path| crate::model::Objection {
                folder: folder.clone(),
                grounds: crate::model::Grounds::Kept {
                    file: path.clone(),
                    home: self.home.folder.clone(),
                },
            });
        let options = scanning::scan_options(&settings.preferences, within.clone())?;
        let work = move |job: &Job| {
            let findings = scan::take_stock(&checked, options, &home, &job.control)?;
            let stakes = Inventory::stakes(&findings, &checked);
            let chooser = scanning::chooser(&findings, stakes, &settings, &policy, &home)?;
            let judge = chooser.judge().clone().knowing(&findings.groups);
            let chooser = keeping(chooser.with_judge(judge), &kept);
            let mut inventory = Inventory::new(&findings, &chooser, &checked, &home.folder)?;
            if inventory.objection.is_none() {
                inventory.objection = objection;
            }
            Ok(inventory)
        };
        let control = self
            .jobs
            .start_with_ending(Lane::Folder, work, |engine, inventory| {
                let inventory = Arc::new(inventory.inspect_err(|_| engine.review.folder = None)?);
                engine
                    .review
                    .folder
                    .iter_mut()
                    .for_each(|check| check.inventory = Some(inventory.clone()));
                Ok(())
            });
        (self.review.screen, self.review.banner) = (Screen::Folder, None);
        self.review.folder = Some(FolderCheck {
            folder,
            within,
            control,
            inventory: None,
        });
        Ok(())
    }

    pub fn forget_folder(&mut self) {
        self.jobs.cancel(Lane::Folder);
        if self.review.folder.take().is_some()
            && self.review.screen == Screen::Folder
            && self.review.results.is_some()
        {
            self.review.screen = Screen::Overview;
        }
    }

    pub fn ask_to_retire(&mut self) {
        if let Some(inventory) = self
            .review
            .folder
            .as_ref()
            .and_then(|check| check.inventory.clone())
        {
            let name = inventory
                .folder
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .replace(char::is_control, " ");
            let target = text::home_path(
                &self.home.folder.join(format!("Saved from {}", name.trim())),
                &self.home.folder,
            );
            self.ask(
                Subject::Retire(inventory),
                Proposal {
                    target,
                    ..Proposal::default()
                },
                0,
            );
        }
    }
}
