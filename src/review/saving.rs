//! Saving the review as it goes, and reopening it.

use std::sync::{Arc, Weak};

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::{Listed, Results, Screen, Tone, scanning};
use crate::judge::Stakes;
use crate::model::{FileId, FileSet, Findings, Time};
use crate::store::review::{Choices, SavedReview, Update};
use crate::{scan, text};

/// What is on disk already.
#[derive(Default)]
pub(super) struct Saved {
    id: i64,
    findings: Weak<Findings>,
    groups: usize,
    marks: Arc<FileSet>,
    choices: Arc<Choices>,
    resolved: Arc<FileSet>,
    pub photo_ticks: Arc<FileSet>,
}

impl Saved {
    fn of(id: i64, results: &Results, photo_ticks: Arc<FileSet>) -> Self {
        let (marks, resolved) = (results.marks.clone(), results.resolved.clone());
        Self {
            id,
            findings: Arc::downgrade(&results.findings),
            groups: results.proven.len(),
            choices: results.choices.clone(),
            marks,
            resolved,
            photo_ticks,
        }
    }
}

impl Engine {
    /// During a scan there is nothing to lose until the user ticks something.
    pub fn save_review(&mut self, is_quitting: bool) {
        let Some(results) = self.review.results.clone() else {
            return;
        };
        let is_new = self.saved.findings.as_ptr() != Arc::as_ptr(&results.findings);
        let photos = &self.review.photos;
        let are_photos_shown = photos.found.is_some() && photos.working.is_none();
        let has_new_photo_ticks =
            are_photos_shown && !Arc::ptr_eq(&self.saved.photo_ticks, &photos.ticks);
        let has_new_marks = has_new_photo_ticks
            || !Arc::ptr_eq(&self.saved.marks, &results.marks)
            || !Arc::ptr_eq(&self.saved.choices, &results.choices)
            || !Arc::ptr_eq(&self.saved.resolved, &results.resolved);
        let is_due = match self.review.scanning {
            Some(_) if is_new => results.is_touched && (is_quitting || !results.marks.is_empty()),
            Some(_) => has_new_marks || is_quitting,
            None => is_new || has_new_marks,
        };
        if !is_due {
            return;
        }
        let (id, from) = if is_new {
            (Time::now().wrapping_nanos(), 0)
        } else {
            (self.saved.id, self.saved.groups)
        };
        self.saved = Saved::of(id, &results, photos.ticks.clone());
        let photos =
            (has_new_photo_ticks || (is_new && are_photos_shown)).then(|| photos.to_saved());
        let (
            home,
            Results {
                findings,
                proven,
                choices,
                marks,
                resolved,
                ..
            },
        ) = (self.home.clone(), results);
        self.jobs.write(move || {
            let more_groups = proven[from..].iter().map(|listed| &listed.group).collect();
            Update {
                id,
                findings: is_new.then(|| findings.worded()),
                more_groups,
                marks: &marks,
                choices: &choices,
                resolved: &resolved,
                photos,
            }
            .save(&home)
        });
    }

    pub fn reopen(&mut self) {
        self.review.is_reopening = SavedReview::exists(&self.home);
        if !self.review.is_reopening {
            return;
        }
        let (home, settings) = (self.home.clone(), self.review.settings.clone());
        let commands_before = self.user_commands;
        let policy = self.review.policy.clone();
        let judged_under = policy.clone();
        let work = move |job: &Job| {
            let Some(SavedReview {
                id,
                mut findings,
                mut marks,
                mut choices,
                mut resolved,
                photos,
            }) = SavedReview::load(&home)?
            else {
                return Ok(None);
            };
            let changed = scan::changed_since(&findings, &resolved, &job.control);
            let (groups, tree, ticks) = (
                std::mem::take(&mut findings.groups),
                findings.tree.clone(),
                marks.len(),
            );
            // The ticks of a group were a choice among all its copies, so none outlives a change to one.
            for group in &groups {
                if group.files().iter().any(|&file| changed.contains(file)) {
                    marks.set(group.files(), false);
                    choices.leftovers_marked.set(group.files(), false);
                    choices.extras_marked.set(group.files(), false);
                }
            }

            resolved.set(&changed.iter().collect::<Vec<FileId>>(), true);
            let stakes = Stakes::of_groups(&groups);
            let chooser = scanning::chooser(&findings, stakes, &settings, &policy, &home)?;
            let judge = chooser.judge().clone().knowing(&groups);
            let mut results = Results::new(findings, chooser.with_judge(judge));
            results.set_choices(Arc::new(choices));
            results.add_groups(
                &groups
                    .into_iter()
                    .map(|group| Arc::new(Listed::new(&tree, group, 0)))
                    .collect::<Vec<_>>(),
            );
            results.table.sort_by_savings();
            let note = (!changed.is_empty()).then(|| {
                let (files, have) = (
                    text::count(changed.len(), "file"),
                    text::agree(changed.len(), "has", "have"),
                );
                format!(
                    "{files} {have} changed or gone since, so {} removed.",
                    text::count(ticks - marks.len(), "tick")
                        + text::agree(ticks - marks.len(), " was", " were")
                )
            });
            // A drive that is merely unplugged must not cost the saved ticks, so nothing is written until the user acts.
            (results.marks, results.resolved) = (Arc::new(marks), Arc::new(resolved));
            job.control.check()?;
            Ok(Some((
                Saved::of(id, &results, Arc::default()),
                results,
                note,
                photos,
            )))
        };
        self.jobs
            .start_with_ending(Lane::Reopen, work, move |engine, reopened| {
                engine.review.is_reopening = false;
                let Some((saved, results, note, photos)) = reopened? else {
                    return Ok(());
                };
                if engine.review.screen == Screen::Start && engine.user_commands == commands_before
                {
                    engine.review.screen =
                        match (results.marks.is_empty(), photos.groups.is_empty()) {
                            (false, _) => Screen::Files,
                            (true, false) => Screen::Photos,
                            (true, true) => Screen::Overview,
                        };
                }
                if engine.review.banner.is_none() || note.is_some() {
                    let tone = if note.is_some() {
                        Tone::Notice
                    } else {
                        Tone::Done
                    };
                    engine.tell(
                        tone,
                        format!(
                            "This is your last review. {}",
                            note.unwrap_or("A new scan finds newer copies.".into())
                        ),
                    );
                }
                (engine.saved, engine.review.results) = (saved, Some(results));
                engine.look_at_archives();
                engine.reopen_photos(photos)?;
                engine.catch_up_with(&judged_under)
            });
    }
}
