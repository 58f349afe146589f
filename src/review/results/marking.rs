//! Ticking and unticking, with undo.

use std::sync::Arc;

use super::{Results, Stale};
use crate::messages::t;
use crate::model::{FileId, FileSet, Group, Replica};
use crate::plan::{Chooser, Marking, Matching, Revision};
use crate::store::review::Choices;

pub(in crate::review) const UNDO_DEPTH: usize = 100;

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

/// The ticks, and how they came about.
#[derive(Clone)]
pub struct MarkState {
    marks: Arc<FileSet>,
    choices: Arc<Choices>,
}

#[derive(Clone, Default)]
pub struct MarkHistory {
    pub undo: Vec<MarkState>,
    pub redo: Vec<MarkState>,
}

impl MarkHistory {
    /// No tick has changed since the last run or scan.
    pub(crate) fn is_empty(&self) -> bool {
        self.undo.is_empty() && self.redo.is_empty()
    }

    fn record(&mut self, before: MarkState) {
        let too_many = self.undo.len().saturating_sub(UNDO_DEPTH);
        self.undo.drain(..too_many);
        self.undo.push(before);
        self.redo.clear();
    }
}

pub(super) fn nothing_to_tick(marking: Marking) -> String {
    match marking {
        Marking::Leftovers => t!("review-no-leftovers-to-tick"),
        _ => t!("review-nothing-to-tick"),
    }
}

/// One step of undo or redo.
fn step(
    from: &mut Vec<MarkState>,
    to: &mut Vec<MarkState>,
    present: MarkState,
) -> Option<MarkState> {
    let other = from.pop()?;
    to.push(present);
    Some(other)
}

impl Results {
    /// Gives the marking, if it is one that finds nothing to tick.
    pub(super) fn mark(&mut self, command: MarkCommand, matching: Matching) -> Option<Marking> {
        let before = self.mark_state();
        let history = &mut self.mark_history;
        let after = match command {
            MarkCommand::Undo => step(&mut history.undo, &mut history.redo, before)?,
            MarkCommand::Redo => step(&mut history.redo, &mut history.undo, before)?,
            _ => {
                let after = self.marked(command, matching);
                if after.marks.iter().eq(before.marks.iter()) {
                    if let MarkCommand::Shown(marking) | MarkCommand::Everywhere(marking) = command
                    {
                        return Some(marking);
                    }
                    if after.choices.kept.iter().eq(before.choices.kept.iter()) {
                        return None;
                    }
                }
                self.mark_history.record(before);
                after
            }
        };
        self.marks = after.marks;
        self.set_choices(after.choices);
        self.is_touched = true;
        None
    }

    /// What stays becomes a chosen keeper. With `ticks`, what goes is ticked too.
    pub(super) fn revise(&mut self, revision: &Revision, ticks: bool) {
        self.mark_history.record(self.mark_state());
        let mut choices = Choices::clone(&self.choices);
        choices.kept.set(&revision.staying, true);
        choices.kept.set(&revision.going, false);
        choices.by_hand.set(&revision.staying, false);
        let marks = Arc::make_mut(&mut self.marks);
        marks.set(&revision.staying, false);
        if ticks {
            marks.set(&revision.going, true);
            choices.by_hand.set(&revision.going, true);
        }
        self.set_choices(Arc::new(choices));
        self.is_touched = true;
    }

    fn mark_state(&self) -> MarkState {
        MarkState {
            marks: self.marks.clone(),
            choices: self.choices.clone(),
        }
    }

    pub(in crate::review) fn set_choices(&mut self, choices: Arc<Choices>) {
        let kept = Arc::new(choices.kept.clone());
        self.choices = choices;
        self.set_chooser(Chooser::clone(&self.chooser).with_kept(kept));
    }

    /// Makes the ticks that a marking made anew, for when the keep rules or the verdicts have changed.
    pub(super) fn mark_again(&mut self, matching: Matching) {
        let choices = &*self.choices;
        let is_in =
            |scope: &FileSet, group: &Group| group.files().iter().all(|&file| scope.contains(file));
        let scopes = [
            (Marking::Leftovers, &choices.leftovers_marked),
            (Marking::Extras, &choices.extras_marked),
        ];
        let mut marks = FileSet::clone(&self.marks);
        for group in self.plain_groups() {
            if scopes.iter().any(|(_, scope)| is_in(scope, group)) {
                for &file in group.files() {
                    marks.set(
                        &[file],
                        self.marks.contains(file) && choices.by_hand.contains(file),
                    );
                }
            }
        }
        for (marking, scope) in scopes {
            let groups = self.plain_groups().filter(|group| is_in(scope, group));
            marking.apply(&self.chooser, matching, groups, &mut marks);
        }
        if !marks.iter().eq(self.marks.iter()) {
            self.marks = Arc::new(marks);
            self.mark_history = MarkHistory::default();
            self.outdate(Stale::Verdicts);
        }
    }

