//! A scan's groups as they stand now, with the marks on them and what follows from both.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::marking::MarkHistory;
use super::table::Table;
use crate::folders::{Overview, Rulings};
use crate::model::{
    DirId, FileId, FileKind, FileSet, Findings, Group, Matching, Tally, Tree, short_id_lengths,
};
use crate::plan::{Chooser, Policy, Reason};
use crate::similar::archives::Archives;
use crate::store::review::Choices;
use crate::store::settings::Settings;

/// A group with what its rows show, worked out once so that drawing a row never goes through its members.
#[derive(Clone, Debug)]
pub struct Listed {
    pub group: Group,
    /// Its turn among the proven groups.
    pub(super) arrival: u32,
    pub copies: u32,
    pub size: u64,
    pub kind: FileKind,
    /// The folder that holds all its files, and how many folders at the end of their paths they share as well.
    pub common_folder: Option<DirId>,
    pub common_tail: u16,
}

impl Listed {
    pub fn new(tree: &Tree, group: Group, arrival: u32) -> Self {
        let first = tree.dir_of(group.files()[0]);
        let dirs = || group.files().iter().map(|&file| tree.dir_of(file));
        let common_folder = dirs().try_fold(first, |common, dir| tree.common_ancestor(common, dir));
        let names_up = |dir| {
            tree.ancestors(dir)
                .take_while(|&above| Some(above) != common_folder)
                .map(|above| &tree.dir(above).name)
        };
        let shared_tail = |dir| {
            names_up(first)
                .zip(names_up(dir))
                .take_while(|(a, b)| a == b)
                .count() as u16
        };
        Self {
            copies: group.replicas(tree).count() as u32,
            size: group.size(tree),
            kind: FileKind::of(tree.name_bytes(group.files()[0])),
            common_tail: dirs().skip(1).map(shared_tail).min().unwrap_or_default(),
            common_folder,
            arrival,
            group,
        }
    }

    /// Stands for the group in a set of files.
    pub fn key(&self) -> FileId {
        self.group.files()[0]
    }
}

/// What the marks make of one group.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ticked {
    /// Set once something is ticked.
    pub keeper: Option<(FileId, Reason)>,
    pub unticked: u32,
    pub ticked: Tally,
}

/// Which derived parts are out of date. Each makes the later ones so too.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stale {
    #[default]
    Nothing,
    Verdicts,
    Groups,
}

#[derive(Clone)]
pub struct Results {
    /// Its groups are in `proven` instead.
    pub findings: Arc<Findings>,
    pub chooser: Arc<Chooser>,
    pub(super) proven: Arc<Vec<Arc<Listed>>>,
    /// Files that a run has dealt with. Undo brings them back.
    pub(super) resolved: Arc<FileSet>,
    /// The groups that are left; the next two go by the same positions.
    pub groups: Arc<Vec<Arc<Listed>>>,
    pub verdicts: Arc<Vec<Ticked>>,
    id_lengths: Arc<Vec<u8>>,
    pub marks: Arc<FileSet>,
    pub choices: Arc<Choices>,
    pub mark_history: MarkHistory,
    /// Worked out in the background, so for a moment they may be those of earlier ticks.
    pub rulings: Arc<Rulings>,
    /// Why a run left a file as it was.
    pub skips: Arc<HashMap<FileId, String>>,
    pub table: Table,
    /// None until the scan is over and the folders are analysed.
    pub overview: Option<Arc<Overview>>,
    pub(super) needs_overview: bool,
    pub archives: Arc<Archives>,
    /// How many groups are hidden because their copies are wanted.
    pub intentional: usize,
    pub ticked: Tally,
    /// The user has begun to review, so nothing may move by itself any more.
    pub(super) is_touched: bool,
    pub(super) stale: Stale,
}

