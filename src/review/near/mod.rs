//! The Near copies screen: the versions of every medium, with ticks of their own.
//!
//! They come from a walk of their own, so that they are shown as they are now. Their ids are not those
//! of the table, and a new walk may replace them at any time, so commands name files by path.

mod differences;
mod listing;
mod looking;
mod saved;
mod ticks;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use differences::Differences;
pub use listing::Tab;
pub(crate) use listing::{Listing, Totals};

use super::Command;
use super::archives::ArchiveCommand;
use super::arrangement::{Arrangement, Only};
use super::common::Screen;
use super::confirm::{ConfirmCommand, NearKind, Proposal, Subject};
use super::news::News;
use super::part::{Context, Part};
use super::settings;
use super::ticks::Ticks;
use crate::error::Result;
use crate::model::{Control, FileId, FileSet};
use crate::plan::{Chooser, Policy, Revision};
use crate::similar::{Library, MediaKind, Strictness, Versions};
use crate::store::review::SavedPhotos;
use crate::workflow::{self, Survey, Taking};

#[derive(Clone)]
pub enum NearCommand {
    /// Show the screen at this tab.
    Open(Tab),
    Arrange(Arrangement),
    SetStrictness(Strictness),
    Look,
    Stop,
    /// Look, and put back the ticks of the last review, if it had any.
    Reopen(Arc<SavedPhotos>),
    /// Put back these ticks once the scan that is under way has ended.
    Owe(Arc<SavedPhotos>),
    Tick(PathBuf, bool),
    /// The first stays, and the second is ticked if it may be.
    Prefer(PathBuf, PathBuf),
    /// In the groups that are listed.
    TickLesser(Taking),
    /// What was decided on the confirmation, by the ids of this chooser.
    Revise(Arc<Revision>, Arc<Chooser>),
    Clear,
    Undo,
    Redo,
    /// Remember that the whole group of this file is wanted, or take that back.
    KeepAll(PathBuf, bool),
    AskToRemove,
}

/// What was found of one medium.
#[derive(Clone)]
pub(crate) struct Medium {
    pub kind: MediaKind,
    pub library: Arc<Library>,
    groups: Arc<[Arc<Versions>]>,
}

#[derive(Clone, Default)]
pub struct Near {
    pub working: Option<Arc<Control>>,
    pub tab: Tab,
    pub arrangement: Arrangement,
    pub strictness: Strictness,
    /// The walk's, with all that the user has chosen to keep.
    pub chooser: Arc<Chooser>,
    /// The groups of the tab in view.
    pub(crate) listing: Arc<Listing>,
    /// One for each medium that has been read.
    pub(crate) totals: Arc<[Totals]>,
    pub(crate) ticks: Ticks,
    /// Spare versions that the Overview offers as exact copies, and that are therefore not counted here.
    pub(crate) on_other_cards: Arc<FileSet>,
    /// The media that the look under way has yet to bring.
    awaited: Vec<MediaKind>,
    survey: Option<Arc<Survey>>,
    media: Vec<Medium>,
    /// The ticks of the last review or walk, until their groups are found again.
    owed: Arc<SavedPhotos>,
    /// The ticks as they were put back.
    reopened_ticks: Arc<FileSet>,
}

impl Part for Near {
    type Command = NearCommand;