    fn marked(&self, command: MarkCommand, matching: Matching) -> MarkState {
        let mut draft = Draft {
            results: self,
            marks: FileSet::clone(&self.marks),
            choices: Choices::clone(&self.choices),
        };
        let has = |replica: &Replica, file| replica.names().contains(&file);
        let group_of = |file| {
            self.plain_groups()
                .filter(move |group| group.files().contains(&file))
                .take(1)
        };
        match command {
            MarkCommand::Tick(file, tick) => draft.tick(group_of(file), |it| has(it, file), tick),
            MarkCommand::TickSelected(tick) => {
                let selected = &self.table.selected;
                let is_selected =
                    |it: &Replica| it.names().iter().any(|&name| selected.contains(name));
                draft.tick(self.plain_groups(), is_selected, tick);
            }
            MarkCommand::ToggleSelected => {
                let is_any_ticked = self
                    .table
                    .selected
                    .iter()
                    .any(|file| self.marks.contains(file));
                return self.marked(MarkCommand::TickSelected(!is_any_ticked), matching);
            }
            MarkCommand::KeepOnly(file) => {
                draft.tick(group_of(file), |it| has(it, file), false);
                draft.tick(group_of(file), |it| !has(it, file), true);
                draft.choices.kept.set(&[file], true);
            }
            MarkCommand::Shown(marking) => {
                // In the order they are stored in, which is kinder to the cache than the table's.
                let mut shown = Vec::clone(&self.table.shown);
                shown.sort_unstable();
                let groups = shown.iter().map(|&at| &self.groups[at as usize].group);
                draft.apply(marking, matching, groups.collect());
            }
            MarkCommand::Everywhere(marking) => {
                draft.apply(marking, matching, self.plain_groups().collect())
            }
            MarkCommand::Clear | MarkCommand::Undo | MarkCommand::Redo => {
                draft.marks = FileSet::default();
                draft.choices = Choices::default();
            }
        }
        MarkState {
            marks: Arc::new(draft.marks),
            choices: Arc::new(draft.choices),
        }
    }
}

/// The ticks while a command changes them.
struct Draft<'a> {
    results: &'a Results,
    marks: FileSet,
    choices: Choices,
}

impl Draft<'_> {
    fn apply(&mut self, marking: Marking, matching: Matching, groups: Vec<&Group>) {
        let chooser = self.results.binding_chooser();
        marking.apply(&chooser, matching, groups.iter().copied(), &mut self.marks);
        let scope = match marking {
            Marking::Leftovers => &mut self.choices.leftovers_marked,
            Marking::Extras => &mut self.choices.extras_marked,
            // The user named the folder, which no keep rule overrides.
            _ => {
                for file in self
                    .marks
                    .iter()
                    .filter(|&file| !self.results.marks.contains(file))
                {
                    self.choices.by_hand.set(&[file], true);
                }
                return;
            }
        };
        for group in groups {
            scope.set(group.files(), true);
        }
    }

    /// If that would tick the last copies of a group, the best of them stays.
    fn tick<'a>(
        &mut self,
        groups: impl Iterator<Item = &'a Group>,
        is_chosen: impl Fn(&Replica) -> bool,
        tick: bool,
    ) {
        let chooser = &self.results.chooser;
        for group in groups {
            let replicas = group.replicas(chooser.tree());
            let mut chosen: Vec<Replica> = replicas
                .clone()
                .filter(|it| is_chosen(it) && !chooser.forbids(*it))
                .collect();
            let is_unticked = |replica: &Replica| !self.marks.contains(replica.first());
            let unticked = replicas.filter(is_unticked).count();
            let changing = chosen.iter().copied().filter(is_unticked);
            if !tick {
                chosen.retain(|replica| !is_unticked(replica));
                // Both stay. Alone, the spared copy would make a leftover of its original.
                if !chosen.is_empty()
                    && let Some((keeper, _)) = chooser.keeper(group.replicas(chooser.tree()))
                    && is_unticked(&keeper)
                {
                    self.choices.kept.set(keeper.names(), true);
                }
            } else if changing.clone().count() == unticked
                && let Some((keeper, _)) = chooser.keeper(changing)
            {
                chosen.retain(|&replica| replica != keeper);
            }
            for replica in chosen {
                self.marks.set(replica.names(), tick);
                self.choices.by_hand.set(replica.names(), tick);
                self.choices.kept.set(replica.names(), !tick);
            }
        }
    }
}