/// Carries chosen keepers over to the chooser of another walk, whose files have other ids.
pub(super) fn keeping(chooser: Chooser, kept: &[PathBuf]) -> Chooser {
    let files = chooser.tree().find_files(kept.iter().map(PathBuf::as_path));
    chooser.with_kept(Arc::new(files.into_iter().flatten().collect()))
}

impl Results {
    pub(super) fn new(findings: Findings, chooser: Chooser) -> Self {
        Self {
            findings: Arc::new(findings),
            chooser: Arc::new(chooser),
            proven: Arc::default(),
            resolved: Arc::default(),
            groups: Arc::default(),
            verdicts: Arc::default(),
            id_lengths: Arc::default(),
            marks: Arc::default(),
            choices: Arc::default(),
            rulings: Arc::default(),
            mark_history: MarkHistory::default(),
            skips: Arc::default(),
            table: Table::default(),
            overview: None,
            needs_overview: true,
            archives: Arc::default(),
            intentional: 0,
            ticked: Tally::default(),
            is_touched: false,
            stale: Stale::Groups,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.findings.tree
    }

    pub fn short_id(&self, group: usize) -> String {
        format!(
            "{:.*}",
            usize::from(self.id_lengths[group]),
            self.groups[group].group.digest
        )
    }

    pub(super) fn plain_groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().map(|listed| &listed.group)
    }

    /// With one folder there is nothing to match across.
    pub(super) fn matching(&self, settings: &Settings) -> Matching {
        if self.chooser.roots().len() > 1 {
            settings.preferences.matching
        } else {
            Matching::Anywhere
        }
    }

    /// Also holds the copies that are keepers only because the user ticked the natural ones.
    pub(super) fn binding_chooser(&self) -> Chooser {
        Chooser::clone(&self.chooser).with_kept(Arc::new(self.chosen_keepers()))
    }

    fn chosen_keepers(&self) -> FileSet {
        let mut kept = self.choices.kept.clone();
        for ticked in self.verdicts.iter() {
            if let Some((keeper, Reason::OnlyOneLeft)) = ticked.keeper {
                kept.set(&[keeper], true);
            }
        }
        kept
    }

    pub(super) fn kept_paths(&self) -> Vec<PathBuf> {
        self.chosen_keepers()
            .iter()
            .map(|file| self.tree().path(file))
            .collect()
    }

    pub(super) fn outdate(&mut self, stale: Stale) {
        self.stale = self.stale.max(stale);
    }

    pub(super) fn add_groups(&mut self, groups: &[Arc<Listed>]) {
        Arc::make_mut(&mut self.proven).extend_from_slice(groups);
        self.outdate(Stale::Groups);
    }

    pub(super) fn finish(&mut self, findings: Findings, in_tree_order: Option<Vec<Arc<Listed>>>) {
        self.findings = Arc::new(findings);
        if let Some(groups) = in_tree_order {
            self.proven = Arc::new(groups);
            self.outdate(Stale::Groups);
        }
        if !self.is_touched {
            self.table.sort_by_savings();
        }
    }

    /// What has just become protected loses its tick.
    pub(super) fn set_chooser(&mut self, chooser: Chooser) {
        (self.chooser, self.needs_overview) = (Arc::new(chooser), true);
        self.outdate(Stale::Verdicts);
    }

