//! The Photos screen: look-alike photos, with ticks of their own.

use std::collections::HashMap;
use std::sync::Arc;

use super::common::{Screen, Tone};
use super::confirm::{ConfirmCommand, NearKind, Proposal, Subject};
use super::jobs::Lane;
use super::news::{self, News};
use super::part::{Context, Job, Part};
use super::results::UNDO_DEPTH;
use crate::apply::Report;
use crate::error::{OrLog, Result};
use crate::messages::t;
use crate::model::{Control, FileId, FileKind, FileSet};
use crate::plan::{Chooser, NearCopy, Policy, Revision};
use crate::scan::{self, ScanOptions};
use crate::similar::Strictness;
use crate::similar::{Library, Versions};
use crate::store::review::{SavedPhoto, SavedPhotos};
use crate::store::settings::Settings;
use crate::workflow;

const LOOKING: Lane = Lane::Ordinary("photos");

/// A saved review has a strictness as its place here.
const SAVED_LEVELS: [Strictness; 3] = [Strictness::Strict, Strictness::Normal, Strictness::Loose];

#[derive(Clone)]
pub enum PhotoCommand {
    Look,
    /// Look, and put back the ticks of the last review, if it had any.
    Reopen(Arc<SavedPhotos>),
    /// Put back these ticks once the scan that is under way has ended.
    Owe(Arc<SavedPhotos>),
    /// What was decided on the confirmation.
    Revise(Arc<Revision>),
    Undo,
    Redo,
    Stop,
    SetStrictness(Strictness),
    Tick(FileId, bool),
    TickAllButBest,
    Clear,
    AskToRemove,
}

type Found = (Arc<Chooser>, Arc<Library>);

#[derive(Clone, Default)]
pub struct Photos {
    pub working: Option<Arc<Control>>,
    /// From a walk of their own, so that they are shown as they are now. Their ids are not those of
    /// the table.
    pub found: Option<Found>,
    pub groups: Arc<[Versions]>,
    pub ticks: Arc<FileSet>,
    pub strictness: Strictness,
    /// The ticks as they came from the saved review.
    reopened_ticks: Arc<FileSet>,
    /// The ticks of the last review, until the photos have been looked at again.
    owed: Arc<SavedPhotos>,
    undo: Vec<Arc<FileSet>>,
    redo: Vec<Arc<FileSet>>,
    /// The user did not ask for the last look, so it saves nothing and its failure is only logged.
    is_unasked: bool,
}

impl Part for Photos {
    type Command = PhotoCommand;

    fn handle(&mut self, command: PhotoCommand, cx: &mut Context<Self>) -> Result<()> {
        let before = self.ticks.clone();
        let is_undoable = matches!(
            command,
            PhotoCommand::Tick(..)
                | PhotoCommand::TickAllButBest
                | PhotoCommand::Clear
                | PhotoCommand::Revise(_)
        );
        match command {
            PhotoCommand::Look => self.look(None, self.owed.clone(), cx)?,
            PhotoCommand::Owe(saved) => self.owe(saved),
            PhotoCommand::Revise(revision) => revision.apply_to(Arc::make_mut(&mut self.ticks)),
            PhotoCommand::Undo => step(&mut self.undo, &mut self.redo, &mut self.ticks),
            PhotoCommand::Redo => step(&mut self.redo, &mut self.undo, &mut self.ticks),
            PhotoCommand::Reopen(saved) if saved.groups.is_empty() => {}
            PhotoCommand::Reopen(saved) => {
                self.owe(saved.clone());
                self.look(None, saved, cx)?;
            }
            PhotoCommand::Stop => {
                if let Some(job) = &self.working {
                    job.stop();
                }
            }
            PhotoCommand::SetStrictness(strictness) => {
                self.strictness = strictness;
                self.look(self.found.clone(), Arc::default(), cx)?;
            }
            PhotoCommand::Tick(file, is_ticked) => self.tick(file, is_ticked),
            PhotoCommand::TickAllButBest => self.tick_all_but_best(cx),
            PhotoCommand::Clear => self.ticks = Arc::default(),
            PhotoCommand::AskToRemove => self.ask_to_remove(cx),
        }
        if is_undoable && !before.iter().eq(self.ticks.iter()) {
            self.undo
                .drain(..self.undo.len().saturating_sub(UNDO_DEPTH));
            self.undo.push(before);
            self.redo.clear();
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        match news {
            News::ScreenShown
                if cx.common.screen == Screen::Photos
                    && self.found.is_none()
                    && self.working.is_none() =>
            {
                cx.ask(PhotoCommand::Look)
            }
            News::ScanBegan => {
                let owed = Arc::new(self.to_saved());
                self.forget(cx);
                self.owed = owed;
            }
            News::GroupsComplete if self.is_owed_ticks() && self.working.is_none() => {
                cx.ask(PhotoCommand::Look)
            }
            News::GroupsComplete if self.found.is_none() && self.working.is_none() => {
                self.look_unasked(cx)
            }
            News::VerdictsVoid | News::FilesChanged { was_undo: true, .. } => self.look_unasked(cx),
            // A walk that is under way may have seen what has just gone.
            News::FilesChanged { .. } if self.found.is_none() && self.is_owed_ticks() => {
                cx.ask(PhotoCommand::Look)
            }
            News::FilesChanged { .. } if self.found.is_none() => self.look_unasked(cx),
            News::FilesChanged { report, .. } => self.note_outcomes(report),
            _ => {}
        }
        Ok(())
    }
}

/// One step of undo or redo.
fn step(from: &mut Vec<Arc<FileSet>>, to: &mut Vec<Arc<FileSet>>, ticks: &mut Arc<FileSet>) {
    if let Some(other) = from.pop() {
        to.push(std::mem::replace(ticks, other));
    }
}

impl Photos {
    /// Whether a tick has changed since the last run or look.
    pub(crate) fn has_tick_history(&self) -> bool {
        !self.undo.is_empty() || !self.redo.is_empty()
    }

