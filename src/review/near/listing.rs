//! Which groups are listed, in which order, and what they add up to.

use std::sync::Arc;

use regex::bytes::Regex;

use super::{Medium, Near, files_of};
use crate::messages::local_time;
use crate::model::{FileSet, Tally, Tree};
use crate::plan::{Chooser, Policy};
use crate::report::similar::{is_damaged, taken};
use crate::review::arrangement::{Arrangement, Only, Sortable};
use crate::review::part::Context;
use crate::similar::{Facts, MediaKind, Relation, Standing, Version, Versions};
use crate::workflow::{self, Taking};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Medium(MediaKind),
    Archives,
}

impl Default for Tab {
    fn default() -> Self {
        Self::Medium(MediaKind::default())
    }
}

impl Tab {
    pub(crate) fn all() -> Vec<Self> {
        let media = MediaKind::ALL.map(Self::Medium);
        media.into_iter().chain([Self::Archives]).collect()
    }

    /// The next one or the one before, going round at the ends.
    pub(crate) fn neighbour(self, is_next: bool) -> Self {
        let mut tabs = Self::all();
        if !is_next {
            tabs.reverse();
        }
        let mut later = tabs.iter().skip_while(|&&tab| tab != self);
        *later.nth(1).unwrap_or(&tabs[0])
    }

    /// Those that can find something here.
    pub(crate) fn filters(self) -> &'static [Only] {
        use Only::{Any, Damaged, Edits, Excerpts, HoldingMore, Lesser, Shots};
        match self {
            Self::Medium(MediaKind::Photos) => &[Any, Lesser, HoldingMore, Edits, Shots, Damaged],
            Self::Medium(_) => &[Any, Lesser, HoldingMore, Excerpts, Damaged],
            Self::Archives => &[Any],
        }
    }
}

#[derive(Default)]
pub(crate) struct Listing {
    pub groups: Vec<Arc<Versions>>,
    /// What "tick the lesser versions" takes of them.
    pub spare: Tally,
    /// What it takes besides, if their notes are saved.
    pub spare_once_saved: Tally,
    /// Of all the tab's groups, listed or not.
    pub(super) files: FileSet,
}

/// Of one medium, whatever the filter.
pub(crate) struct Totals {
    pub kind: MediaKind,
    pub open_groups: usize,
    pub kept_groups: usize,
    pub spare: FileSet,
}

impl Near {
    /// Brings all that follows from the groups and the user's choices up to date.
    pub(super) fn arrange(&mut self, cx: &Context<Self>) {
        let Some(survey) = self.survey.clone() else {
            return;
        };
        let policy = &cx.common.policy;
        let tree = survey.chooser.tree();
        let mut kept = cx.results.map(|it| it.kept_paths()).unwrap_or_default();
        let groups = self.groups().map(|group| &**group);
        kept.extend(workflow::kept_versions(tree, groups, policy));
        self.chooser = Arc::new(workflow::keeping(survey.chooser.clone(), &kept));

        let mut totals = Vec::new();
        let mut listing = Listing::default();
        let mut all_kept = Vec::new();
        self.on_other_cards = Arc::new(self.spare_on_cards(cx));
        for medium in &self.media {
            let (kept, mut open) = split_kept(medium, tree, policy);
            for group in &mut open {
                leave_out(group, &self.on_other_cards);
            }
            totals.push(Totals {
                kind: medium.kind,
                open_groups: open.len(),
                kept_groups: kept.len(),
                spare: Taking::Spare.all(open.iter().map(|group| &**group), &self.chooser),
            });
            all_kept.extend(kept.iter().cloned());
            if Tab::Medium(medium.kind) == self.tab {
                self.arrangement.shows_kept &= !kept.is_empty();
                let groups = if self.arrangement.shows_kept {
                    kept
                } else {
                    open
                };
                listing = Listing::new(groups, medium, &self.arrangement, &self.chooser);
            }
        }
        self.totals = totals.into();
        self.listing = Arc::new(listing);
        // Not a step that can be undone, as no tick may hide in a group that is kept.
        let kept_files: Vec<_> = all_kept.iter().flat_map(|it| files_of(it)).collect();
        if kept_files
            .iter()
            .any(|&file| self.ticks.files.contains(file))
        {
            let mut ticks = FileSet::clone(&self.ticks.files);
            ticks.set(&kept_files, false);
            self.ticks.start_from(ticks);
        }
    }