    pub(super) fn set_resolved<'a>(
        &mut self,
        paths: impl Iterator<Item = &'a Path>,
        is_resolved: bool,
    ) {
        let files: Vec<FileId> = self
            .tree()
            .find_files(paths)
            .into_iter()
            .flatten()
            .collect();
        Arc::make_mut(&mut self.resolved).set(&files, is_resolved);
        Arc::make_mut(&mut self.marks).set(&files, false);
        Arc::make_mut(&mut self.choices).forget(&files);
        self.mark_history = MarkHistory::default();
        self.outdate(Stale::Groups);
    }

    pub(super) fn refresh(&mut self, settings: &Settings, policy: &Policy) {
        let stale = std::mem::take(&mut self.stale);
        if stale == Stale::Groups {
            self.list_groups(settings, policy);
        }
        if stale >= Stale::Verdicts {
            self.count_ticks();
            self.needs_overview = true;
        }
        self.refresh_table(stale);
    }

    fn list_groups(&mut self, settings: &Settings, policy: &Policy) {
        let (tree, resolved) = (self.tree(), &*self.resolved);
        let any_resolved = !resolved.is_empty();
        let left = |listed: &Arc<Listed>| {
            if !any_resolved
                || !listed
                    .group
                    .files()
                    .iter()
                    .any(|&file| resolved.contains(file))
            {
                return Some(listed.clone());
            }
            listed
                .group
                .retaining(tree, |file| !resolved.contains(file))
                .map(|group| Arc::new(Listed::new(tree, group, listed.arrival)))
        };
        let mut groups: Vec<_> = self.proven.iter().filter_map(left).collect();
        let matching = self.matching(settings);
        if matching != Matching::Anywhere {
            let narrowed = |listed: Arc<Listed>| {
                matching
                    .narrow(&self.chooser, &listed.group)
                    .into_iter()
                    .map(move |group| Arc::new(Listed::new(tree, group, listed.arrival)))
            };
            groups = groups.into_iter().flat_map(narrowed).collect();
        }
        let all = groups.len();
        groups.retain(|listed| !policy.is_intentional(tree, &listed.group));
        (self.intentional, self.needs_overview) = (all - groups.len(), true);
        self.groups = Arc::new(groups);
        self.id_lengths = Arc::new(short_id_lengths(
            self.plain_groups().map(|group| &group.digest),
        ));
    }

    /// Also drops any tick that may not stand: on a guarded file, or on every copy of a group.
    fn count_ticks(&mut self) {
        let (tree, chooser, marks) = (self.tree(), &*self.chooser, &*self.marks);
        let has_marks = !marks.is_empty();
        let judge = |listed: &Arc<Listed>| {
            let (mut verdict, mut void) = (
                Ticked {
                    unticked: listed.copies,
                    ..Ticked::default()
                },
                Vec::new(),
            );
            if !has_marks
                || !listed
                    .group
                    .files()
                    .iter()
                    .any(|&file| marks.contains(file))
            {
                return (verdict, void);
            }
            let (best, reason) = chooser
                .keeper(listed.group.replicas(tree))
                .expect("a group has members");
            let mut kept = Vec::new();
            for replica in listed.group.replicas(tree) {
                if marks.contains(replica.first()) && !chooser.forbids(replica) {
                    verdict.ticked += Tally {
                        files: replica.names().len() as u64,
                        bytes: replica.freeable(tree),
                    };
                } else {
                    void.extend(replica.names().iter().filter(|&&name| marks.contains(name)));
                    kept.push(replica);
                }
            }
            if kept.is_empty() {
                return (
                    Ticked {
                        unticked: listed.copies,
                        ..Ticked::default()
                    },
                    listed.group.files().to_vec(),
                );
            }
            let keeper = match kept.contains(&best) {
                true => Some((best, reason)),
                false => chooser
                    .keeper(kept.iter().copied())
                    .map(|(other, _)| (other, Reason::OnlyOneLeft)),
            };
            verdict.keeper = keeper
                .filter(|_| verdict.ticked.files > 0)
                .map(|(keeper, reason)| (keeper.first(), reason));
            verdict.unticked = kept.len() as u32;
            (verdict, void)
        };
        let (verdicts, void): (Vec<Ticked>, Vec<Vec<FileId>>) =
            self.groups.par_iter().with_min_len(4096).map(judge).unzip();
        void.iter()
            .filter(|void| !void.is_empty())
            .for_each(|void| Arc::make_mut(&mut self.marks).set(void, false));
        self.ticked = verdicts.iter().map(|verdict| verdict.ticked).sum();
        self.verdicts = Arc::new(verdicts);
    }
}