    pub(super) fn is_owed_ticks(&self) -> bool {
        !self.owed.groups.is_empty()
    }

    fn owe(&mut self, saved: Arc<SavedPhotos>) {
        if !saved.groups.is_empty() {
            let level = SAVED_LEVELS.get(usize::from(saved.strictness));
            self.strictness = level.copied().unwrap_or_default();
            self.owed = saved;
        }
    }

    fn drop_ticks(&mut self) {
        self.ticks = Arc::default();
        self.undo.clear();
        self.redo.clear();
    }

    /// With `known`, only regroups. Ticks do not outlive that, as each was a choice within its group.
    fn look(
        &mut self,
        known: Option<Found>,
        saved: Arc<SavedPhotos>,
        cx: &mut Context<Self>,
    ) -> Result<()> {
        let Some(results) = cx.results else {
            return Ok(());
        };
        let settings = cx.common.settings.clone();
        let policy = cx.common.policy.clone();
        let options = workflow::scan_options(&settings.preferences, results.roots())?;
        let strictness = self.strictness;
        let work = move |job: &Job<_>| {
            let (chooser, album) = match known {
                Some(known) => known,
                None => read_album(&options, &settings, &policy, job)?,
            };
            let mut groups = album.groups(&chooser, strictness, &job.control)?;
            retain_versions(&mut groups, |file| chooser.tree().path(file).exists());
            Ok((groups, (chooser, album)))
        };
        self.drop_ticks();
        self.is_unasked = false;
        let control = cx.start(LOOKING, work, move |photos, looked, cx| {
            photos.working = None;
            if photos.is_unasked && cx.common.screen != Screen::Photos && looked.is_err() {
                looked.or_log("look for photos");
                return Ok(());
            }
            let (groups, found) = looked?;
            photos.groups = groups.into();
            photos.found = Some(found);
            photos.drop_ticks();
            photos.owed = Arc::default();
            if photos.is_unasked {
                photos.reopened_ticks = photos.ticks.clone();
            }
            if !saved.groups.is_empty() {
                photos.reopen_ticks(&saved, cx);
            }
            Ok(())
        });
        self.working = Some(control);
        Ok(())
    }

    /// Starts afresh in the background, for the Overview's card. Not after a scan that was stopped,
    /// as this would read the same folders.
    fn look_unasked(&mut self, cx: &mut Context<Self>) {
        self.forget(cx);
        if cx
            .results
            .is_some_and(|it| !it.is_growing && it.findings.complete)
        {
            self.look(None, Arc::default(), cx)
                .or_log("look for photos");
            self.is_unasked = true;
        }
    }

    fn forget(&mut self, cx: &mut Context<Self>) {
        cx.cancel(LOOKING);
        *self = Self {
            strictness: self.strictness,
            ..Self::default()
        };
    }

    /// The last unticked version of a photo cannot be ticked.
    fn tick(&mut self, file: FileId, is_ticked: bool) {
        let Some((chooser, _)) = &self.found else {
            return;
        };
        let Some(group) = self
            .groups
            .iter()
            .find(|it| files_of(it).any(|other| other == file))
        else {
            return;
        };
        let may_go = chooser.may_tick_version(file, files_of(group), &self.ticks);
        Arc::make_mut(&mut self.ticks).set(&[file], is_ticked && may_go);
    }

    fn tick_all_but_best(&mut self, cx: &Context<Self>) {
        let Some((chooser, _)) = &mut self.found else {
            return;
        };
        if let Some(results) = cx.results {
            *chooser = Arc::new(workflow::keeping(
                Chooser::clone(chooser),
                &results.kept_paths(),
            ));
        }
        let ticks = Arc::make_mut(&mut self.ticks);
        for group in self.groups.iter() {
            for (place, file) in files_of(group).enumerate() {
                ticks.set(&[file], place > 0 && chooser.need(file).is_none());
            }
        }
    }

