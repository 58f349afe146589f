//! Near copies in the window: look-alike photos with their own ticks, and unpacked archives.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::results::keeping;
use super::{Proposal, Subject, Tone, judging, scanning};
use crate::apply::Report;
use crate::error::Result;
use crate::model::{Control, FileId, FileKind, FileSet};
use crate::plan::{Chooser, NearCopy};
use crate::scan;
use crate::similar::photos::{Album, LookAlikes};
use crate::similar::{Strictness, archives};
use crate::store::review::{SavedPhoto, SavedPhotos};
use crate::text;

#[derive(Clone, Copy, Debug)]
pub enum PhotoCommand {
    Look,
    Stop,
    SetStrictness(Strictness),
    Tick(FileId, bool),
    TickAllButBest,
    Clear,
    AskToRemove,
}

#[derive(Clone, Default)]
pub struct Photos {
    pub working: Option<Arc<Control>>,
    /// From a walk of their own, so that they are shown as they are now. Their ids are not those of the table.
    pub found: Option<(Arc<Chooser>, Arc<Album>)>,
    pub groups: Arc<[LookAlikes]>,
    pub ticks: Arc<FileSet>,
    pub strictness: Strictness,
}

impl Photos {
    fn tick(&mut self, command: PhotoCommand) {
        let (Some((chooser, _)), ticks) = (&self.found, Arc::make_mut(&mut self.ticks)) else {
            return;
        };
        let hold = |file| chooser.need(file);
        for files in self
            .groups
            .iter()
            .map(|group| group.versions.iter().map(|version| version.file))
        {
            match command {
                PhotoCommand::Tick(file, is_ticked) if files.clone().any(|other| other == file) => {
                    let may_go = chooser.may_tick_version(file, files, ticks);
                    ticks.set(&[file], is_ticked && may_go);
                }
                PhotoCommand::TickAllButBest => files.enumerate().for_each(|(place, file)| {
                    ticks.set(&[file], place > 0 && hold(file).is_none())
                }),
                _ => {}
            }
        }
    }

    pub(super) fn to_saved(&self) -> SavedPhotos {
        let Some((chooser, _)) = &self.found else {
            return SavedPhotos::default();
        };
        let photo = |file| {
            let (path, stamp) = (chooser.tree().path(file), chooser.tree().file(file).stamp());
            SavedPhoto {
                path,
                stamp,
                is_ticked: self.ticks.contains(file),
            }
        };
        let ticked = self
            .groups
            .iter()
            .filter(|group| group.versions.iter().any(|it| self.ticks.contains(it.file)));
        let groups = ticked
            .map(|group| group.versions.iter().map(|it| photo(it.file)).collect())
            .collect();
        SavedPhotos {
            strictness: self.strictness as u8,
            groups,
        }
    }

    /// A group gets its ticks back only if it has the very same versions, all unchanged. Gives the number lost.
    fn tick_as_saved(&mut self, saved: &SavedPhotos) -> usize {
        let Some((chooser, _)) = &self.found else {
            return 0;
        };
        let (tree, ticks) = (chooser.tree(), Arc::make_mut(&mut self.ticks));
        let by_best: HashMap<_, _> = saved
            .groups
            .iter()
            .filter_map(|it| Some((&it.first()?.path, it)))
            .collect();
        for group in self.groups.iter() {
            let Some(then) = by_best.get(&tree.path(group.versions[0].file)) else {
                continue;
            };
            let pairs = || group.versions.iter().map(|it| it.file).zip(*then);
            let is_same = |(file, then): (FileId, &SavedPhoto)| {
                tree.path(file) == then.path && tree.file(file).stamp() == then.stamp
            };
            if then.len() == group.versions.len() && pairs().all(is_same) {
                let is_free = |file| !chooser.need(file).is_some_and(|hold| hold.is_firm());
                pairs()
                    .for_each(|(file, then)| ticks.set(&[file], then.is_ticked && is_free(file)));
            }
        }
        saved
            .groups
            .iter()
            .flatten()
            .filter(|it| it.is_ticked)
            .count()
            - ticks.len()
    }

