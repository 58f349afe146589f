//! Archives whose files all lie unpacked beside them. They are looked for once the exact groups
//! are all there.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::arrangement::{Arrangement, Sortable};
use super::common::Tone;
use super::confirm::{ConfirmCommand, NearKind, Proposal, Subject};
use super::jobs::Lane;
use super::news::{self, News};
use super::part::{Context, Job, Needs, Part};
use super::settings;
use super::ticks::Ticks;
use crate::apply::Report;
use crate::error::Result;
use crate::judge::Need;
use crate::messages::{local_time, t};
use crate::model::{FileId, FileKind, FileSet};
use crate::plan::{NearCopy, Policy, Revision};
use crate::similar::archives::{self, Archives, Unpacked};
use crate::store::review::SavedArchive;
use crate::workflow;

const LOOKING: Lane = Lane::Ordinary("archives");

#[derive(Clone)]
pub enum ArchiveCommand {
    Arrange(Arrangement),
    /// Put back these ticks of the saved review, once the archives are found.
    Owe(Arc<[SavedArchive]>),
    Tick(FileId, bool),
    /// Those that are listed.
    TickAll,
    /// What was decided on the confirmation.
    Revise(Arc<Revision>),
    Clear,
    Undo,
    Redo,
    /// Remember that it is wanted beside its files, or take that back.
    Keep(FileId, bool),
    AskToRemove(FileId),
    /// With none ticked, it is about all that are listed.
    AskToRemoveTicked,
}

/// Their ids are those of the results.
#[derive(Clone, Default)]
pub struct UnpackedArchives {
    /// Without those that the user keeps.
    pub found: Arc<Archives>,
    pub kept: Arc<[Unpacked]>,
    pub listed: Arc<[Unpacked]>,
    pub arrangement: Arrangement,
    pub is_looking: bool,
    pub(crate) ticks: Ticks,
    /// The ticks by path, as they go into the saved review and from one look to the next.
    pub(super) saved: Arc<[SavedArchive]>,
    all: Arc<Archives>,
}

impl Part for UnpackedArchives {
    type Command = ArchiveCommand;

    fn handle(&mut self, command: ArchiveCommand, cx: &mut Context<Self>) -> Result<()> {
        let before = self.ticks.files.clone();
        match command {
            ArchiveCommand::Owe(saved) => self.saved = saved,
            ArchiveCommand::Arrange(arrangement) => {
                self.arrangement = arrangement;
                self.arrange(cx);
            }
            ArchiveCommand::Tick(file, is_ticked) => {
                self.ticks.change(|it| it.set(&[file], is_ticked))
            }
            ArchiveCommand::TickAll => self.tick_all(),
            ArchiveCommand::Revise(revision) => self.ticks.change(|it| revision.apply_to(it)),
            ArchiveCommand::Clear => self.ticks.change(|it| *it = FileSet::default()),
            ArchiveCommand::Undo => self.ticks.undo(),
            ArchiveCommand::Redo => self.ticks.redo(),
            ArchiveCommand::Keep(file, is_kept) => {
                let path = cx.results.map(|results| results.tree().path(file));
                Policy::keep_versions(cx.home(), path, is_kept)?;
                settings::read(cx)?;
            }
            ArchiveCommand::AskToRemove(file) => self.ask_about(&FileSet::from_iter([file]), cx),
            ArchiveCommand::AskToRemoveTicked => {
                if self.ticked().next().is_none() {
                    self.tick_all();
                }
                self.ask_about(&self.ticks.files, cx);
            }
        }
        if !self.has_ticks(&before) {
            self.remember_ticks(cx);
        }
        Ok(())
    }

    fn needs(command: &ArchiveCommand) -> Needs {
        match command {
            ArchiveCommand::AskToRemove(_) | ArchiveCommand::AskToRemoveTicked => Needs::Policy,
            _ => Needs::Nothing,
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        match news {
            News::ScanBegan => self.forget(cx),
            News::GroupsComplete => self.look(cx),
            News::JudgeRenewed => {
                self.forget(cx);
                if cx.results.is_some_and(|results| !results.is_growing) {
                    self.look(cx);
                }
            }
            News::PolicyChanged { .. } => self.arrange(cx),
            News::FilesChanged { report, was_undo } => self.note_outcomes(report, *was_undo, cx),
            _ => {}
        }
        Ok(())
    }
}

impl UnpackedArchives {
    pub(crate) fn ticked(&self) -> impl Iterator<Item = &Unpacked> {
        let unpacked = self.found.unpacked.iter();
        unpacked.filter(|it| self.ticks.files.contains(it.archive))
    }

    fn has_ticks(&self, files: &FileSet) -> bool {
        self.ticks.files.iter().eq(files.iter())
    }

    fn remember_ticks(&mut self, cx: &Context<Self>) {
        let Some(results) = cx.results else {
            return;
        };
        let saved = self.ticked().map(|it| SavedArchive {
            path: results.tree().path(it.archive),
            stamp: it.stamp,
        });
        self.saved = saved.collect();
    }