    fn handle(&mut self, command: NearCommand, cx: &mut Context<Self>) -> Result<()> {
        match command {
            NearCommand::Open(tab) => {
                self.tab = tab;
                if !tab.filters().contains(&self.arrangement.only) {
                    self.arrangement.only = Only::Any;
                }
                self.arrangement.shows_kept = false;
                cx.ask(ArchiveCommand::Arrange(self.arrangement.clone()));
                cx.ask(Command::Show(Screen::Near));
            }
            NearCommand::Arrange(arrangement) => {
                cx.ask(ArchiveCommand::Arrange(arrangement.clone()));
                self.arrangement = arrangement;
                self.arrange(cx);
            }
            NearCommand::SetStrictness(strictness) => self.regroup(strictness, cx)?,
            NearCommand::Look => self.look_as_asked(cx)?,
            NearCommand::Stop => {
                if let Some(job) = &self.working {
                    job.stop();
                }
            }
            NearCommand::Reopen(saved) if saved.groups.is_empty() => {}
            NearCommand::Reopen(saved) => {
                self.owe(saved);
                self.look_as_asked(cx)?;
            }
            NearCommand::Owe(saved) => self.owe(saved),
            NearCommand::Tick(path, is_ticked) => self.tick(&[(&path, is_ticked)]),
            NearCommand::Prefer(stays, goes) => self.tick(&[(&stays, false), (&goes, true)]),
            NearCommand::TickLesser(taking) => self.tick_lesser(taking),
            NearCommand::Revise(revision, chooser) => self.revise(&revision, &chooser),
            NearCommand::Clear => self.untick_all(),
            NearCommand::Undo => self.ticks.undo(),
            NearCommand::Redo => self.ticks.redo(),
            NearCommand::KeepAll(path, is_kept) => self.keep_all(&path, is_kept, cx)?,
            NearCommand::AskToRemove => self.ask_to_remove(cx),
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        let is_idle = self.working.is_none();
        match news {
            News::ScreenShown
                if cx.common.screen == Screen::Near && is_idle && self.lacks_tab() =>
            {
                self.arrange(cx);
                cx.ask(NearCommand::Look);
            }
            News::ScreenShown | News::PolicyChanged { .. } => self.arrange(cx),
            News::CardsRenewed if matches!(cx.common.screen, Screen::Overview | Screen::Near) => {
                self.arrange(cx)
            }
            News::FfmpegRuns if self.media.iter().any(|it| it.library.wanting_ffmpeg > 0) => {
                self.look_unasked(cx)
            }
            // The look under way would end without it.
            News::SettingsChanged { old }
                if !is_idle && old.ffmpeg != cx.common.settings.ffmpeg =>
            {
                self.look_unasked(cx);
            }
            News::ScanBegan => {
                let owed = Arc::new(self.to_saved());
                self.forget(cx);
                self.owed = owed;
            }
            News::GroupsComplete if is_idle && self.is_owed_ticks() => cx.ask(NearCommand::Look),
            News::GroupsComplete if is_idle && self.survey.is_none() => self.look_after_scan(cx),
            News::VerdictsVoid => {
                self.forget(cx);
                self.look_unasked(cx);
            }
            News::FilesChanged { report, was_undo } => self.follow_run(report, *was_undo, cx),
            _ => {}
        }
        Ok(())
    }
}

impl Near {
    /// That of the tab in view, once it has been read.
    pub(crate) fn medium(&self) -> Option<&Medium> {
        self.media
            .iter()
            .find(|it| Tab::Medium(it.kind) == self.tab)
    }

    /// The look that is under way, unless it has moved on from the tab in view.
    pub(crate) fn work_on_tab(&self) -> Option<&Arc<Control>> {
        let is_awaited = self
            .awaited
            .iter()
            .any(|&kind| Tab::Medium(kind) == self.tab);
        self.working.as_ref().filter(|_| is_awaited)
    }

    fn lacks_tab(&self) -> bool {
        self.tab != Tab::Archives && self.medium().is_none()
    }

    fn groups_in_tab(&self) -> Arc<[Arc<Versions>]> {
        self.medium()
            .map(|it| it.groups.clone())
            .unwrap_or_default()
    }

    fn groups(&self) -> impl Iterator<Item = &Arc<Versions>> {
        self.media.iter().flat_map(|medium| medium.groups.iter())
    }

    fn find(&self, path: &Path) -> Option<(Arc<Versions>, FileId)> {
        let tree = self.survey.as_ref()?.chooser.tree();
        let file = tree.find_files(std::iter::once(path))[0]?;
        let has_it = |group: &&Arc<Versions>| files_of(group).any(|other| other == file);
        Some((self.groups().find(has_it)?.clone(), file))
    }

    fn keep_all(&mut self, path: &Path, is_kept: bool, cx: &mut Context<Self>) -> Result<()> {
        let Some((group, _)) = self.find(path) else {
            return Ok(());
        };
        let paths = files_of(&group).map(|file| self.chooser.tree().path(file));
        Policy::keep_versions(cx.home(), paths, is_kept)?;
        // Undo must not bring back a tick in a group that is out of sight.
        self.ticks.start_from(FileSet::clone(&self.ticks.files));
        settings::read(cx)
    }

    /// With nothing ticked, it is about the lesser versions.
    fn ask_to_remove(&mut self, cx: &mut Context<Self>) {
        let Tab::Medium(kind) = self.tab else {
            return;
        };
        if self.ticked().files == 0 {
            self.tick_lesser(Taking::Spare);
        }
        let groups = self.groups_in_tab();
        let tree = self.chooser.tree();
        let copies = workflow::near_copies(tree, groups.iter().map(|it| &**it), &self.ticks.files);
        let mut labels = HashMap::new();
        for group in groups.iter() {
            for version in group.versions.iter().filter(|it| it.of != it.file) {
                labels.insert(version.file, (version.of, group.label(version)));
            }
        }
        if !copies.is_empty() {
            let subject = Subject::Near {
                kind: NearKind::Versions(kind),
                copies: copies.into(),
                labels: Arc::new(labels),
                chooser: self.chooser.clone(),
            };
            cx.ask(ConfirmCommand::Ask(subject, Proposal::default()));
        }
    }
}

/// The best version first.
fn files_of(group: &Versions) -> impl Iterator<Item = FileId> + Clone {
    group.versions.iter().map(|version| version.file)
}