    fn ticked(&self, chooser: &Chooser) -> Vec<NearCopy> {
        let tree = chooser.tree();
        let of_group = |group: &LookAlikes| {
            NearCopy::ticked_among(tree, group.versions.iter().map(|it| it.file), &self.ticks)
        };
        self.groups.iter().flat_map(of_group).collect()
    }
}

impl Engine {
    pub fn photo(&mut self, command: PhotoCommand) -> Result<()> {
        let photos = &mut self.review.photos;
        match command {
            PhotoCommand::Look => self.look_at_photos(None, SavedPhotos::default())?,
            PhotoCommand::Stop => photos.working.iter().for_each(|job| job.stop()),
            PhotoCommand::SetStrictness(strictness) => {
                photos.strictness = strictness;
                let found = photos.found.clone();
                self.look_at_photos(found, SavedPhotos::default())?;
            }
            PhotoCommand::Tick(..) => photos.tick(command),
            PhotoCommand::TickAllButBest => {
                if let (Some((chooser, _)), Some(results)) =
                    (&mut photos.found, &self.review.results)
                {
                    *chooser = Arc::new(keeping(Chooser::clone(chooser), &results.kept_paths()));
                }
                photos.tick(command);
            }
            PhotoCommand::Clear => photos.ticks = Arc::default(),
            PhotoCommand::AskToRemove => {
                if let Some((chooser, _)) =
                    photos.found.as_ref().filter(|_| !photos.ticks.is_empty())
                {
                    let subject = Subject::Near {
                        what: "photo",
                        copies: photos.ticked(chooser).into(),
                        chooser: chooser.clone(),
                    };
                    self.ask(subject, Proposal::default(), 0);
                }
            }
        }
        Ok(())
    }

    pub fn reopen_photos(&mut self, saved: SavedPhotos) -> Result<()> {
        if saved.groups.is_empty() {
            return Ok(());
        }
        let levels = <Strictness as clap::ValueEnum>::value_variants();
        self.review.photos.strictness = levels
            .get(usize::from(saved.strictness))
            .copied()
            .unwrap_or_default();
        self.look_at_photos(None, saved)
    }

    pub fn forget_photos(&mut self) {
        self.jobs.cancel(Lane::Photos);
        self.review.photos = Photos {
            strictness: self.review.photos.strictness,
            ..Photos::default()
        };
    }

    /// With `known`, only regroups. Ticks do not outlive that, since each was a choice within its group.
    fn look_at_photos(
        &mut self,
        known: Option<(Arc<Chooser>, Arc<Album>)>,
        saved: SavedPhotos,
    ) -> Result<()> {
        let Some(results) = &self.review.results else {
            return Ok(());
        };
        let roots = results
            .chooser
            .roots()
            .iter()
            .map(|&root| results.tree().dir_path(root))
            .collect();
        let (home, settings, strictness) = (
            self.home.clone(),
            self.review.settings.clone(),
            self.review.photos.strictness,
        );
        let policy = self.review.policy.clone();
        let options = scanning::scan_options(&settings.preferences, roots)?;
        let work = move |job: &Job| {
            let read = || -> Result<_> {
                let findings = scan::list(&options, &home, &job.control)?;
                let stakes = judging::stakes_of_kind(&findings.tree, FileKind::Photo);
                let chooser = scanning::chooser(&findings, stakes, &settings, &policy, &home)?;
                Album::read(&findings, &chooser, &options, &home, &job.control)
                    .map(|album| (Arc::new(chooser), Arc::new(album)))
            };
            let (chooser, album) = known.map_or_else(read, Ok)?;
            let mut groups = album.look_alikes(&chooser, strictness, &job.control)?;
            retain_versions(&mut groups, |file| chooser.tree().path(file).exists());
            Ok((groups, (chooser, album)))
        };
        self.review.photos.ticks = Arc::default();
        self.review.photos.working = Some(self.jobs.start_with_ending(Lane::Photos, work, move |engine, result| {
            let photos = &mut engine.review.photos;
            photos.working = None;
            let (groups, found) = result?;
            (photos.groups, photos.found, photos.ticks) = (groups.into(), Some(found), Arc::default());
            if !saved.groups.is_empty() {
                let lost = photos.tick_as_saved(&saved);
                // As with the table, nothing is written until the user acts: a drive may only be unplugged.
                engine.saved.photo_ticks = photos.ticks.clone();
                if lost > 0 {
                    let (ticks, were) = (text::count(lost, "tick"), text::agree(lost, "was", "were"));
                    engine.tell(Tone::Notice, format!("This is your last review. Some photos have changed or gone since, so {ticks} {were} removed."));
                }
            }
            Ok(())
        }));
        Ok(())
    }

