//! A scan's groups as they stand now, with the marks on them and what follows from both.

mod earlier;
mod judging;
mod marking;
mod search;
mod table;
mod upkeep;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

pub(super) use earlier::{Carried, Earlier};
pub(super) use judging::renew_overview;
pub use marking::MarkCommand;
pub(super) use marking::UNDO_DEPTH;
pub(super) use search::search_words;
pub use table::{Filter, SortKey, TableCommand};
pub(crate) use table::{Pick, Row};
pub(crate) use upkeep::ResultsCommand;
pub(super) use upkeep::{Delivery, Occasion, ScanEnd};

use self::earlier::NewCopies;
use self::marking::MarkHistory;
use self::table::Table;
use super::Command;
use super::common::Common;
use crate::folders::{Overview, Rulings};
use crate::model::{
    DirId, FileId, FileKind, FileSet, Findings, Group, Matching, Replica, Skip, Tally, Time, Tree,
};
use crate::plan::{Chooser, Reason};
use crate::similar::MediaKind;
use crate::store::review::Choices;
use crate::store::settings::{Preferences, Settings};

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
    pub(crate) fn new(tree: &Tree, group: Group, arrival: u32) -> Self {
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

    /// The groups of a saved review, whose turns are not known.
    pub(super) fn all(tree: &Tree, groups: Vec<Group>) -> Vec<Arc<Self>> {
        let groups = groups.into_par_iter().with_min_len(4096);
        groups.map(|it| Arc::new(Self::new(tree, it, 0))).collect()
    }

    /// Stands for the group in a set of files.
    pub(crate) fn key(&self) -> FileId {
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

impl Ticked {
    fn none_of(listed: &Listed) -> Self {
        Self {
            unticked: listed.copies,
            ..Self::default()
        }
    }
}

/// Which derived parts are out of date. Each makes the later ones so too.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stale {
    #[default]
    Nothing,
    Verdicts,
    Groups,
}

/// What a scan had found when its walk ended.
#[derive(Clone)]
pub(super) struct Walk {
    pub findings: Arc<Findings>,
    pub ended: Instant,
    pub settings: Arc<Settings>,
}

#[derive(Clone)]
pub struct Results {
    /// Its groups are in `proven` instead.
    pub findings: Arc<Findings>,
    /// When the scan was made, in Unix seconds.
    pub scanned_at: i64,
    /// None for a review that was reopened, and once a run has changed files.
    pub(super) walk: Option<Walk>,
    pub chooser: Arc<Chooser>,
    pub(super) proven: Arc<Vec<Arc<Listed>>>,
    /// Files that a run has dealt with. Undo brings them back.
    pub(super) resolved: Arc<FileSet>,
    /// An undo has changed what the scan saw, in a way that only another scan can tell.
    pub(super) is_overtaken: bool,
    /// The groups that are left; the verdicts go by the same positions.
    pub groups: Arc<Vec<Arc<Listed>>>,
    pub verdicts: Arc<Vec<Ticked>>,
    pub marks: Arc<FileSet>,
    pub choices: Arc<Choices>,
    pub mark_history: MarkHistory,
    /// Worked out in the background, so for a moment they may be those of earlier ticks.
    pub rulings: Arc<Rulings>,
    /// Why a run left a file as it was.
    pub skips: Arc<HashMap<FileId, Skip>>,
    /// After a rescan of the same folders.
    pub new_copies: Option<Arc<NewCopies>>,
    /// How many of them are in the groups that are left.
    pub count_new_copies: usize,
    /// The ticks of the review before it come when the scan ends.
    pub(super) is_owed_ticks: bool,
    pub table: Table,
    /// None until the scan is over and the folders are analysed.
    pub overview: Option<Arc<Overview>>,
    needs_overview: bool,
    /// How many groups are hidden because their copies are wanted.
    pub intentional: usize,
    pub ticked: Tally,
    /// The user has begun to review, so nothing may move by itself any more.
    pub(super) is_touched: bool,
    /// The scan is still adding groups.
    pub(super) is_growing: bool,
    /// While a judge is being built, the commands that need its verdicts.
    pub(super) waiting_for_judge: Option<Vec<Command>>,
    stale: Stale,
}

impl Results {
    pub(super) fn new(findings: Findings, chooser: Chooser) -> Self {
        Self {
            findings: Arc::new(findings),
            scanned_at: Time::now().seconds,
            walk: None,
            chooser: Arc::new(chooser),
            proven: Arc::default(),
            resolved: Arc::default(),
            is_overtaken: false,
            groups: Arc::default(),
            verdicts: Arc::default(),
            marks: Arc::default(),
            choices: Arc::default(),
            rulings: Arc::default(),
            mark_history: MarkHistory::default(),
            skips: Arc::default(),
            new_copies: None,
            count_new_copies: 0,
            is_owed_ticks: false,
            table: Table::default(),
            overview: None,
            needs_overview: true,
            intentional: 0,
            ticked: Tally::default(),
            is_touched: false,
            is_growing: false,
            waiting_for_judge: None,
            stale: Stale::Groups,
        }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.findings.tree
    }

    pub(crate) fn is_new(&self, file: FileId) -> bool {
        self.new_copies
            .as_ref()
            .is_some_and(|new| new.files.contains(file))
    }

    /// The folders that were scanned.
    pub(crate) fn roots(&self) -> Vec<PathBuf> {
        let roots = self.chooser.roots().iter();
        roots.map(|&root| self.tree().dir_path(root)).collect()
    }

    /// The scan's walk with its groups of media, if another walk now would be of no more use.
    pub(super) fn fresh_walk(&self, preferences: &Preferences) -> Option<Findings> {
        const FRESH_FOR: Duration = Duration::from_secs(60);
        let walk = self.walk.as_ref()?;
        let is_fresh = self.findings.complete
            && walk.ended.elapsed() < FRESH_FOR
            && walk.settings.preferences == *preferences;
        let kinds = MediaKind::ALL.map(MediaKind::file_kind);
        let media = self.proven.iter().filter(|it| kinds.contains(&it.kind));
        is_fresh.then(|| Findings {
            groups: media.map(|listed| listed.group.clone()).collect(),
            complete: true,
            ..Findings::clone(&walk.findings)
        })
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

    fn outdate(&mut self, stale: Stale) {
        self.stale = self.stale.max(stale);
    }

    pub(super) fn add_groups(&mut self, groups: &[Arc<Listed>]) {
        Arc::make_mut(&mut self.proven).extend_from_slice(groups);
        self.outdate(Stale::Groups);
    }

    /// What has just become protected loses its tick.
    fn set_chooser(&mut self, chooser: Chooser) {
        self.chooser = Arc::new(chooser);
        self.needs_overview = true;
        self.outdate(Stale::Verdicts);
    }

    fn set_resolved<'a>(&mut self, paths: impl Iterator<Item = &'a Path>, is_resolved: bool) {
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

    /// Works out again whatever is stale.
    pub(super) fn refresh(&mut self, common: &Common) {
        let stale = std::mem::take(&mut self.stale);
        if stale == Stale::Groups {
            self.list_groups(common);
        }
        if stale >= Stale::Verdicts {
            self.count_ticks();
            self.needs_overview = true;
        }
        self.refresh_table(stale);
    }

    fn list_groups(&mut self, common: &Common) {
        let tree = self.tree();
        let mut groups = self.unresolved_groups();
        let matching = self.matching(&common.settings);
        if matching != Matching::Anywhere {
            for listed in std::mem::take(&mut groups) {
                for group in matching.narrow(&self.chooser, &listed.group) {
                    groups.push(Arc::new(Listed::new(tree, group, listed.arrival)));
                }
            }
        }
        let all = groups.len();
        groups.retain(|listed| !common.policy.is_intentional(tree, &listed.group));
        self.intentional = all - groups.len();
        self.groups = Arc::new(groups);
        if self.new_copies.is_some() {
            let files = self.plain_groups().flat_map(Group::files);
            self.count_new_copies = files.filter(|&&file| self.is_new(file)).count();
        }
    }

    /// The proven groups, without the files that a run has dealt with.
    fn unresolved_groups(&self) -> Vec<Arc<Listed>> {
        if self.resolved.is_empty() {
            return self.proven.to_vec();
        }
        let tree = self.tree();
        let is_left = |file| !self.resolved.contains(file);
        let mut groups = Vec::with_capacity(self.proven.len());
        for listed in self.proven.iter() {
            if listed.group.files().iter().all(|&file| is_left(file)) {
                groups.push(listed.clone());
            } else if let Some(group) = listed.group.retaining(tree, is_left) {
                groups.push(Arc::new(Listed::new(tree, group, listed.arrival)));
            }
        }
        groups
    }

    /// Also drops any tick that may not stand: on a guarded file, or on every copy of a group.
    fn count_ticks(&mut self) {
        let has_marks = !self.marks.is_empty();
        let count = |listed: &Arc<Listed>| {
            let files = listed.group.files();
            if has_marks && files.iter().any(|&file| self.marks.contains(file)) {
                self.count_ticks_of(listed)
            } else {
                (Ticked::none_of(listed), Vec::new())
            }
        };
        let (verdicts, void_ticks): (Vec<Ticked>, Vec<Vec<FileId>>) =
            self.groups.par_iter().with_min_len(4096).map(count).unzip();
        for files in void_ticks {
            if !files.is_empty() {
                Arc::make_mut(&mut self.marks).set(&files, false);
            }
        }
        self.ticked = verdicts.iter().map(|verdict| verdict.ticked).sum();
        self.verdicts = Arc::new(verdicts);
    }

    /// Also gives the files whose ticks may not stand.
    fn count_ticks_of(&self, listed: &Listed) -> (Ticked, Vec<FileId>) {
        let tree = self.tree();
        let mut ticked = Tally::default();
        let mut staying = Vec::new();
        let mut void_ticks = Vec::new();
        for replica in listed.group.replicas(tree) {
            let names = replica.names();
            if self.marks.contains(replica.first()) && !self.chooser.forbids(replica) {
                ticked += Tally {
                    files: names.len() as u64,
                    bytes: replica.freeable(tree),
                };
            } else {
                void_ticks.extend(names.iter().filter(|&&name| self.marks.contains(name)));
                staying.push(replica);
            }
        }
        if staying.is_empty() {
            return (Ticked::none_of(listed), listed.group.files().to_vec());
        }
        let keeper = if ticked.files > 0 {
            self.keeper_among(&staying, listed)
        } else {
            None
        };
        let unticked = staying.len() as u32;
        (
            Ticked {
                keeper,
                unticked,
                ticked,
            },
            void_ticks,
        )
    }

    fn keeper_among(&self, staying: &[Replica], listed: &Listed) -> Option<(FileId, Reason)> {
        let (best, reason) = self.chooser.keeper(listed.group.replicas(self.tree()))?;
        if staying.contains(&best) {
            return Some((best.first(), reason));
        }
        let (other, _) = self.chooser.keeper(staying.iter().copied())?;
        Some((other.first(), Reason::OnlyOneLeft))
    }
}
