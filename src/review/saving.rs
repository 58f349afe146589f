//! Saving the review as it goes, and reopening it.

use std::sync::{Arc, Weak};

use super::archives::ArchiveCommand;
use super::common::{Screen, Tone};
use super::jobs::Lane;
use super::near::{Near, NearCommand, Tab};
use super::news::News;
use super::part::{Context, Job, Part};
use super::results::{Delivery, Listed, Results};
use crate::error::Result;
use crate::judge::Stakes;
use crate::messages::t;
use crate::model::{FileId, FileSet, Findings, Time};
use crate::plan::Policy;
use crate::store::review::{Choices, SavedArchive, SavedPhotos, SavedReview, Update};
use crate::store::settings::Settings;
use crate::{scan, workflow};

const REOPENING: Lane = Lane::Ordinary("reopening");

#[derive(Clone, Debug)]
pub enum SavingCommand {
    Reopen,
    /// Unless a scan begins first.
    ReopenOnceSaved,
}

#[derive(Clone, Default)]
pub struct Saving {
    /// The saved review is being read and checked.
    pub is_reopening: bool,
    is_about_to_reopen: bool,
    on_disk: OnDisk,
}

/// What is saved already. Whatever changes gets a new `Arc`, so the pointers tell.
#[derive(Clone, Default)]
struct OnDisk {
    id: i64,
    findings: Weak<Findings>,
    groups: usize,
    marks: Arc<FileSet>,
    choices: Arc<Choices>,
    resolved: Arc<FileSet>,
    near_ticks: Arc<FileSet>,
    archives: Arc<[SavedArchive]>,
}

impl OnDisk {
    fn of(
        id: i64,
        results: &Results,
        near_ticks: Arc<FileSet>,
        archives: Arc<[SavedArchive]>,
    ) -> Self {
        Self {
            id,
            findings: Arc::downgrade(&results.findings),
            groups: results.proven.len(),
            marks: results.marks.clone(),
            choices: results.choices.clone(),
            resolved: results.resolved.clone(),
            near_ticks,
            archives,
        }
    }

    fn has_marks_of(&self, results: &Results) -> bool {
        Arc::ptr_eq(&self.marks, &results.marks)
            && Arc::ptr_eq(&self.choices, &results.choices)
            && Arc::ptr_eq(&self.resolved, &results.resolved)
    }
}

impl Part for Saving {
    type Command = SavingCommand;

    fn handle(&mut self, command: SavingCommand, cx: &mut Context<Self>) -> Result<()> {
        match command {
            SavingCommand::Reopen => self.reopen(cx),
            SavingCommand::ReopenOnceSaved => {
                self.is_about_to_reopen = true;
                cx.after_writes(|saving, cx| {
                    if std::mem::take(&mut saving.is_about_to_reopen) {
                        saving.reopen(cx);
                    }
                    Ok(())
                });
            }
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if matches!(news, News::ScanBegan) {
            cx.cancel(REOPENING);
            self.is_reopening = false;
            self.is_about_to_reopen = false;
        }
        Ok(())
    }
}

impl Saving {
    /// Writes what is not on disk yet. During a scan there is nothing to lose until the user ticks
    /// something.
    pub(super) fn save(
        &mut self,
        near: &Near,
        archives: Arc<[SavedArchive]>,
        is_last_chance: bool,
        cx: &mut Context<Self>,
    ) {
        let Some(results) = cx.results else {
            return;
        };
        let is_new = self.on_disk.findings.as_ptr() != Arc::as_ptr(&results.findings);
        let has_new_near_ticks = near.has_other_ticks_than(&self.on_disk.near_ticks);
        let has_new_marks = has_new_near_ticks
            || archives != self.on_disk.archives
            || !self.on_disk.has_marks_of(results);
        let is_due = if is_new && results.awaits_overview() && results.marks.is_empty() {
            // Writing it all would hold up the Overview.
            is_last_chance || has_new_near_ticks || results.is_touched
        } else if !results.is_growing {
            is_new || has_new_marks
        } else if is_new {
            // The review on disk still has the ticks that this one is owed.
            let is_worth_it = is_last_chance && !results.is_owed_ticks;
            results.is_touched && (is_worth_it || !results.marks.is_empty())
        } else {
            has_new_marks || is_last_chance
        };
        if !is_due {
            return;
        }
        if is_new {
            self.on_disk.id = Time::now().wrapping_nanos();
            self.on_disk.groups = 0;
        }
        let id = self.on_disk.id;
        let first_unsaved = self.on_disk.groups;
        self.on_disk = OnDisk::of(id, results, near.ticks.files.clone(), archives.clone());
        let are_photos_due =
            has_new_near_ticks || (is_new && (near.is_found() || near.is_owed_ticks()));
        let photos = are_photos_due.then(|| near.to_saved());
        let Results {
            findings,
            proven,
            choices,
            marks,
            resolved,
            ..
        } = results.clone();
        cx.write(move |home| {
            let update = Update {
                id,
                findings: is_new.then(|| findings.worded()),
                more_groups: proven[first_unsaved..].iter().map(|it| &it.group).collect(),
                marks: &marks,
                choices: &choices,
                resolved: &resolved,
                photos,
                archives: &archives,
            };
            update.save(home)
        });
    }

