//! Choosing the copy that stays, and saying why.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::databases::Databases;
use super::{Guards, Hold, Rule, mirrors, names};
use crate::model::{DirId, Entry, FileId, Replica, Role, Tree, Zone};

/// The test that singled out a keeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Protected,
    NotAppData,
    /// The user's rule at this place in the chain.
    Rule(usize),
    LinkTarget,
    Companions,
    NotBackup,
    NotDownloads,
    NotTemporary,
    NotHidden,
    OriginalName,
    NotMirror,
    OutsideProject,
    FreesNothing,
    Library,
    WholeFolder,
    Oldest,
    ShortestName,
    First,
    OnlyOneLeft,
}

/// What the folders down to one say about it. These count, so what all copies have above them cancels out.
#[derive(Clone, Copy, Default)]
struct Standing {
    mirror: u16,
    backup: u16,
    downloads: u16,
    temporary: u16,
    hidden: u16,
    is_library: bool,
    /// Its place in one order of all folders, so that two albums are always decided the same way round.
    rank: u32,
}

struct Contender<'a, 'tree> {
    replica: Replica<'a>,
    file: FileId,
    dir: DirId,
    entry: &'tree Entry,
    standing: &'tree Standing,
    score: i128,
}

#[derive(Clone, Default)]
pub struct Chooser {
    tree: Arc<Tree>,
    roots: Vec<DirId>,
    home: Option<DirId>,
    guards: Guards,
    rules: Vec<(Rule, Option<DirId>)>,
    standings: Arc<[Standing]>,
    tests: Vec<Reason>,
    databases: Arc<OnceLock<Databases>>,
}

impl Chooser {
    pub fn new(tree: Arc<Tree>, roots: &[DirId], home: &Path) -> Self {
        let is_mirror = mirrors::find(&tree);
        let mut standings = tree.inherit(|id, above: Option<&Standing>| {
            let (name, above) = (&*tree.dir(id).name, above.copied().unwrap_or_default());
            Standing {
                mirror: above.mirror + u16::from(is_mirror[id.index()]),
                backup: above.backup + u16::from(names::is_backup_folder(name)),
                downloads: above.downloads + u16::from(names::is_download_folder(name)),
                temporary: above.temporary + u16::from(names::is_temporary_folder(name)),
                hidden: above.hidden + u16::from(name.starts_with(b".")),
                is_library: above.is_library || names::is_library_folder(name),
                rank: 0,
            }
        });
        rank(&tree, tree.tops().collect(), &mut standings, &mut 0);
        let (home, roots) = (tree.find_dir(home), roots.to_vec());
        Self {
            tree,
            roots,
            home,
            standings: standings.into(),
            ..Self::default()
        }
        .with_rules(Vec::new())
    }

    pub fn with_guards(self, guards: Guards) -> Self {
        Self { guards, ..self }
    }

