//! Turning thousands of groups into a few decisions.
//!
//! A folder is only suggested for removal where the keep rules would remove most of it anyway. Those rules keep a
//! copy of everything, so two folders that vouch for each other are never both suggested.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::{Analysis, FolderOverlap};
use crate::judge::names;
use crate::model::{DirId, FileSet, Tally, Zone};
use crate::plan::{Marking, Matching};

const MOST_DECISIONS: usize = 40;
/// Each of these costs a pass over the groups.
const MOST_OF_A_MARKING: usize = 5;

#[derive(Clone, Debug)]
pub enum Decision {
    /// Most or all of it exists elsewhere.
    Retire(FolderOverlap),
    /// The most natural one to keep comes first, and removing the others frees so much.
    Identical {
        dirs: Vec<DirId>,
        files_each: u64,
        frees: u64,
        has_unseen: bool,
    },
    /// The marking would tick so many files, which give back so much.
    Mark(Marking, Tally),
    /// Repositories that are much alike, and are left alone.
    Projects([DirId; 2]),
}

impl Decision {
    pub fn bytes(&self) -> u64 {
        match self {
            Self::Retire(overlap) => overlap.elsewhere(),
            Self::Identical { frees, .. } => *frees,
            Self::Mark(_, tally) => tally.bytes,
            Self::Projects(_) => 0,
        }
    }
}

