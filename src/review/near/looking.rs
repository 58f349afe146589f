//! Walking, reading each medium in turn, and following what a run has changed.

use std::cell::LazyCell;
use std::sync::Arc;

use super::{Medium, Near, Tab, files_of};
use crate::apply::Report;
use crate::error::{OrLog, Result};
use crate::model::FileSet;
use crate::plan::Chooser;
use crate::review::common::Screen;
use crate::review::jobs::Lane;
use crate::review::news;
use crate::review::part::{Context, Job};
use crate::similar::{Library, MediaKind, Strictness, Versions};
use crate::workflow::{self, Survey};

const LOOKING: Lane = Lane::Ordinary("near copies");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Asked,
    /// Nobody waits for it, so it leaves the banner alone unless it fails in view.
    Unasked,
    /// The same, but the scan's own walk may still do.
    AfterScan,
    /// The walk and the libraries are used again.
    Regrouping,
}

impl Near {
    pub(super) fn look_as_asked(&mut self, cx: &mut Context<Self>) -> Result<()> {
        self.look(Occasion::Asked, cx)
    }

    /// In the background, for the Overview's cards. Not after a scan that was stopped, as this would
    /// read the same folders.
    pub(super) fn look_unasked(&mut self, cx: &mut Context<Self>) {
        self.look_in_background(Occasion::Unasked, cx);
    }

    pub(super) fn look_after_scan(&mut self, cx: &mut Context<Self>) {
        self.look_in_background(Occasion::AfterScan, cx);
    }

    fn look_in_background(&mut self, occasion: Occasion, cx: &mut Context<Self>) {
        let is_whole = cx
            .results
            .is_some_and(|it| !it.is_growing && it.findings.complete);
        if is_whole || self.survey.is_some() || self.is_owed_ticks() {
            self.look(occasion, cx).or_log("look for near copies");
        }
    }

    /// Ticks do not outlive it, as each was a choice within its group.
    pub(super) fn regroup(&mut self, strictness: Strictness, cx: &mut Context<Self>) -> Result<()> {
        self.strictness = strictness;
        self.ticks.start_from(FileSet::default());
        self.owed = Arc::default();
        // A look that is under way may be the one that takes in a run.
        let occasion = match self.working {
            Some(_) => Occasion::Asked,
            None => Occasion::Regrouping,
        };
        self.look(occasion, cx)
    }

    pub(super) fn forget(&mut self, cx: &mut Context<Self>) {
        cx.cancel(LOOKING);
        *self = Self {
            tab: self.tab,
            arrangement: self.arrangement.clone(),
            strictness: self.strictness,
            ..Self::default()
        };
    }

    /// Takes out at once what has gone. Only a new look can tell how the rest relate without it.
    pub(super) fn follow_run(&mut self, report: &Report, was_undo: bool, cx: &mut Context<Self>) {
        let changed = news::changed_paths(report);
        if let Some(survey) = self.survey.clone().filter(|_| !was_undo) {
            let gone = survey.chooser.tree().find_files(changed.iter().copied());
            self.take_out(&gone.into_iter().flatten().collect());
            self.arrange(cx);
        }
        self.look_unasked(cx);
    }

    fn take_out(&mut self, gone: &FileSet) {
        let mut ticks = FileSet::clone(&self.ticks.files);
        for medium in &mut self.media {
            let mut groups = Vec::new();
            for group in medium.groups.iter() {
                if files_of(group).any(|file| gone.contains(file)) {
                    ticks.set(&files_of(group).collect::<Vec<_>>(), false);
                    groups.extend(without(Versions::clone(group), gone).map(Arc::new));
                } else {
                    groups.push(group.clone());
                }
            }
            medium.groups = groups.into();
        }
        self.ticks.start_from(ticks);
    }

