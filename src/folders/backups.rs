//! The backups as their owner would name them: neither the folder that holds them all, nor the
//! home folder deep inside one.

use foldhash::HashSet;

use crate::judge::Judge;
use crate::model::{DirId, Tree};

/// In tree order, and none inside another.
#[derive(Debug, Default)]
pub(super) struct Backups(Vec<DirId>);

impl Backups {
    pub(crate) fn find(judge: &Judge) -> Self {
        let tree = judge.tree();
        let mut count_below: Vec<u32> = tree
            .dir_ids()
            .map(|dir| judge.is_backup(dir).into())
            .collect();
        tree.roll_up(&mut count_below);
        let machines: HashSet<DirId> = tree
            .dir_ids()
            .filter(|&dir| judge.is_backup(dir))
            .map(|dir| judge.machine_of(dir))
            .collect();
        let mut backups = Vec::new();
        let mut waiting = super::topmost(tree, |dir| judge.is_backup(dir));
        while let Some(dir) = waiting.pop() {
            let children: Vec<DirId> = tree.children(dir).collect();
            let inner = children
                .iter()
                .filter(|child| count_below[child.index()] > 0)
                .count();
            let is_a_shelf = match children[..] {
                [only] => {
                    (judge.is_backup(only) || machines.contains(&only))
                        && tree.dir(dir).files.is_empty()
                }
                _ => inner > 1 && inner * 2 >= children.len(),
            };
            if is_a_shelf {
                waiting.extend(children);
            } else {
                backups.push(dir);
            }
        }
        backups.sort_unstable();
        Self(backups)
    }

    pub(crate) fn all(&self) -> &[DirId] {
        &self.0
    }

    pub(crate) fn holding(&self, tree: &Tree, inner: DirId) -> Option<DirId> {
        let before = *self.0[..self.0.partition_point(|&dir| dir <= inner)].last()?;
        tree.contains(before, inner).then_some(before)
    }
}
