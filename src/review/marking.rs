//! Ticking and unticking, with undo.

use std::sync::Arc;

use super::engine::Engine;
use super::results::Stale;
use super::{Results, Tone};
use crate::error::Result;
use crate::model::{FileId, FileSet, Group, Replica};
use crate::plan::{Marking, Matching};
use crate::store::settings::Settings;

const UNDO_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug)]
pub enum MarkCommand {
    Tick(FileId, bool),
    TickSelected(bool),
    /// Unticks the selected rows if any is ticked, and ticks them otherwise.
    ToggleSelected,
    /// Untick this file and tick its copies.
    KeepOnly(FileId),
    /// Goes through the groups that the filter shows.
    Shown(Marking),
    Everywhere(Marking),
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Default)]
pub struct MarkHistory {
    pub undo: Vec<Arc<FileSet>>,
    pub redo: Vec<Arc<FileSet>>,
}

impl Engine {
    pub fn mark_intentional(&mut self, file: FileId) -> Result<()> {
        let Some(results) = &mut self.review.results else {
            return Ok(());
        };
        let mut groups = results.groups.iter().map(|listed| &listed.group);
        let Some(group) = groups.find(|group| group.files().contains(&file)) else {
            return Ok(());
        };
        let tree = &results.findings.tree;
        Settings::change(&self.home, |settings| settings.intentional.add(tree, group))?;
        Arc::make_mut(&mut results.marks).set(group.files(), false);
        self.read_settings()
    }

    pub fn forget_intentional(&mut self) -> Result<()> {
        Settings::change(&self.home, |settings| {
            settings.intentional = Default::default()
        })?;
        self.read_settings()
    }

    pub fn mark(&mut self, command: MarkCommand) -> Result<()> {
        let Some(results) = &mut self.review.results else {
            return Ok(());
        };
        let (marks, history) = (results.marks.clone(), &mut results.mark_history);
        match command {
            MarkCommand::Undo | MarkCommand::Redo => {
                let is_undo = matches!(command, MarkCommand::Undo);
                let (from, to) = if is_undo {
                    (&mut history.undo, &mut history.redo)
                } else {
                    (&mut history.redo, &mut history.undo)
                };
                let Some(other) = from.pop() else {
                    return Ok(());
                };
                to.push(std::mem::replace(&mut results.marks, other));
            }
            _ => {
                let changed = results.marked(command, results.matching(&self.review.settings));
                if changed.iter().eq(marks.iter()) {
                    if matches!(command, MarkCommand::Shown(_) | MarkCommand::Everywhere(_)) {
                        self.tell(Tone::Notice, "There is nothing more to tick. Copies in protected folders, projects and bundles are left alone.");
                    }
                    return Ok(());
                }
                let history = &mut results.mark_history;
                history
                    .undo
                    .drain(..history.undo.len().saturating_sub(UNDO_DEPTH));
                history
                    .undo
                    .push(std::mem::replace(&mut results.marks, Arc::new(changed)));
                history.redo.clear();
            }
        }
        results.is_touched = true;
        results.outdate(Stale::Verdicts);
        Ok(())
    }
}

impl Results {
    fn marked(&self, command: MarkCommand, matching: Matching) -> FileSet {
        let mut marks = FileSet::clone(&self.marks);
        let has = |replica: &Replica, file| replica.names().contains(&file);
        let group_of = |file| {
            self.plain_groups()
                .filter(move |group| group.files().contains(&file))
                .take(1)
        };
        match command {
            MarkCommand::Tick(file, tick) => self.tick(
                group_of(file),
                |replica| has(replica, file),
                tick,
                &mut marks,
            ),
            MarkCommand::TickSelected(tick) => {
                let is_selected = |replica: &Replica| {
                    replica
                        .names()
                        .iter()
                        .any(|&name| self.table.selected.contains(name))
                };
                self.tick(self.plain_groups(), is_selected, tick, &mut marks);
            }
            MarkCommand::ToggleSelected => {
                let is_any_ticked = self.table.selected.iter().any(|file| marks.contains(file));
                return self.marked(MarkCommand::TickSelected(!is_any_ticked), matching);
            }
            MarkCommand::KeepOnly(file) => {
                self.tick(
                    group_of(file),
                    |replica| has(replica, file),
                    false,
                    &mut marks,
                );
                self.tick(
                    group_of(file),
                    |replica| !has(replica, file),
                    true,
                    &mut marks,
                );
            }
            MarkCommand::Shown(marking) => {
                // In the order they are stored in, which is kinder to the cache than the table's.
                let mut shown = Vec::clone(&self.table.shown);
                shown.sort_unstable();
                marking.apply(
                    &self.chooser,
                    matching,
                    shown.iter().map(|&at| &self.groups[at as usize].group),
                    &mut marks,
                );
            }
            MarkCommand::Everywhere(marking) => {
                marking.apply(&self.chooser, matching, self.plain_groups(), &mut marks)
            }
            MarkCommand::Clear | MarkCommand::Undo | MarkCommand::Redo => {
                marks = FileSet::default()
            }
        }
        marks
    }

    /// If that would tick the last copies of a group, the best of them stays.
    fn tick<'a>(
        &self,
        groups: impl Iterator<Item = &'a Group>,
        is_chosen: impl Fn(&Replica) -> bool,
        tick: bool,
        marks: &mut FileSet,
    ) {
        let tree = self.tree();
        for group in groups {
            let is_free = |replica: &Replica| !self.chooser.forbids(*replica);
            let changing = group
                .replicas(tree)
                .filter(|it| is_chosen(it) && is_free(it) && marks.contains(it.first()) != tick);
            let changing: Vec<Replica> = changing.collect();
            changing
                .iter()
                .for_each(|replica| marks.set(replica.names(), tick));
            if group.files().iter().all(|&file| marks.contains(file)) {
                self.chooser
                    .keeper(changing.into_iter())
                    .inspect(|(keeper, _)| marks.set(keeper.names(), false));
            }
        }
    }
}