    /// The user's rules come before the built-in ones, which settle whatever they leave tied.
    pub fn with_rules(mut self, rules: Vec<Rule>) -> Self {
        use Reason::*;
        self.tests = [Protected, NotAppData]
            .into_iter()
            .chain((0..rules.len()).map(Reason::Rule))
            .collect();
        self.tests.extend([
            LinkTarget,
            Companions,
            NotBackup,
            NotDownloads,
            NotTemporary,
            NotHidden,
            OriginalName,
        ]);
        self.tests.extend([
            NotMirror,
            OutsideProject,
            FreesNothing,
            Library,
            WholeFolder,
            Oldest,
            ShortestName,
        ]);
        let folder_of = |rule: &super::Rule| {
            if let super::Rule::Folder(path) = rule {
                self.tree.find_dir(path)
            } else {
                None
            }
        };
        self.rules = rules
            .into_iter()
            .map(|rule| (folder_of(&rule), rule))
            .map(|(dir, rule)| (rule, dir))
            .collect();
        self
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn roots(&self) -> &[DirId] {
        &self.roots
    }

    pub fn guards(&self) -> &Guards {
        &self.guards
    }

    pub(super) fn databases(&self) -> &Databases {
        self.databases.get_or_init(|| Databases::new(&self.tree))
    }

    /// The deepest folder that holds all that was scanned.
    pub fn common_root(&self) -> Option<DirId> {
        let tree = &self.tree;
        let with_files = tree
            .dir_ids()
            .filter(|&dir| !tree.dir(dir).files.is_empty());
        let mut dirs = self.roots.iter().copied().chain(with_files);
        let first = dirs.next()?;
        dirs.try_fold(first, |common, dir| tree.common_ancestor(common, dir))
    }

    /// The innermost chosen folder that holds a file.
    pub fn root_of(&self, file: FileId) -> Option<DirId> {
        self.tree
            .ancestors(self.tree.dir_of(file))
            .find(|dir| self.roots.binary_search(dir).is_ok())
    }

    /// The home folder, or one in it that the desktop expects to find.
    pub fn is_standard_folder(&self, id: DirId) -> bool {
        let dir = self.tree.dir(id);
        let has_such_a_name = || {
            names::is_library_folder(&dir.name)
                || names::is_download_folder(&dir.name)
                || &*dir.name == b"Desktop"
        };
        self.home
            .is_some_and(|home| id == home || (dir.parent == Some(home) && has_such_a_name()))
    }

    pub fn may_remove_folder(&self, id: DirId) -> bool {
        let is_below_root = self
            .tree
            .ancestors(id)
            .skip(1)
            .any(|above| self.roots.binary_search(&above).is_ok());
        is_below_root
            && !self.is_standard_folder(id)
            && self.roots.binary_search(&id).is_err()
            && !self.guards.protects(id)
    }

    /// Lower for a folder that is the more natural one to keep.
    pub fn folder_preference(&self, dir: DirId) -> impl Ord + use<> {
        let it = self.standings[dir.index()];
        (
            !self.guards.protects(dir),
            it.backup,
            it.downloads,
            it.temporary,
            it.hidden,
            it.mirror,
            !it.is_library,
            it.rank,
        )
    }

    pub fn is_backup(&self, dir: DirId) -> bool {
        names::is_backup_folder(&self.tree.dir(dir).name)
    }

    pub fn keeper<'a>(
        &self,
        replicas: impl Iterator<Item = Replica<'a>>,
    ) -> Option<(Replica<'a>, Reason)> {
        let tree = &*self.tree;
        // Each name runs by itself, so a file with several names counts by its best one.
        let contender = |replica: Replica<'a>, file| {
            let dir = tree.dir_of(file);
            Contender {
                replica,
                file,
                dir,
                entry: tree.file(file),
                standing: &self.standings[dir.index()],
                score: 0,
            }
        };
        let mut left: Vec<_> = replicas
            .flat_map(|replica| {
                replica
                    .names()
                    .iter()
                    .map(move |&file| contender(replica, file))
            })
            .collect();
        let mut reason = Reason::OnlyOneLeft;
        for &test in self.tests.iter().chain(&[Reason::First]) {
            if left.first()?.replica.first() == left.last()?.replica.first() {
                break;
            }
            left.iter_mut()
                .for_each(|it| it.score = self.score(test, it));
            let best = left.iter().map(|it| it.score).min()?;
            left.retain(|it| it.score == best);
            reason = test;
        }
        Some((left[0].replica, reason))
    }

    /// Lower is better.
    fn score(
        &self,
        test: Reason,
        &Contender {
            replica,
            file,
            dir,
            entry,
            standing,
            ..
        }: &Contender,
    ) -> i128 {
        let tree = &*self.tree;
        let age = || {
            i128::from(entry.modified().seconds) * 1_000_000_000
                + i128::from(entry.modified().nanos)
        };
        let is_copy = || names::is_copy_name(tree.name_bytes(file));
        match test {
            Reason::Protected => (!self.guards.protects(dir)).into(),
            Reason::NotAppData => (tree.dir(dir).zone >= Zone::AppData).into(),
            Reason::Rule(at) => match &self.rules[at] {
                (Rule::Folder(_), folder) => {
                    (!folder.is_some_and(|folder| tree.contains(folder, dir))).into()
                }
                (Rule::Pattern(_, glob), _) => glob
                    .matched_path_or_any_parents(crate::input::matchable(&tree.path(file)), false)
                    .is_none()
                    .into(),
                (Rule::Original, _) => is_copy().into(),
                (Rule::Oldest, _) => age(),
                (Rule::Newest, _) => -age(),
                (Rule::Shortest, _) => tree.path(file).as_os_str().len() as i128,
            },
            Reason::LinkTarget => (!tree.link_targets.contains(&entry.identity)).into(),
            Reason::Companions => (entry.role == Role::Alone).into(),
            Reason::NotMirror => standing.mirror.into(),
            Reason::NotBackup => standing.backup.into(),
            Reason::NotDownloads => standing.downloads.into(),
            Reason::NotTemporary => standing.temporary.into(),
            Reason::NotHidden => {
                i128::from(standing.hidden) + i128::from(tree.name_bytes(file).starts_with(b"."))
            }
            Reason::OriginalName => is_copy().into(),
            Reason::OutsideProject => (tree.dir(dir).zone == Zone::WorkTree).into(),
            // A sparse copy, a clone or one with links elsewhere gives less back. A block more or less is noise.
            Reason::FreesNothing => (replica.freeable(tree) >= entry.size - entry.size / 64).into(),
            Reason::Library => (!standing.is_library).into(),
            Reason::WholeFolder => standing.rank.into(),
            Reason::Oldest => age(),
            Reason::ShortestName => tree.name_bytes(file).len() as i128,
            Reason::First | Reason::OnlyOneLeft => 0,
        }
    }

    /// Completes "Keep: …".
    pub fn explain(&self, reason: Reason) -> String {
        String::from(match reason {
            Reason::Rule(at) => return self.rules[at].0.reason(),
            Reason::Protected => Hold::Protected.label(),
            Reason::NotAppData => "not a program's data",
            Reason::LinkTarget => Hold::LinkTarget.label(),
            Reason::Companions => Hold::Companion.label(),
            Reason::NotMirror => "not in a copied tree",
            Reason::NotBackup => "not in a backup",
            Reason::NotDownloads => "not in Downloads",
            Reason::NotTemporary => "not temporary",
            Reason::NotHidden => "not hidden",
            Reason::OriginalName => "original name",
            Reason::OutsideProject => "not in a project",
            Reason::FreesNothing => "would free less",
            Reason::Library => "filed in its place",
            Reason::WholeFolder => "folder stays whole",
            Reason::Oldest => "oldest",
            Reason::ShortestName => "shortest name",
            Reason::First => "first by name",
            Reason::OnlyOneLeft => "your choice",
        })
    }
}

/// Numbers folders with the fuller of two siblings first, and a folder after those in it.
fn rank(tree: &Tree, mut siblings: Vec<DirId>, standings: &mut [Standing], next: &mut u32) {
    siblings.sort_by_key(|&dir| Reverse(tree.file_range(dir).len()));
    for dir in siblings {
        rank(tree, tree.children(dir).collect(), standings, next);
        standings[dir.index()].rank = *next;
        *next += 1;
    }
}
