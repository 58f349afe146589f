//! Archives whose files all lie unpacked beside them. They are looked for once the exact groups
//! are all there.

use std::sync::Arc;

use super::common::Tone;
use super::confirm::{ConfirmCommand, NearKind, Proposal, Subject};
use super::jobs::Lane;
use super::news::{self, News};
use super::part::{Context, Job, Needs, Part};
use crate::apply::Report;
use crate::error::Result;
use crate::judge::Need;
use crate::messages::t;
use crate::model::{FileId, FileKind};
use crate::plan::NearCopy;
use crate::similar::archives::{self, Archives};
use crate::workflow;

const LOOKING: Lane = Lane::Ordinary("archives");

#[derive(Clone, Debug)]
pub enum ArchiveCommand {
    AskToRemove(FileId),
}

#[derive(Clone, Default)]
pub struct UnpackedArchives {
    /// Their ids are those of the results.
    pub found: Arc<Archives>,
}

impl Part for UnpackedArchives {
    type Command = ArchiveCommand;

    fn handle(&mut self, command: ArchiveCommand, cx: &mut Context<Self>) -> Result<()> {
        let ArchiveCommand::AskToRemove(archive) = command;
        let Some(results) = cx.results else {
            return Ok(());
        };
        if results.binding_chooser().need(archive) == Some(Need::Chosen) {
            cx.common.tell(Tone::Notice, t!("review-archive-kept"));
            return Ok(());
        }
        let unpacked = self
            .found
            .unpacked
            .iter()
            .filter(|it| it.archive == archive);
        let copies = unpacked.map(|it| NearCopy {
            baggage: Default::default(),
            file: archive,
            stamp: it.stamp,
            keepers: it.keepers.clone(),
        });
        let subject = Subject::Near {
            kind: NearKind::Archive,
            copies: copies.collect(),
            chooser: results.chooser.clone(),
        };
        cx.ask(ConfirmCommand::Ask(subject, Proposal::default()));
        Ok(())
    }

    fn needs(_: &ArchiveCommand) -> Needs {
        Needs::Policy
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        match news {
            News::ScanBegan => {
                cx.cancel(LOOKING);
                self.found = Arc::default();
            }
            News::GroupsComplete => look(cx),
            News::JudgeRenewed => {
                self.found = Arc::default();
                if cx.results.is_some_and(|results| !results.is_growing) {
                    look(cx);
                }
            }
            News::FilesChanged { report, was_undo } => self.note_outcomes(report, *was_undo, cx),
            _ => {}
        }
        Ok(())
    }
}

impl UnpackedArchives {
    /// Drops the archives that went, and looks afresh if what vouches for another has changed.
    fn note_outcomes(&mut self, report: &Report, was_undo: bool, cx: &mut Context<Self>) {
        let Some(results) = cx.results else {
            return;
        };
        let changed = news::changed_paths(report);
        let unpacked = &mut Arc::make_mut(&mut self.found).unpacked;
        unpacked.retain(|it| !changed.contains(&*results.tree().path(it.archive)));
        let mut keepers = unpacked.iter().flat_map(|it| it.keepers.iter());
        if was_undo || keepers.any(|keeper| changed.contains(&*keeper.path)) {
            look(cx);
        }
    }
}

fn look(cx: &mut Context<UnpackedArchives>) {
    let Some(results) = cx.results.cloned() else {
        return;
    };
    let policy = cx.common.policy.clone();
    let work = move |job: &Job<_>| {
        let stakes = workflow::stakes_of_kind(results.tree(), FileKind::Archive);
        let judge = workflow::judge(&results.findings, stakes, &policy, &job.home);
        let chooser = results.binding_chooser().with_judge(judge);
        Ok(archives::find(&chooser, &results.resolved, &job.control)?)
    };
    cx.start(LOOKING, work, |archives, found, _| {
        archives.found = Arc::new(found?);
        Ok(())
    });
}
