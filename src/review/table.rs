//! Which rows the table has, in what order, and which of them are selected.

use std::cmp::Reverse;
use std::sync::Arc;

use rayon::prelude::*;

use super::results::Stale;
use super::{Listed, Results};
use crate::model::{DirId, FileId, FileKind, FileSet, Tree};

/// A group's header, or one of its files. A header goes by its group's key, so neither goes by a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    Header(FileId),
    File(FileId),
}

impl Row {
    pub fn file(self) -> FileId {
        match self {
            Self::Header(file) | Self::File(file) => file,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortKey {
    Name,
    Folder,
    Savings,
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
    needs_rows: bool,
}

impl Table {
    pub(super) fn sort_by_savings(&mut self) {
        (self.sort, self.needs_order) = (
            Some(Sort {
                key: SortKey::Savings,
                is_descending: true,
            }),
            true,
        );
    }

    pub fn cursor_row(&self) -> Option<(Row, usize)> {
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
        let files = self.rows[from.min(at)..=from.max(at)]
            .iter()
            .filter(|(row, _)| matches!(row, Row::File(_)));
        let files: Vec<FileId> = files.map(|(row, _)| row.file()).collect();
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

impl Results {
    pub(super) fn steer(&mut self, command: TableCommand) {
        self.is_touched = true;
        let table = &mut self.table;
        match command {
            TableCommand::SortBy(key) => {
                let first_descending = matches!(key, SortKey::Savings | SortKey::Modified);
                let is_descending = table
                    .sort
                    .filter(|sort| sort.key == key)
                    .map_or(first_descending, |sort| !sort.is_descending);
                (table.sort, table.needs_order, table.arrangement) = (
                    Some(Sort { key, is_descending }),
                    true,
                    table.arrangement + 1,
                );
            }
            TableCommand::Filter(filter) => {
                // A selection must never reach rows that cannot be seen.
                (table.selected, table.cursor) = (Arc::default(), None);
                (table.filter, table.needs_order, table.arrangement) =
                    (filter, true, table.arrangement + 1);
            }
            TableCommand::Collapse(key, is_collapsed) => {
                Arc::make_mut(&mut table.collapsed).set(&[key], is_collapsed);
                table
                    .position(Row::Header(key))
                    .inspect(|&at| table.select(at, Pick::Only));
                table.needs_rows = true;
            }
            TableCommand::CollapseAll(is_collapsed) => {
                table.collapsed = Arc::new(
                    self.groups
                        .iter()
                        .filter(|_| is_collapsed)
                        .map(|listed| listed.key())
                        .collect(),
                );
                (table.selected, table.needs_rows, table.arrangement) =
                    (Arc::default(), true, table.arrangement + 1);
            }
            TableCommand::Select(row, pick) => {
                if let Some(at) = table.position(row) {
                    table.select(at, pick);
                }
            }
            TableCommand::Step(rows, pick) if !table.rows.is_empty() => {
                let start = if rows == isize::MAX { usize::MAX } else { 0 };
                let at = table
                    .cursor
                    .map_or(start, |cursor| cursor.saturating_add_signed(rows));
                table.select(at.min(table.rows.len() - 1), pick);
            }
            TableCommand::SelectAll => {
                let files = table
                    .rows
                    .iter()
                    .filter(|(row, _)| matches!(row, Row::File(_)));
                table.selected = Arc::new(files.map(|(row, _)| row.file()).collect());
            }
            TableCommand::Deselect => (table.selected, table.cursor) = (Arc::default(), None),
            TableCommand::Step(..) | TableCommand::Touch => {}
        }
    }

    /// A tick does not run the filter again, or its row would vanish from under the pointer.
    pub(super) fn refresh_table(&mut self, stale: Stale) {
        let needs_order = std::mem::take(&mut self.table.needs_order) || stale == Stale::Groups;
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
        let (tree, filter) = (self.tree(), &self.table.filter);
        let search = Search::new(tree, &filter.search);
        let passes = |at: &u32| {
            let listed = &self.groups[*at as usize];
            let file_passes = |&file: &FileId| {
                filter.folder.is_none_or(|folder| tree.holds(folder, file))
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
        let (tree, listed) = (self.tree(), |at: &u32| &*self.groups[*at as usize]);
        match sort.key {
            SortKey::Savings => shown.par_sort_by_cached_key(|at| {
                (
                    listed(at).group.reclaimable,
                    listed(at).size,
                    Reverse(listed(at).key()),
                )
            }),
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

/// Every word must be in the file's path, in any case, or begin its digest.
struct Search<'a> {
    tree: &'a Tree,
    /// Each word, with the folders whose paths have it.
    words: Vec<(regex::bytes::Regex, Vec<bool>, Option<String>)>,
}

impl<'a> Search<'a> {
    fn new(tree: &'a Tree, typed: &str) -> Option<Self> {
        const SHORTEST_ID: usize = 7;
        let is_separator = |c: char| c.is_whitespace() || std::path::is_separator(c) || c == '"';
        let word = |word: &str| {
            let pattern = regex::bytes::Regex::new(&format!("(?i){}", regex::escape(word))).ok()?;
            let in_folder = tree
                .inherit(|id, above| above == Some(&true) || pattern.is_match(&tree.dir(id).name));
            let could_be_id =
                word.len() >= SHORTEST_ID && word.bytes().all(|byte| byte.is_ascii_hexdigit());
            Some((pattern, in_folder, could_be_id.then(|| word.to_lowercase())))
        };
        let words: Vec<_> = typed
            .split(is_separator)
            .filter(|word| !matches!(*word, "" | "~"))
            .filter_map(word)
            .collect();
        (!words.is_empty()).then_some(Self { tree, words })
    }

    fn matches(&self, listed: &Listed, file: FileId) -> bool {
        self.words.iter().all(|(pattern, in_folder, id)| {
            in_folder[self.tree.dir_of(file).index()]
                || pattern.is_match(self.tree.name_bytes(file))
                || id
                    .as_ref()
                    .is_some_and(|id| listed.group.digest.to_string().starts_with(id))
        })
    }
}
