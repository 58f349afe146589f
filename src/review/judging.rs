//! Building the judge, which reads files and so never runs on the engine's thread.

use std::path::Path;
use std::sync::Arc;

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::{Command, Tone};
use crate::error::Result;
use crate::judge::Stakes;
use crate::model::{FileKind, Overrule, Tree};
use crate::plan::{Chooser, Policy};
use crate::{input, text, workflow};

/// Near copies are in no group, so every file of their kind may come to be ticked.
pub(super) fn stakes_of_kind(tree: &Tree, kind: FileKind) -> Stakes {
    Stakes::of(
        tree.file_ids()
            .filter(|&file| FileKind::of(tree.name_bytes(file)) == kind),
    )
}

impl Engine {
    /// With no overrule, the folder is judged by its evidence again.
    pub fn overrule(&mut self, folder: &Path, overrule: Option<Overrule>) -> Result<()> {
        let folder = match overrule {
            Some(_) => input::existing_folder(folder, &self.home.folder)?,
            None => folder.to_owned(),
        };
        Policy::overrule(&self.home, &folder, overrule)?;
        let shown = text::home_path(&folder, &self.home.folder);
        let news = match overrule {
            Some(_) => format!("Noted for {shown}. You can take it back at the end of Overview."),
            None => format!("Copies in {shown} are judged automatically again."),
        };
        self.tell(Tone::Done, news);
        self.read_settings()
    }

    /// For when the overrules are no longer those that the judge was given.
    pub fn renew_judge(&mut self) {
        let Some(results) = self.review.results.clone() else {
            return;
        };
        let home = self.home.clone();
        let policy = self.review.policy.clone();
        let is_scanning = self.review.scanning.is_some();
        let work = move |_: &Job| {
            let groups = || results.proven.iter().map(|listed| &listed.group);
            let stakes = if is_scanning {
                Stakes::of_repeated_sizes(results.tree())
            } else {
                Stakes::of_groups(groups())
            };
            Ok(workflow::judge(&results.findings, stakes, &policy, &home).knowing(groups()))
        };
        self.jobs
            .start_with_ending(Lane::Judge, work, move |engine, judge| {
                let waiting = std::mem::take(&mut engine.waiting_for_judge);
                let judge = judge?;
                if let Some(results) = &mut engine.review.results {
                    results.set_chooser(Chooser::clone(&results.chooser).with_judge(judge));
                    results.mark_again(results.matching(&engine.review.settings));
                    results.archives = Arc::default();
                }
                if !is_scanning {
                    engine.look_at_archives();
                }
                waiting
                    .into_iter()
                    .try_for_each(|command| engine.apply(command))
            });
    }
}

impl Command {
    /// Whether it must wait for a judge that is being built.
    pub(super) fn rests_on_verdicts(&self) -> bool {
        matches!(
            self,
            Self::Mark(_) | Self::AskToRemove | Self::AskAbout(_) | Self::AskAboutOffer(_)
        )
    }
}