    /// An archive gets its tick back only if it is unchanged, and still unpacked.
    fn reopen_ticks(&mut self, cx: &Context<Self>) {
        let Some(results) = cx.results else {
            return;
        };
        let stamps: HashMap<_, _> = self.saved.iter().map(|it| (&it.path, it.stamp)).collect();
        let was_ticked =
            |it: &&Unpacked| stamps.get(&results.tree().path(it.archive)) == Some(&it.stamp);
        let ticked = self.found.unpacked.iter().filter(was_ticked);
        let ticks = ticked.map(|it| it.archive).collect();
        if !self.has_ticks(&ticks) {
            self.ticks.start_from(ticks);
        }
        // Only a scan drops the others, as the drive of a reopened review may just be unplugged.
        if results.walk.is_some() {
            self.remember_ticks(cx);
        }
    }

    fn tick_all(&mut self) {
        let listed: Vec<_> = self.listed.iter().map(|it| it.archive).collect();
        if !self.arrangement.shows_kept {
            self.ticks.change(|ticks| ticks.set(&listed, true));
        }
    }

    fn ask_about(&self, files: &FileSet, cx: &mut Context<Self>) {
        let Some(results) = cx.results else {
            return;
        };
        let chooser = results.binding_chooser();
        let mut copies = Vec::new();
        for unpacked in self
            .found
            .unpacked
            .iter()
            .filter(|it| files.contains(it.archive))
        {
            if chooser.need(unpacked.archive) == Some(Need::Chosen) {
                cx.common.tell(Tone::Notice, || t!("review-archive-kept"));
                continue;
            }
            copies.push(NearCopy {
                baggage: Default::default(),
                file: unpacked.archive,
                stamp: unpacked.stamp,
                keepers: unpacked.keepers.clone(),
                last_look: None,
            });
        }
        if !copies.is_empty() {
            let subject = Subject::Near {
                kind: NearKind::Archive,
                copies: copies.into(),
                labels: Arc::default(),
                chooser: results.chooser.clone(),
            };
            cx.ask(ConfirmCommand::Ask(subject, Proposal::default()));
        }
    }

    fn arrange(&mut self, cx: &Context<Self>) {
        let Some(results) = cx.results else {
            return;
        };
        let tree = results.tree();
        let is_kept = |it: &Unpacked| cx.common.policy.keeps_version(tree, it.archive);
        let mut found = Archives::clone(&self.all);
        self.kept = found.unpacked.extract_if(.., |it| is_kept(it)).collect();
        self.arrangement.shows_kept &= !self.kept.is_empty();
        let mut listed = if self.arrangement.shows_kept {
            self.kept.to_vec()
        } else {
            found.unpacked.clone()
        };
        for word in self.arrangement.words() {
            let has_it = |path: &Path| word.is_match(path.as_os_str().as_encoded_bytes());
            listed.retain(|it| has_it(&tree.path(it.archive)) || has_it(&it.folder));
        }
        self.arrangement.sort(&mut listed, tree, |it| Sortable {
            file: it.archive,
            spare_bytes: it.stamp.size,
            date: local_time(tree.file(it.archive).modified().seconds),
        });
        self.listed = listed.into();
        self.found = Arc::new(found);
    }

    fn forget(&mut self, cx: &mut Context<Self>) {
        cx.cancel(LOOKING);
        *self = Self {
            arrangement: self.arrangement.clone(),
            saved: self.saved.clone(),
            ..Self::default()
        };
    }

    /// Drops the archives that went, and looks afresh if what vouches for another has changed.
    fn note_outcomes(&mut self, report: &Report, was_undo: bool, cx: &mut Context<Self>) {
        let Some(results) = cx.results else {
            return;
        };
        let changed = news::changed_paths(report);
        let unpacked = &mut Arc::make_mut(&mut self.all).unpacked;
        unpacked.retain(|it| !changed.contains(&*results.tree().path(it.archive)));
        let mut keepers = unpacked.iter().flat_map(|it| it.keepers.iter());
        if was_undo || keepers.any(|keeper| changed.contains(&*keeper.path)) {
            self.look(cx);
        }
        self.arrange(cx);
        let ticked = self.ticked().map(|it| it.archive).collect();
        if !self.has_ticks(&ticked) {
            self.remember_ticks(cx);
        }
        self.ticks.start_from(ticked);
    }

    fn look(&mut self, cx: &mut Context<Self>) {
        let Some(results) = cx.results.cloned() else {
            return;
        };
        let policy = cx.common.policy.clone();
        let work = move |job: &Job<_>| {
            if !archives::are_any_in(results.tree()) {
                return Ok(Archives::default());
            }
            let stakes = workflow::stakes_of_kind(results.tree(), FileKind::Archive);
            let judge = workflow::judge(&results.findings, stakes, &policy, &job.home);
            let chooser = results.binding_chooser().with_judge(judge);
            Ok(archives::find(&chooser, &results.resolved, &job.control)?)
        };
        self.is_looking = true;
        cx.start(LOOKING, work, |archives, found, cx| {
            archives.is_looking = false;
            archives.all = Arc::new(found?);
            archives.arrange(cx);
            archives.reopen_ticks(cx);
            Ok(())
        });
    }
}