    /// A file is on one card only, and the screen counts what its card does.
    fn spare_on_cards(&self, cx: &Context<Self>) -> FileSet {
        let Some((results, overview)) = cx.results.and_then(|it| Some((it, it.overview.as_ref()?)))
        else {
            return FileSet::default();
        };
        let spare = Taking::SavingNotes.all(self.groups().map(|it| &**it), &self.chooser);
        let paths: Vec<_> = spare
            .iter()
            .map(|file| self.chooser.tree().path(file))
            .collect();
        let scanned = results
            .tree()
            .find_files(paths.iter().map(|path| path.as_path()));
        let mut on_cards = FileSet::default();
        for (file, scanned) in spare.iter().zip(scanned) {
            on_cards.set(
                &[file],
                scanned.is_some_and(|it| overview.cards.files.contains(it)),
            );
        }
        on_cards
    }
}

fn leave_out(group: &mut Arc<Versions>, files: &FileSet) {
    for at in 0..group.versions.len() {
        if files.contains(group.versions[at].file) {
            Arc::make_mut(group).versions[at].standing = Standing::Stays;
        }
    }
}

/// The groups of which all are kept, and the others.
fn split_kept(
    medium: &Medium,
    tree: &Tree,
    policy: &Policy,
) -> (Vec<Arc<Versions>>, Vec<Arc<Versions>>) {
    let groups = medium.groups.iter().cloned();
    groups.partition(|group| files_of(group).all(|file| policy.keeps_version(tree, file)))
}

impl Listing {
    fn new(
        mut groups: Vec<Arc<Versions>>,
        medium: &Medium,
        arrangement: &Arrangement,
        chooser: &Chooser,
    ) -> Self {
        let tree = chooser.tree();
        let words = arrangement.words();
        groups.retain(|group| {
            let versions = || group.versions.iter();
            versions().any(|version| arrangement.only.admits(version))
                && words
                    .iter()
                    .all(|word| versions().any(|it| has_word(it, word, tree)))
        });
        let none = FileSet::default();
        let tally = |taking: Taking, group: &Versions| -> Tally {
            let taken = taking.among(group, chooser, &none);
            taken
                .map(|file| Tally::file(tree.freeable_alone(file)))
                .sum()
        };
        arrangement.sort(&mut groups, tree, |group| {
            let best = &group.versions[0];
            Sortable {
                file: best.file,
                spare_bytes: tally(Taking::SavingNotes, group).bytes,
                date: taken(&best.facts)
                    .or_else(|| local_time(tree.file(best.file).modified().seconds)),
            }
        });
        let sum = |taking| {
            groups
                .iter()
                .map(|group| tally(taking, group))
                .sum::<Tally>()
        };
        let spare = sum(Taking::Spare);
        let all = sum(Taking::SavingNotes);
        Self {
            spare,
            spare_once_saved: Tally {
                files: all.files - spare.files,
                bytes: all.bytes - spare.bytes,
            },
            files: medium.groups.iter().flat_map(|it| files_of(it)).collect(),
            groups,
        }
    }
}

impl Only {
    fn admits(self, version: &Version) -> bool {
        match self {
            Self::Any => true,
            Self::Lesser => matches!(version.relation, Relation::Lesser(_)),
            Self::HoldingMore => !version.holding.only_here.is_empty(),
            Self::Edits => matches!(version.relation, Relation::Edit(_)),
            Self::Shots => version.relation == Relation::OtherShot,
            Self::Excerpts => version.relation == Relation::Excerpt,
            Self::Damaged => is_damaged(version),
        }
    }
}

fn has_word(version: &Version, word: &Regex, tree: &Tree) -> bool {
    let written = match &version.facts {
        Facts::Photo(photo) => vec![&photo.notes.caption, &photo.notes.camera],
        Facts::Song(song) => vec![&song.title, &song.artist, &song.album],
        Facts::Video(video) => vec![&video.title],
    };
    word.is_match(tree.path(version.file).as_os_str().as_encoded_bytes())
        || written
            .into_iter()
            .flatten()
            .any(|it| word.is_match(it.as_bytes()))
}
