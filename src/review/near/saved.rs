//! The ticks by path, as they go into the saved review and from one walk to the next.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Near, files_of};
use crate::messages::t;
use crate::model::FileSet;
use crate::review::common::Tone;
use crate::review::part::Context;
use crate::similar::Strictness;
use crate::store::review::{SavedPhoto, SavedPhotos};

/// A saved review has a strictness as its place here.
const SAVED_LEVELS: [Strictness; 3] = [Strictness::Strict, Strictness::Normal, Strictness::Loose];

impl Near {
    pub(in crate::review) fn is_owed_ticks(&self) -> bool {
        !self.owed.groups.is_empty()
    }

    pub(in crate::review) fn is_found(&self) -> bool {
        self.survey.is_some()
    }

    /// Reopened ticks do not count until the user acts, as a drive may only be unplugged.
    pub(in crate::review) fn has_other_ticks_than(&self, saved: &Arc<FileSet>) -> bool {
        let ticks = &self.ticks.files;
        self.is_found() && !Arc::ptr_eq(ticks, saved) && !Arc::ptr_eq(ticks, &self.reopened_ticks)
    }

    pub(in crate::review) fn to_saved(&self) -> SavedPhotos {
        let tree = self.chooser.tree();
        let ticks = &self.ticks.files;
        let saved = |file| SavedPhoto {
            path: tree.path(file),
            stamp: tree.file(file).stamp(),
            is_ticked: ticks.contains(file),
        };
        let mut groups = self.owed.groups.clone();
        for group in self.groups() {
            if files_of(group).any(|file| ticks.contains(file)) {
                groups.push(files_of(group).map(saved).collect());
            }
        }
        SavedPhotos {
            strictness: self.strictness as u8,
            groups,
        }
    }

    pub(super) fn owe(&mut self, saved: Arc<SavedPhotos>) {
        if !saved.groups.is_empty() {
            let level = SAVED_LEVELS.get(usize::from(saved.strictness));
            self.strictness = level.copied().unwrap_or_default();
            self.owed = saved;
        }
    }

    /// A group gets its ticks back only if it still has all its versions, unchanged. The others stay owed.
    pub(super) fn reopen_ticks(&mut self) {
        let tree = self.chooser.tree();
        let mut versions = HashMap::new();
        for (at, group) in self.groups().enumerate() {
            versions.extend(files_of(group).map(|file| (tree.path(file), (at, file))));
        }
        let unchanged = |then: &SavedPhoto| {
            let &(group, file) = versions.get(&then.path)?;
            (tree.file(file).stamp() == then.stamp).then_some((group, file))
        };
        let mut ticks = FileSet::default();
        Arc::make_mut(&mut self.owed).groups.retain(|then| {
            let now: Option<Vec<_>> = then.iter().map(unchanged).collect();
            let Some(now) = now.filter(|now| now.iter().all(|it| it.0 == now[0].0)) else {
                return true;
            };
            for (&(_, file), then) in now.iter().zip(then) {
                ticks.set(&[file], then.is_ticked && !self.chooser.forbids_name(file));
            }
            false
        });
        self.ticks.start_from(ticks);
    }

    pub(super) fn give_up_owed(&mut self, says_so: bool, cx: &mut Context<Self>) {
        let owed = std::mem::take(&mut self.owed);
        let lost = owed
            .groups
            .iter()
            .flatten()
            .filter(|it| it.is_ticked)
            .count();
        if says_so && lost > 0 {
            cx.common.tell(Tone::Notice, move || {
                t!("new-photo-ticks-lost", ticks = lost)
            });
        }
    }
}