    fn ask_to_remove(&self, cx: &mut Context<Self>) {
        if let Some((chooser, _)) = &self.found
            && !self.ticks.is_empty()
        {
            let subject = Subject::Near {
                kind: NearKind::Photo,
                copies: self.ticked(chooser).into(),
                chooser: chooser.clone(),
            };
            cx.ask(ConfirmCommand::Ask(subject, Proposal::default()));
        }
    }

    fn ticked(&self, chooser: &Chooser) -> Vec<NearCopy> {
        let tree = chooser.tree();
        let mut copies = Vec::new();
        for group in self.groups.iter() {
            copies.extend(NearCopy::ticked_among(tree, files_of(group), &self.ticks));
        }
        copies
    }

    /// Takes out what a run has moved or replaced.
    fn note_outcomes(&mut self, report: &Report) {
        let Some((chooser, _)) = &self.found else {
            return;
        };
        let changed = news::changed_paths(report);
        let mut groups = self.groups.to_vec();
        retain_versions(&mut groups, |file| {
            !changed.contains(&*chooser.tree().path(file))
        });
        self.groups = groups.into();
        self.drop_ticks();
    }

    pub(super) fn are_shown(&self) -> bool {
        self.found.is_some() && self.working.is_none()
    }

    /// Reopened ticks do not count until the user acts, as a drive may only be unplugged.
    pub(super) fn has_other_ticks_than(&self, saved: &Arc<FileSet>) -> bool {
        self.are_shown()
            && !Arc::ptr_eq(&self.ticks, saved)
            && !Arc::ptr_eq(&self.ticks, &self.reopened_ticks)
    }

    pub(super) fn to_saved(&self) -> SavedPhotos {
        let Some((chooser, _)) = &self.found else {
            return SavedPhotos::clone(&self.owed);
        };
        let tree = chooser.tree();
        let photo = |file| SavedPhoto {
            path: tree.path(file),
            stamp: tree.file(file).stamp(),
            is_ticked: self.ticks.contains(file),
        };
        let mut groups = Vec::new();
        for group in self.groups.iter() {
            if files_of(group).any(|file| self.ticks.contains(file)) {
                groups.push(files_of(group).map(photo).collect());
            }
        }
        SavedPhotos {
            strictness: self.strictness as u8,
            groups,
        }
    }

    /// A group gets its ticks back only if it still has all its versions, unchanged.
    fn reopen_ticks(&mut self, saved: &SavedPhotos, cx: &mut Context<Self>) {
        let Some((chooser, _)) = &self.found else {
            return;
        };
        let tree = chooser.tree();
        let mut versions = HashMap::new();
        for (at, group) in self.groups.iter().enumerate() {
            versions.extend(files_of(group).map(|file| (tree.path(file), (at, file))));
        }
        let unchanged = |then: &SavedPhoto| {
            let &(group, file) = versions.get(&then.path)?;
            (tree.file(file).stamp() == then.stamp).then_some((group, file))
        };
        let mut ticks = FileSet::default();
        for then in &saved.groups {
            if let Some(now) = then.iter().map(unchanged).collect::<Option<Vec<_>>>()
                && now.iter().all(|(group, _)| *group == now[0].0)
            {
                for (&(_, file), then) in now.iter().zip(then) {
                    ticks.set(&[file], then.is_ticked && !is_held_firmly(file, chooser));
                }
            }
        }
        let lost = saved
            .groups
            .iter()
            .flatten()
            .filter(|it| it.is_ticked)
            .count()
            - ticks.len();
        if lost > 0 {
            cx.common
                .tell(Tone::Notice, t!("new-photo-ticks-lost", ticks = lost));
        }
        self.ticks = Arc::new(ticks);
        self.reopened_ticks = self.ticks.clone();
    }
}

fn read_album(
    options: &ScanOptions,
    settings: &Settings,
    policy: &Policy,
    job: &Job<Photos>,
) -> Result<Found> {
    let home = &job.home;
    let findings = scan::list(options, home, &job.control)?;
    let stakes = workflow::stakes_of_kind(&findings.tree, FileKind::Photo);
    let chooser =
        workflow::preferred_chooser(&findings, stakes, &settings.preferences, policy, home)?;
    let album = Library::read(
        crate::similar::MediaKind::Photos,
        &findings,
        &chooser,
        options,
        home,
        &job.control,
    )?;
    Ok((Arc::new(chooser), Arc::new(album)))
}

/// The best version first.
fn files_of(group: &Versions) -> impl Iterator<Item = FileId> + Clone {
    group.versions.iter().map(|version| version.file)
}

fn is_held_firmly(file: FileId, chooser: &Chooser) -> bool {
    chooser.need(file).is_some_and(|need| need.is_firm())
}

/// The others were only compared with the best version, so a group does not outlive it.
fn retain_versions(groups: &mut Vec<Versions>, is_there: impl Fn(FileId) -> bool) {
    groups.retain_mut(|group| {
        let has_best = is_there(group.versions[0].file);
        group.versions.retain(|version| is_there(version.file));
        has_best && group.versions.len() > 1
    });
}
