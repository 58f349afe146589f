//! Near copies for both faces: the walk that finds them, which of them may go, and what stays for each.

use std::path::PathBuf;
use std::sync::Arc;

use super::choosing::chooser_for;
use super::preferences::keep_rules;
use crate::content::ffmpeg::Ffmpeg;
use crate::error::Result;
use crate::judge::{Need, Stakes};
use crate::model::{Control, FileId, FileKind, FileSet, Findings, Tree};
use crate::plan::{Baggage, Chooser, NearCopy, Policy, Seen};
use crate::platform::Home;
use crate::scan::{self, ScanOptions};
use crate::similar::{self, Library, MediaKind, Relation, Standing, Version, Versions};
use crate::store::settings::Preferences;

/// The files as they are now. One walk serves every medium.
pub struct Survey {
    pub findings: Findings,
    pub chooser: Chooser,
    media: Vec<FileId>,
    options: ScanOptions,
}

impl Survey {
    pub(crate) fn take(
        options: ScanOptions,
        policy: &Policy,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let findings = scan::list(&options, home, control)?;
        Self::of(findings, None, options, policy, home, control)
    }

    /// Of a walk that has just been made with these options. `known` is a chooser for its tree, which
    /// will do if there are no media to judge.
    pub(crate) fn of(
        findings: Findings,
        known: Option<Chooser>,
        options: ScanOptions,
        policy: &Policy,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let media = similar::media_in(&findings.tree);
        let chooser = match known {
            Some(known) if media.is_empty() => known,
            _ => {
                // A walk finds no groups, yet a page or a playlist may name any file.
                let stakes = Stakes::of(findings.tree.file_ids());
                chooser_for(&findings, stakes, policy, home, control)?
            }
        };
        Ok(Self {
            findings,
            chooser,
            media,
            options,
        })
    }

    /// With the saved keep rules.
    pub(crate) fn preferring(self, preferences: &Preferences, home: &Home) -> Self {
        let chooser = self.chooser.with_rules(keep_rules(preferences, home));
        Self { chooser, ..self }
    }

    /// Without any, ffmpeg need not be started.
    pub(crate) fn has_recordings(&self) -> bool {
        let tree = self.chooser.tree();
        let mut kinds = self
            .media
            .iter()
            .map(|&file| FileKind::of(tree.name_bytes(file)));
        kinds.any(|kind| matches!(kind, FileKind::Audio | FileKind::Video))
    }

    pub(crate) fn read(
        &self,
        kind: MediaKind,
        ffmpeg: Option<&Ffmpeg>,
        home: &Home,
        control: &Control,
    ) -> Result<Library> {
        Library::read(
            kind,
            (&self.findings, &self.media),
            &self.chooser,
            &self.options,
            ffmpeg,
            home,
            control,
        )
    }
}

/// Which versions are ticked for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taking {
    Spare,
    /// Also those that are spare once what only they hold is saved beside the better version.
    SavingNotes,
}

impl Taking {
    /// A version is only spare while the one that it is of stays, so none whose better is `ticked`.
    pub(crate) fn among<'a>(
        self,
        group: &'a Versions,
        chooser: &'a Chooser,
        ticked: &'a FileSet,
    ) -> impl Iterator<Item = FileId> + 'a {
        let is_taken = move |version: &&Version| {
            let is_spare = match version.standing {
                Standing::Spare => true,
                Standing::SpareOnceSaved => self == Self::SavingNotes,
                Standing::Stays => false,
            };
            let need = chooser.need(version.file);
            let is_held = need.is_some_and(|need| need.is_firm() || need == Need::Chosen);
            is_spare && !is_held && !ticked.contains(version.of)
        };
        let taken = group.versions.iter().filter(is_taken);
        taken.map(|version| version.file)
    }

    pub(crate) fn all<'a>(
        self,
        groups: impl IntoIterator<Item = &'a Versions>,
        chooser: &Chooser,
    ) -> FileSet {
        let none = FileSet::default();
        let taken = groups
            .into_iter()
            .flat_map(|it| self.among(it, chooser, &none));
        taken.collect()
    }
}

/// The versions that the user has said are wanted. That holds also once their group has gained another.
pub(crate) fn kept_versions<'a>(
    tree: &Tree,
    groups: impl IntoIterator<Item = &'a Versions>,
    policy: &Policy,
) -> Vec<PathBuf> {
    let versions = groups.into_iter().flat_map(|group| &group.versions);
    let kept = versions.filter(|version| policy.keeps_version(tree, version.file));
    kept.map(|version| tree.path(version.file)).collect()
}

/// What stays in the place of `version`: the one that it is of, or else the best that is left of that
/// same shot or edit, or else of the group. A damaged file stands in for no whole one.
pub(crate) fn keeper_of<'a>(
    version: &Version,
    group: &'a Versions,
    ticked: &FileSet,
) -> Option<&'a Version> {
    let staying = || {
        group.versions.iter().filter(|other| {
            other.file != version.file
                && !ticked.contains(other.file)
                && (other.relation != Relation::Damaged || version.relation == Relation::Damaged)
        })
    };
    let source = match version.relation {
        Relation::Lesser(_) => version.of,
        _ => version.file,
    };
    let is_of_source =
        |it: &&Version| it.of == source && matches!(it.relation, Relation::Lesser(_));
    staying()
        .find(|other| other.file == source)
        .or_else(|| staying().find(is_of_source))
        .or_else(|| staying().find(|other| other.file == version.of))
        .or_else(|| staying().next())
}

/// The ticked versions, each with its keeper. One that would have none stays.
pub(crate) fn near_copies<'a>(
    tree: &Tree,
    groups: impl IntoIterator<Item = &'a Versions>,
    ticked: &FileSet,
) -> Vec<NearCopy> {
    let mut copies = Vec::new();
    for group in groups {
        for version in group.versions.iter().filter(|it| ticked.contains(it.file)) {
            let Some(keeper) = keeper_of(version, group, ticked) else {
                continue;
            };
            // What it holds was only weighed against the version that it is of.
            let baggage = match &version.holding.baggage {
                Some(baggage) if keeper.file == version.of => baggage.clone(),
                _ => Baggage::default(),
            };
            copies.push(NearCopy {
                file: version.file,
                stamp: tree.file(version.file).stamp(),
                keepers: Arc::new([Seen {
                    path: tree.path(keeper.file),
                    stamp: tree.file(keeper.file).stamp(),
                }]),
                baggage,
                last_look: version.last_look.clone(),
            });
        }
    }
    copies
}