    /// What is shown stays until the new groups are there.
    fn look(&mut self, occasion: Occasion, cx: &mut Context<Self>) -> Result<()> {
        let Some(results) = cx.results else {
            return Ok(());
        };
        let settings = cx.common.settings.clone();
        let policy = cx.common.policy.clone();
        let options = workflow::scan_options(&settings.preferences, results.roots())?;
        let strictness = self.strictness;
        let known_survey = self
            .survey
            .clone()
            .filter(|_| occasion == Occasion::Regrouping);
        let mut fresh_walk = None;
        if occasion == Occasion::AfterScan {
            fresh_walk = results.fresh_walk(&settings.preferences);
        }
        let chooser = Chooser::clone(&results.chooser);
        let mut known_media = self.media.clone();
        known_media.retain(|_| known_survey.is_some());
        // What the user is waiting for comes first, and else what is quickest.
        let mut kinds = MediaKind::ALL;
        let is_in_view = cx.common.screen == Screen::Near;
        kinds.sort_by_key(|&kind| !is_in_view || Tab::Medium(kind) != self.tab);
        self.awaited = kinds.into();
        let work = move |job: &Job<Self>| {
            let survey = match known_survey {
                Some(survey) => survey,
                None => {
                    let Job { home, control, .. } = job;
                    let survey = match fresh_walk {
                        Some(walk) => {
                            Survey::of(walk, Some(chooser), options, &policy, home, control)?
                        }
                        None => Survey::take(options, &policy, home, control)?,
                    };
                    Arc::new(survey.preferring(&settings.preferences, &job.home))
                }
            };
            let ffmpeg = LazyCell::new(|| {
                let named = workflow::saved_ffmpeg(&settings);
                workflow::working_ffmpeg(named.as_deref(), &job.control)
                    .or_log("use ffmpeg")
                    .flatten()
            });
            for kind in kinds {
                let library = match known_media.iter().find(|medium| medium.kind == kind) {
                    Some(known) => known.library.clone(),
                    None => {
                        let needs_it = kind != MediaKind::Photos && survey.has_recordings();
                        let ffmpeg = if needs_it { ffmpeg.as_ref() } else { None };
                        Arc::new(survey.read(kind, ffmpeg, &job.home, &job.control)?)
                    }
                };
                let medium = grouped(kind, library, &survey, strictness, job)?;
                let survey = survey.clone();
                job.post(|near, cx| {
                    near.take(survey, medium, cx);
                    Ok(())
                });
            }
            Ok(())
        };
        let control = cx.start(LOOKING, work, move |near, looked, cx| {
            near.working = None;
            let is_unasked = matches!(occasion, Occasion::Unasked | Occasion::AfterScan);
            if is_unasked && cx.common.screen != Screen::Near && looked.is_err() {
                looked.or_log("look for near copies");
                return Ok(());
            }
            looked?;
            near.give_up_owed(occasion == Occasion::Asked, cx);
            Ok(())
        });
        self.working = Some(control);
        Ok(())
    }

    /// The ticks cross over by path, as the ids and the groups may be others now.
    fn take(&mut self, survey: Arc<Survey>, medium: Medium, cx: &mut Context<Self>) {
        let is_untouched =
            self.survey.is_none() || Arc::ptr_eq(&self.ticks.files, &self.reopened_ticks);
        self.owed = Arc::new(self.to_saved());
        let is_same_walk = self
            .survey
            .as_ref()
            .is_some_and(|it| Arc::ptr_eq(it, &survey));
        self.media
            .retain(|other| is_same_walk && other.kind != medium.kind);
        self.awaited.retain(|&kind| kind != medium.kind);
        self.media.push(medium);
        self.chooser = Arc::new(survey.chooser.clone());
        self.survey = Some(survey);
        self.reopen_ticks();
        self.arrange(cx);
        if is_untouched {
            self.reopened_ticks = self.ticks.files.clone();
        }
    }
}

fn grouped(
    kind: MediaKind,
    library: Arc<Library>,
    survey: &Survey,
    strictness: Strictness,
    job: &Job<Near>,
) -> Result<Medium> {
    let groups = library.groups(&survey.chooser, strictness, &job.control)?;
    let files = groups.iter().flat_map(files_of);
    let tree = survey.chooser.tree();
    let gone = files.filter(|&file| !tree.path(file).exists()).collect();
    let groups = groups.into_iter().filter_map(|group| without(group, &gone));
    Ok(Medium {
        kind,
        groups: groups.map(Arc::new).collect(),
        library,
    })
}

/// A version was only compared with the one that it is of, and so does not outlive it.
fn without(mut group: Versions, gone: &FileSet) -> Option<Versions> {
    let has_best = !gone.contains(group.versions[0].file);
    group
        .versions
        .retain(|it| !gone.contains(it.file) && !gone.contains(it.of));
    (has_best && group.versions.len() > 1).then_some(group)
}