impl Analysis<'_> {
    /// `extras` is what `marks` come to in and below each folder.
    pub(super) fn decisions(
        &self,
        marks: &FileSet,
        extras: &[Tally],
        matching: Matching,
    ) -> Vec<Decision> {
        let (tree, chooser) = (self.tree, self.chooser);
        let is_free = |dir: DirId| {
            tree.dir(dir).zone == Zone::Plain && !chooser.judge().is_standard_folder(dir)
        };
        let is_retirable = |dir: DirId| {
            // A backup may be full of projects, in which nothing is marked.
            let (going, total) = (extras[dir.index()], self.total[dir.index()]);
            let is_spare = going.files > 0
                && (going.bytes * 2 >= total.bytes || chooser.judge().is_backup(dir));
            is_free(dir)
                && !chooser.guards().protects(dir)
                && is_spare
                && self.is_share(dir, self.elsewhere(dir), 2)
        };
        let mut retirable = self.topmost(is_retirable);
        let mut sets = self.telling_sets(&retirable);
        sets.iter_mut()
            .for_each(|set| set.retain(|&dir| tree.dir(dir).zone == Zone::Plain));
        sets.retain(|set| set.len() > 1 && set.iter().any(|dir| extras[dir.index()].files > 0));
        let in_sets: HashSet<DirId> = sets.iter().flatten().copied().collect();
        retirable.retain(|dir| !in_sets.contains(dir));
        retirable.sort_by_key(|&dir| Reverse(self.elsewhere(dir).bytes));

        let retire = retirable
            .iter()
            .take(MOST_DECISIONS)
            .map(|&dir| Decision::Retire(self.overlap(dir, None)));
        let freeable = if sets.is_empty() {
            Vec::new()
        } else {
            self.freeable()
        };
        let identical = sets.into_iter().map(|mut dirs| {
            dirs.sort_by_cached_key(|&dir| chooser.folder_preference(dir));
            let has_unseen = dirs.iter().any(|dir| self.unseen[dir.index()] > 0);
            let frees = dirs[1..]
                .iter()
                .map(|dir| freeable[dir.index()].bytes)
                .sum();
            Decision::Identical {
                files_each: self.total[dirs[0].index()].files,
                frees,
                dirs,
                has_unseen,
            }
        });
        let mut decisions: Vec<_> = retire
            .chain(identical)
            .chain(self.markings(marks, extras, matching))
            .collect();
        // Keeping a folder removes the same files as the other decisions do, seen from the other side.
        decisions.sort_by_key(|it| {
            (
                matches!(it, Decision::Mark(Marking::CopiesOf(_), _)),
                Reverse(it.bytes()),
            )
        });
        let others =
            decisions.partition_point(|it| !matches!(it, Decision::Mark(Marking::CopiesOf(_), _)));
        decisions.drain(others.min(MOST_DECISIONS)..others);
        decisions.extend(self.projects());
        decisions
    }

    /// What removing the copies in each folder gives back: nothing for one that has a name outside it.
    fn freeable(&self) -> Vec<Tally> {
        let (tree, mut freeable) = (self.tree, vec![Tally::default(); self.tree.dirs.len()]);
        for replica in self.groups.iter().flat_map(|group| group.replicas(tree)) {
            let mut dirs = replica.names().iter().map(|&name| tree.dir_of(name));
            if let Some(common) = dirs.try_fold(tree.dir_of(replica.first()), |a, b| {
                tree.common_ancestor(a, b)
            }) {
                freeable[common.index()] += Tally::file(replica.freeable(tree));
            }
        }
        tree.roll_up(&mut freeable);
        freeable
    }

    fn markings(&self, marks: &FileSet, extras: &[Tally], matching: Matching) -> Vec<Decision> {
        let (tree, chooser) = (self.tree, self.chooser);
        let largest = |mut dirs: Vec<(DirId, u64)>| {
            dirs.sort_by_key(|&(dir, bytes)| (Reverse(bytes), dir));
            dirs.into_iter()
                .filter(|&(_, bytes)| bytes > 0)
                .take(MOST_OF_A_MARKING)
                .map(|(dir, _)| dir)
        };
        let mut numbered = HashMap::<DirId, u64>::default();
        for file in marks
            .iter()
            .filter(|&file| names::is_copy_name(tree.name_bytes(file)))
        {
            *numbered.entry(tree.dir_of(file)).or_default() += tree.file(file).size;
        }
        // The folders that people know by name: those they chose, and those directly in them.
        let near_top = || {
            chooser
                .roots()
                .iter()
                .flat_map(|&root| std::iter::once(root).chain(tree.children(root)))
        };
        let is_keeping = |dir: &DirId| {
            extras[dir.index()].files * 2 < self.elsewhere(*dir).files
                && tree.dir(*dir).zone == Zone::Plain
        };
        let keeping = near_top()
            .filter(is_keeping)
            .map(|dir| (dir, self.elsewhere(dir).bytes))
            .collect();
        let is_cluttered = |dir: &DirId| {
            chooser.judge().is_standard_folder(*dir)
                && !is_keeping(dir)
                && self.elsewhere(*dir).files > 0
        };
        let cluttered = near_top()
            .filter(is_cluttered)
            .map(|dir| (dir, extras[dir.index()].bytes))
            .collect();

        let markings = largest(numbered.into_iter().collect()).map(Marking::Numbered);
        let markings = markings
            .chain(largest(keeping).map(Marking::CopiesOf))
            .chain(largest(cluttered).map(Marking::Inside));
        let mut decided: Vec<(Marking, Tally, FileSet)> = Vec::new();
        for marking in markings {
            let (Marking::Numbered(dir) | Marking::CopiesOf(dir) | Marking::Inside(dir)) = marking
            else {
                continue;
            };
            let touches = |at: &usize| {
                self.ends[*at][0].0 < tree.file_range(dir).end
                    && self.ends[*at][1].0 >= tree.file_range(dir).start
            };
            let groups = || {
                (0..self.groups.len())
                    .filter(touches)
                    .map(|at| self.groups[at])
            };
            let mut ticked = FileSet::default();
            marking.apply(chooser, matching, groups(), &mut ticked);
            let going = groups()
                .flat_map(|group| group.replicas(tree))
                .filter(|it| ticked.contains(it.first()));
            let tally: Tally = going
                .map(|it| Tally {
                    files: it.names().len() as u64,
                    bytes: it.freeable(tree),
                })
                .sum();
            // The same files under a second heading would be no new decision.
            let is_repeat = matches!(marking, Marking::Inside(_))
                && decided
                    .iter()
                    .any(|(.., other)| other.iter().eq(ticked.iter()));
            if tally.files > 0 && !is_repeat {
                decided.push((marking, tally, ticked));
            }
        }
        decided
            .into_iter()
            .map(|(marking, tally, _)| Decision::Mark(marking, tally))
            .collect()
    }

    fn projects(&self) -> Vec<Decision> {
        const MOST_PAIRS: usize = 3;
        let is_project =
            |dir: DirId| self.tree.dir(dir).is_unit && self.tree.dir(dir).zone == Zone::WorkTree;
        let mut alike =
            self.topmost(|dir| is_project(dir) && self.is_share(dir, self.elsewhere(dir), 2));
        alike.sort_by_key(|&dir| Reverse(self.elsewhere(dir).bytes));
        let mut pairs = Vec::new();
        for dir in alike.into_iter().take(4 * MOST_PAIRS) {
            let other = self
                .overlap(dir, None)
                .copies_in
                .iter()
                .find_map(|&(place, _)| {
                    self.tree.ancestors(place).find(|&above| is_project(above))
                });
            pairs.extend(
                other
                    .map(|other| [dir.min(other), dir.max(other)])
                    .filter(|pair| pair[0] != pair[1] && !pairs.contains(pair)),
            );
        }
        pairs
            .into_iter()
            .take(MOST_PAIRS)
            .map(Decision::Projects)
            .collect()
    }
}