    fn reopen(&mut self, cx: &mut Context<Self>) {
        self.is_reopening = SavedReview::exists(cx.home());
        if !self.is_reopening {
            return;
        }
        let settings = cx.common.settings.clone();
        let policy = cx.common.policy.clone();
        let work = move |job: &Job<_>| match SavedReview::load(&job.home)? {
            Some(saved) => Ok(Some(Reopened::new(saved, &settings, policy, job)?)),
            None => Ok(None),
        };
        let commands_before = cx.common.user_commands;
        cx.start(REOPENING, work, move |saving, reopened, cx| {
            saving.is_reopening = false;
            let Some(reopened) = reopened? else {
                return Ok(());
            };
            let mut opens_archives = false;
            if cx.common.screen == Screen::Start && cx.common.user_commands == commands_before {
                cx.common.screen = reopened.first_screen();
                opens_archives =
                    cx.common.screen == Screen::Near && reopened.photos.groups.is_empty();
            }
            saving.take(reopened, cx);
            if opens_archives {
                cx.ask(NearCommand::Open(Tab::Archives));
            }
            Ok(())
        });
    }

    fn take(&mut self, reopened: Reopened, cx: &mut Context<Self>) {
        if reopened.lost_ticks > 0 {
            let notice = move || {
                t!(
                    "review-reopened-with-changes",
                    files = reopened.changed_files,
                    ticks = reopened.lost_ticks,
                )
            };
            cx.common.tell(Tone::Notice, notice);
        } else if cx.common.banner.is_none() {
            cx.common.tell(Tone::Done, || t!("review-reopened"));
        }
        if let Some(banner) = &mut cx.common.banner {
            banner.offers_rescan = banner.tone != Tone::Failed;
        }
        // A drive that is merely unplugged must not cost the saved ticks, so nothing is written
        // until the user acts.
        self.on_disk = OnDisk::of(
            reopened.id,
            &reopened.results,
            Arc::default(),
            reopened.archives.clone(),
        );
        cx.ask(ArchiveCommand::Owe(reopened.archives));
        cx.ask(Delivery::Results {
            results: Box::new(reopened.results),
            judged_under: reopened.judged_under,
        });
        cx.ask(NearCommand::Reopen(Arc::new(reopened.photos)));
    }
}

/// The saved review, without the files that have changed since.
struct Reopened {
    id: i64,
    results: Results,
    judged_under: Arc<Policy>,
    photos: SavedPhotos,
    archives: Arc<[SavedArchive]>,
    changed_files: usize,
    lost_ticks: usize,
}

impl Reopened {
    fn new(
        mut saved: SavedReview,
        settings: &Settings,
        policy: Arc<Policy>,
        job: &Job<Saving>,
    ) -> Result<Self> {
        let changed = scan::changed_since(&saved.findings, &saved.resolved, &job.control);
        let ticks_before = saved.marks.len();
        take_out(&changed, &mut saved);

        let mut findings = saved.findings;
        let stakes = Stakes::of_groups(&findings.groups);
        let preferences = &settings.preferences;
        let chooser =
            workflow::preferred_chooser(&findings, stakes, preferences, &policy, &job.home)?;
        let chooser = workflow::knowing_groups(chooser, &findings);
        let groups = Listed::all(&findings.tree, std::mem::take(&mut findings.groups));

        let mut results = Results::new(findings, chooser);
        results.scanned_at = Time::from_nanos(saved.id).seconds;
        results.set_choices(Arc::new(saved.choices));
        results.add_groups(&groups);
        results.table.sort_by_savings();
        results.marks = Arc::new(saved.marks);
        results.resolved = Arc::new(saved.resolved);
        job.control.check()?;
        Ok(Self {
            id: saved.id,
            changed_files: changed.len(),
            lost_ticks: ticks_before - results.marks.len(),
            results,
            judged_under: policy,
            photos: saved.photos,
            archives: saved.archives.into(),
        })
    }

    /// Where the user's ticks are.
    fn first_screen(&self) -> Screen {
        if !self.results.marks.is_empty() {
            Screen::Files
        } else if !self.photos.groups.is_empty() || !self.archives.is_empty() {
            Screen::Near
        } else {
            Screen::Overview
        }
    }
}

/// The ticks of a group were a choice among all its copies, so none outlives a change to one.
fn take_out(changed: &FileSet, saved: &mut SavedReview) {
    for group in &saved.findings.groups {
        if group.files().iter().any(|&file| changed.contains(file)) {
            saved.marks.set(group.files(), false);
            saved.choices.leftovers_marked.set(group.files(), false);
            saved.choices.extras_marked.set(group.files(), false);
        }
    }
    let changed: Vec<FileId> = changed.iter().collect();
    saved.resolved.set(&changed, true);
}