    /// Only once the exact groups are all there.
    pub fn look_at_archives(&mut self) {
        let Some(results) = &mut self.review.results else {
            return;
        };
        let results = results.clone();
        let home = self.home.clone();
        let policy = self.review.policy.clone();
        let work = move |job: &Job| {
            let stakes = judging::stakes_of_kind(results.tree(), FileKind::Archive);
            let judge = crate::workflow::judge(&results.findings, stakes, &policy, &home);
            let chooser = results.binding_chooser().with_judge(judge);
            Ok(archives::find(&chooser, &results.resolved, &job.control)?)
        };
        self.jobs.start(Lane::Archives, work, |engine, archives| {
            engine
                .review
                .results
                .iter_mut()
                .zip([archives])
                .for_each(|(results, archives)| results.archives = Arc::new(archives));
            Ok(())
        });
    }

    pub fn ask_about_archive(&mut self, archive: FileId) {
        let Some(results) = &self.review.results else {
            return;
        };
        if results.binding_chooser().need(archive) == Some(crate::judge::Need::Chosen) {
            return self.tell(
                Tone::Notice,
                "You chose to keep that archive, under All files.",
            );
        }
        let unpacked = results
            .archives
            .unpacked
            .iter()
            .filter(|it| it.archive == archive);
        let copies = unpacked
            .map(|it| NearCopy {
                file: archive,
                stamp: it.stamp,
                keepers: it.keepers.clone(),
            })
            .collect();
        self.ask(
            Subject::Near {
                what: "archive",
                copies,
                chooser: results.chooser.clone(),
            },
            Proposal::default(),
            0,
        );
    }

    /// Takes what a run has moved or replaced out of the near copies. After an undo they are looked for afresh.
    pub fn note_near_outcomes(&mut self, report: &Report, was_undo: bool) {
        let done: HashSet<&Path> = report
            .outcomes
            .iter()
            .filter(|it| it.result.is_ok())
            .map(|it| it.path.as_path())
            .collect();
        let photos = &mut self.review.photos;
        match &photos.found {
            Some(_) if was_undo => self.forget_photos(),
            Some((chooser, _)) => {
                let mut groups = photos.groups.to_vec();
                retain_versions(&mut groups, |file| {
                    !done.contains(&*chooser.tree().path(file))
                });
                (photos.groups, photos.ticks) = (groups.into(), Arc::default());
            }
            None => {}
        }
        let Some(results) = &mut self.review.results else {
            return;
        };
        let (tree, archives) = (
            results.findings.tree.clone(),
            Arc::make_mut(&mut results.archives),
        );
        archives
            .unpacked
            .retain(|it| !done.contains(&*tree.path(it.archive)));
        if was_undo
            || archives
                .unpacked
                .iter()
                .any(|it| it.keepers.iter().any(|keeper| done.contains(&*keeper.path)))
        {
            self.look_at_archives();
        }
    }
}

/// The others were only compared with the best version, so a group does not outlive it.
fn retain_versions(groups: &mut Vec<LookAlikes>, is_there: impl Fn(FileId) -> bool) {
    groups.retain_mut(|group| {
        let has_best = is_there(group.versions[0].file);
        group.versions.retain(|version| is_there(version.file));
        has_best && group.versions.len() > 1
    });
}
