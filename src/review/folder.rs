//! Deciding by folder: the overview, and the full check of one folder before it is retired.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::{Proposal, Screen, Subject, scanning};
use crate::error::{Error, Result};
use crate::folders::Analysis;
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
    pub fn renew_overview(&mut self) {
        let is_scanning = self.review.scanning.is_some();
        let Some(results) = self
            .review
            .results
            .as_mut()
            .filter(|it| it.needs_overview && !is_scanning)
        else {
            return;
        };
        results.needs_overview = false;
        let (results, matching) = (results.clone(), results.matching(&self.review.settings));
        let work = move |_: &Job| {
            Ok(
                Analysis::new(&results.chooser, results.plain_groups(), &results.resolved)
                    .overview(matching),
            )
        };
        self.jobs.start(Lane::Overview, work, |engine, overview| {
            engine
                .review
                .results
                .iter_mut()
                .zip([overview])
                .for_each(|(results, overview)| results.overview = Some(Arc::new(overview)));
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
        let options = scanning::scan_options(&settings.preferences, within.clone())?;
        let work = move |job: &Job| {
            let findings = scan::take_stock(&checked, options, &home, &job.control)?;
            Inventory::new(
                &findings,
                &scanning::chooser(&findings, &settings, &policy, &home)?,
                &checked,
                &home.folder,
            )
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
