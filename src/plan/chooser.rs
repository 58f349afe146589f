//! The judge's findings together with the user's own word: protection, keep rules and chosen keepers.

use std::sync::{Arc, OnceLock};

use super::databases::Databases;
use super::neighbours::Neighbours;
use super::{Guards, Rule};
use crate::judge::{Judge, Need, Verdict};
use crate::model::companions::Namesakes;
use crate::model::{DirId, FileId, FileSet, Replica, Tree};

/// Says which copy stays, and which may go.
#[derive(Clone, Default)]
pub struct Chooser {
    judge: Judge,
    guards: Guards,
    /// Each with its folder, if it names one.
    rules: Vec<(Rule, Option<DirId>)>,
    kept: Arc<FileSet>,
    databases: Arc<OnceLock<Databases>>,
    neighbours: Arc<Neighbours>,
}

impl Chooser {
    pub(crate) fn new(judge: Judge) -> Self {
        Self {
            judge,
            ..Self::default()
        }
    }

    /// The judge must be one of the same tree.
    pub(crate) fn with_judge(self, judge: Judge) -> Self {
        Self { judge, ..self }
    }

    pub(crate) fn with_guards(self, guards: Guards) -> Self {
        Self { guards, ..self }
    }

    /// The user's rules come before the built-in ones, which settle whatever they leave tied.
    pub(crate) fn with_rules(mut self, rules: Vec<Rule>) -> Self {
        self.rules.clear();
        for rule in rules {
            let folder = match &rule {
                Rule::Folder(path) => self.tree().find_dir(path),
                _ => None,
            };
            self.rules.push((rule, folder));
        }
        self
    }

    /// Files that the user has chosen to keep. No marking ticks one.
    pub(crate) fn with_kept(self, kept: Arc<FileSet>) -> Self {
        Self { kept, ..self }
    }

    pub(crate) fn judge(&self) -> &Judge {
        &self.judge
    }

    pub fn tree(&self) -> &Tree {
        self.judge.tree()
    }

    pub(crate) fn roots(&self) -> &[DirId] {
        self.judge.roots()
    }

    pub(crate) fn guards(&self) -> &Guards {
        &self.guards
    }

    pub(crate) fn rules(&self) -> &[(Rule, Option<DirId>)] {
        &self.rules
    }

    pub(super) fn is_kept(&self, file: FileId) -> bool {
        self.kept.contains(file)
    }

    pub(super) fn databases(&self) -> &Databases {
        self.databases.get_or_init(|| Databases::new(self.tree()))
    }

    /// As the folder is now, with what the scan passed over.
    pub(crate) fn namesakes(&self, dir: DirId) -> std::io::Result<Arc<Namesakes>> {
        self.neighbours.in_folder(self.tree(), dir)
    }

    /// The deepest folder that holds all that was scanned.
    pub(crate) fn common_root(&self) -> Option<DirId> {
        let tree = self.tree();
        let with_files = tree
            .dir_ids()
            .filter(|&dir| !tree.dir(dir).files.is_empty());
        let mut dirs = self.roots().iter().copied().chain(with_files);
        let first = dirs.next()?;
        dirs.try_fold(first, |common, dir| tree.common_ancestor(common, dir))
    }

    /// The innermost chosen folder that holds a file.
    pub(crate) fn root_of(&self, file: FileId) -> Option<DirId> {
        let tree = self.tree();
        tree.ancestors(tree.dir_of(file))
            .find(|dir| self.is_root(*dir))
    }

    fn is_root(&self, dir: DirId) -> bool {
        self.roots().binary_search(&dir).is_ok()
    }

    /// Once it is empty.
    pub(crate) fn may_remove_folder(&self, dir: DirId) -> bool {
        let is_below_root = self
            .tree()
            .ancestors(dir)
            .skip(1)
            .any(|above| self.is_root(above));
        is_below_root
            && !self.is_root(dir)
            && !self.judge.is_standard_folder(dir)
            && self.judge.thing(dir).is_none()
            && !self.guards.protects(dir)
    }

    /// Lower for a folder that is the more natural one to keep.
    pub(crate) fn folder_preference(&self, dir: DirId) -> impl Ord + use<> {
        let judge = &self.judge;
        (
            judge.is_unsure_place(dir),
            judge.standing(dir),
            !self.guards.protects(dir),
            !judge.is_library(dir),
            judge.rank(dir),
        )
    }

    /// Why a file is not marked for the user, whatever other copies there are.
    pub(crate) fn need(&self, file: FileId) -> Option<Need> {
        self.users_word(file).or_else(|| self.judge.need(file))
    }

    fn users_word(&self, file: FileId) -> Option<Need> {
        if self.guards.protects(self.tree().dir_of(file)) {
            Some(Need::Protected)
        } else {
            self.is_kept(file).then_some(Need::Chosen)
        }
    }

    /// Whether not even a tick removes it.
    pub(crate) fn forbids_name(&self, file: FileId) -> bool {
        self.guards.protects(self.tree().dir_of(file)) || self.judge.is_sealed(file)
    }

    pub(crate) fn forbids(&self, replica: Replica) -> bool {
        replica.names().iter().any(|&name| self.forbids_name(name))
    }

    /// The innermost folder of a keep rule that holds this file.
    pub(super) fn named_place(&self, file: FileId) -> Option<DirId> {
        let folders = self.rules.iter().filter_map(|(_, folder)| *folder);
        folders
            .filter(|&folder| self.tree().holds(folder, file))
            .max()
    }

    /// The most cautious verdict on any name of `copy`, as if its companions all went with it.
    pub(super) fn verdict_in_set(
        &self,
        copy: Replica,
        keeper: Replica,
        named: Option<DirId>,
    ) -> Verdict {
        let place_of = |name| named.or_else(|| self.named_place(name));
        let kept = match keeper.names() {
            [only] => *only,
            names => *names
                .iter()
                .find(|&&name| self.judge.lasts(name, place_of(name)))
                .unwrap_or(&names[0]),
        };
        let verdict = |&name: &FileId| match self.users_word(name) {
            Some(need) => Verdict::Needed(need),
            None => self.judge.verdict(name, kept, place_of(kept)),
        };
        copy.names()
            .iter()
            .map(verdict)
            .reduce(Verdict::more_cautious)
            .expect("a file has a name")
    }
}
