//! Which rows the table has, in what order, and which of them are selected.

use std::cmp::Reverse;
use std::sync::Arc;

use rayon::prelude::*;

use super::search::Search;
use super::{Results, Stale};
use crate::folders::Rulings;
use crate::model::{DirId, FileId, FileKind, FileSet};

/// A group's header, or one of its files. A header goes by its group's key, so neither goes by a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    Header(FileId),
    File(FileId),
}

impl Row {
    pub(crate) fn file(self) -> FileId {
        match self {
            Self::Header(file) | Self::File(file) => file,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortKey {
    Name,
    Folder,
    /// The space that a group can give back, going by the verdicts on its copies.
    Savings,
    /// That of one of its files.
    Size,
    Modified,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub key: SortKey,
    pub is_descending: bool,
}

/// A group is shown whole if any of its files passes, so a copy is never judged without its twins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub search: String,
    pub kind: Option<FileKind>,
    pub min_size: u64,
    /// Unix seconds.
    pub modified: Option<std::ops::Range<i64>>,
    pub folder: Option<DirId>,
    pub has_ticks: Option<bool>,
    /// Only copies that are new since the scan before.
    pub is_only_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Only,
    Toggle,
    /// From the last plain pick to here.
    Range,
}

#[derive(Clone, Debug)]
pub enum TableCommand {
    /// The same key again turns the order round.
    SortBy(SortKey),
    Filter(Filter),
    Collapse(FileId, bool),
    CollapseAll(bool),
    Select(Row, Pick),
    /// Moves the cursor by so many rows.
    Step(isize, Pick),
    SelectAll,
    Deselect,
    /// The user scrolled or pointed at the rows.
    Touch,
}

#[derive(Clone, Default)]
pub struct Table {
    /// None while groups stand in the order in which they were proven.
    pub sort: Option<Sort>,
    pub filter: Filter,
    pub collapsed: Arc<FileSet>,
    pub selected: Arc<FileSet>,
    /// Each row with its group's position in `Results::groups`.
    pub rows: Arc<Vec<(Row, u32)>>,
    /// The positions of the groups that pass the filter, in the table's order.
    pub shown: Arc<Vec<u32>>,
    pub cursor: Option<usize>,
    anchor: Option<Row>,
    /// Goes up whenever the rows are arranged anew, so that the view can return to the top.
    pub arrangement: u64,
    needs_order: bool,
    /// The groups have changed since they were last judged, so their order is a guess.
    awaits_rulings: bool,
    needs_rows: bool,
}

impl Table {
    pub(in crate::review) fn sort_by_savings(&mut self) {
        self.sort = Some(Sort {
            key: SortKey::Savings,
            is_descending: true,
        });
        self.needs_order = true;
    }

    fn sort_by(&mut self, key: SortKey) {
        let is_descending = match self.sort {
            Some(sort) if sort.key == key => !sort.is_descending,
            _ => matches!(key, SortKey::Savings | SortKey::Size | SortKey::Modified),
        };
        self.sort = Some(Sort { key, is_descending });
        self.needs_order = true;
        self.arrangement += 1;
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        // A selection must never reach rows that cannot be seen.
        self.deselect();
        self.filter = filter;
        self.needs_order = true;
        self.arrangement += 1;
    }

    fn collapse(&mut self, key: FileId, is_collapsed: bool) {
        Arc::make_mut(&mut self.collapsed).set(&[key], is_collapsed);
        self.select_row(Row::Header(key), Pick::Only);
        self.needs_rows = true;
    }

    fn collapse_only(&mut self, keys: FileSet) {
        self.collapsed = Arc::new(keys);
        self.selected = Arc::default();
        self.needs_rows = true;
        self.arrangement += 1;
    }

    fn select_row(&mut self, row: Row, pick: Pick) {
        if let Some(at) = self.position(row) {
            self.select(at, pick);
        }
    }

    fn move_cursor(&mut self, rows: isize, pick: Pick) {
        let Some(last) = self.rows.len().checked_sub(1) else {
            return;
        };
        let at = match self.cursor {
            Some(cursor) => cursor.saturating_add_signed(rows).min(last),
            None if rows == isize::MAX => last,
            None => 0,
        };
        self.select(at, pick);
    }

    fn deselect(&mut self) {
        self.selected = Arc::default();
        self.cursor = None;
    }

    pub(crate) fn cursor_row(&self) -> Option<(Row, usize)> {
        self.rows
            .get(self.cursor?)
            .map(|&(row, group)| (row, group as usize))
    }

    fn position(&self, row: Row) -> Option<usize> {
        self.rows.iter().position(|&(other, _)| other == row)
    }

    fn select(&mut self, at: usize, pick: Pick) {
        let (row, _) = self.rows[at];
        let from = self
            .anchor
            .filter(|_| pick == Pick::Range)
            .and_then(|anchor| self.position(anchor))
            .unwrap_or(at);
        let files: Vec<FileId> = files_among(&self.rows[from.min(at)..=from.max(at)]).collect();
        let is_adding = pick != Pick::Toggle || !self.selected.contains(row.file());
        if pick != Pick::Toggle {
            self.selected = Arc::default();
        }
        Arc::make_mut(&mut self.selected).set(&files, is_adding);
        self.cursor = Some(at);
        if pick != Pick::Range || self.anchor.is_none() {
            self.anchor = Some(row);
        }
    }
}

fn files_among(rows: &[(Row, u32)]) -> impl Iterator<Item = FileId> {
    rows.iter().filter_map(|&(row, _)| match row {
        Row::File(file) => Some(file),
        Row::Header(_) => None,
    })
}

impl Results {
    pub(super) fn steer(&mut self, command: TableCommand) {
        self.is_touched = true;
        let table = &mut self.table;
        match command {
            TableCommand::SortBy(key) => table.sort_by(key),
            TableCommand::Filter(filter) => table.set_filter(filter),
            TableCommand::Collapse(key, is_collapsed) => table.collapse(key, is_collapsed),
            TableCommand::CollapseAll(true) => {
                table.collapse_only(self.groups.iter().map(|listed| listed.key()).collect());
            }
            TableCommand::CollapseAll(false) => table.collapse_only(FileSet::default()),
            TableCommand::Select(row, pick) => table.select_row(row, pick),
            TableCommand::Step(rows, pick) => table.move_cursor(rows, pick),
            TableCommand::SelectAll => {
                table.selected = Arc::new(files_among(&table.rows).collect())
            }
            TableCommand::Deselect => table.deselect(),
            TableCommand::Touch => {}
        }
    }

    /// Only new groups are put in order again. After a tick, rows must stay under the pointer.
    pub(super) fn take_rulings(&mut self, rulings: Arc<Rulings>) {
        self.rulings = rulings;
        let table = &mut self.table;
        let is_by_savings = table.sort.is_some_and(|it| it.key == SortKey::Savings);
        table.needs_order |= table.awaits_rulings && is_by_savings;
        // These may have been made for the groups as they were before.
        table.awaits_rulings &= self.needs_overview;
    }

    /// A tick does not run the filter again, or its row would vanish from under the pointer.
    pub(super) fn refresh_table(&mut self, stale: Stale) {
        let needs_order = std::mem::take(&mut self.table.needs_order) || stale == Stale::Groups;
        self.table.awaits_rulings |= stale == Stale::Groups;
        if needs_order {
            let mut shown = self.passing();
            match self.table.sort {
                Some(sort) => self.order(&mut shown, sort),
                None => shown.sort_by_cached_key(|&at| self.groups[at as usize].arrival),
            }
            self.table.shown = Arc::new(shown);
        }
        if std::mem::take(&mut self.table.needs_rows) || needs_order {
            let cursor = self.table.cursor_row();
            let mut rows = Vec::with_capacity(self.table.shown.len() * 4);
            for &at in self.table.shown.iter() {
                let listed = &self.groups[at as usize];
                rows.push((Row::Header(listed.key()), at));
                if !self.table.collapsed.contains(listed.key()) {
                    rows.extend(
                        listed
                            .group
                            .files()
                            .iter()
                            .map(|&file| (Row::File(file), at)),
                    );
                }
            }
            self.table.rows = Arc::new(rows);
            self.table.cursor = cursor.and_then(|(row, _)| self.table.position(row));
        }
    }

    fn passing(&self) -> Vec<u32> {
        let tree = self.tree();
        let filter = &self.table.filter;
        let search = Search::new(tree, &filter.search);
        let passes = |at: &u32| {
            let listed = &self.groups[*at as usize];
            let file_passes = |&file: &FileId| {
                (!filter.is_only_new || self.is_new(file))
                    && filter.folder.is_none_or(|folder| tree.holds(folder, file))
                    && filter
                        .modified
                        .as_ref()
                        .is_none_or(|range| range.contains(&tree.file(file).modified().seconds))
                    && search
                        .as_ref()
                        .is_none_or(|search| search.matches(listed, file))
            };
            listed.size >= filter.min_size
                && filter.kind.is_none_or(|kind| kind == listed.kind)
                && filter.has_ticks.is_none_or(|has_ticks| {
                    has_ticks == self.verdicts[*at as usize].keeper.is_some()
                })
                && listed.group.files().iter().any(file_passes)
        };
        let all = 0..self.groups.len() as u32;
        if *filter == Filter::default() {
            all.collect()
        } else {
            all.into_par_iter()
                .with_min_len(4096)
                .filter(passes)
                .collect()
        }
    }

    fn order(&self, shown: &mut [u32], sort: Sort) {
        let tree = self.tree();
        let listed = |at: &u32| &*self.groups[*at as usize];
        match sort.key {
            SortKey::Savings => shown.par_sort_by_cached_key(|at| {
                let group = &listed(at).group;
                (
                    self.rulings.spare_in(group).unwrap_or(group.reclaimable),
                    group.reclaimable,
                    listed(at).size,
                    Reverse(listed(at).key()),
                )
            }),
            SortKey::Size => {
                shown.par_sort_by_cached_key(|at| (listed(at).size, Reverse(listed(at).key())))
            }
            SortKey::Folder => shown.par_sort_by_cached_key(|at| tree.dir_of(listed(at).key())),
            SortKey::Modified => shown.par_sort_by_cached_key(|at| {
                listed(at)
                    .group
                    .files()
                    .iter()
                    .map(|&file| tree.file(file).modified())
                    .max()
            }),
            SortKey::Name => shown.par_sort_by_cached_key(|at| {
                tree.name(listed(at).key()).to_string_lossy().to_lowercase()
            }),
        }
        if sort.is_descending {
            shown.reverse();
        }
    }
}
