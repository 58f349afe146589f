//! What exists only in a folder, as a tree with ticks: its sorts at the top, then folders, then files.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;

use crate::judge::Sort;
use crate::model::{Tally, common_folder};
use crate::plan::{Bundle, Inventory};

/// With more files than this, folders start closed.
const MOST_SHOWN_AT_FIRST: usize = 40;

pub(crate) enum Heading {
    Sort(Sort),
    /// Its path from the folder above. Folders that hold only one other share a line.
    Folder(PathBuf),
    /// Its place among the inventory's items.
    File(usize),
}

pub(crate) struct Node {
    pub heading: Heading,
    pub depth: usize,
    /// Its files, in the outline's order.
    files: Range<usize>,
    /// The first node that is not below it.
    end: usize,
}

#[derive(Default)]
struct Outline {
    /// Places among the inventory's items.
    order: Vec<usize>,
    nodes: Vec<Node>,
}

impl Outline {
    fn new(inventory: &Inventory, search: &str) -> Self {
        let items = &inventory.items;
        let sought = search.trim().to_lowercase();
        let mut outline = Self::default();
        for (at, item) in items.iter().enumerate().filter(|(_, it)| it.is_saved()) {
            let path = &item.step.path;
            let within = path.strip_prefix(&inventory.folder).unwrap_or(path);
            if sought.is_empty() || within.to_string_lossy().to_lowercase().contains(&sought) {
                outline.order.push(at);
            }
        }
        let key = |&at: &usize| (items[at].sort, &items[at].step.path);
        outline.order.sort_by_key(key);
        let mut start = 0;
        for sort in Sort::ALL {
            let end = outline.order.partition_point(|&at| items[at].sort <= sort);
            if start < end {
                let heading = Heading::Sort(sort);
                outline.add(inventory, heading, &inventory.folder, start..end, 0);
            }
            start = end;
        }
        outline
    }

    /// Adds a node for some files in and below `folder`, and the nodes below that.
    fn add(
        &mut self,
        inventory: &Inventory,
        heading: Heading,
        folder: &Path,
        files: Range<usize>,
        depth: usize,
    ) {
        let own = self.nodes.len();
        let is_file = matches!(heading, Heading::File(_));
        self.nodes.push(Node {
            heading,
            depth,
            files: files.clone(),
            end: own + 1,
        });
        if is_file {
            return;
        }
        let path = |item: usize| inventory.items[item].step.path.as_path();
        let levels = folder.components().count();
        let mut start = files.start;
        while start < files.end {
            let first = self.order[start];
            let child: PathBuf = path(first).components().take(levels + 1).collect();
            let rest = &self.order[start..files.end];
            let end = start + rest.partition_point(|&item| path(item).starts_with(&child));
            if child == path(first) {
                self.add(
                    inventory,
                    Heading::File(first),
                    folder,
                    start..end,
                    depth + 1,
                );
            } else {
                let outermost = [first, self.order[end - 1]].into_iter();
                let parents = outermost.filter_map(|item| path(item).parent());
                let inner = common_folder(parents).unwrap_or(&child);
                let name = inner.strip_prefix(folder).unwrap_or(inner).to_owned();
                self.add(
                    inventory,
                    Heading::Folder(name),
                    inner,
                    start..end,
                    depth + 1,
                );
            }
            start = end;
        }
        self.nodes[own].end = self.nodes.len();
    }
}

/// A node that is in view.
pub(crate) struct Line {
    pub node: usize,
    pub is_open: bool,
    pub total: Tally,
    pub ticked: u64,
}

#[derive(Clone)]
pub(crate) struct Checklist {
    pub inventory: Arc<Inventory>,
    pub lines: Arc<[Line]>,
    /// How many files will be saved, and how many of those that could be will not.
    pub ticked: u64,
    pub unticked: u64,
    outline: Arc<Outline>,
    /// One for each of the inventory's items.
    ticks: Arc<Vec<bool>>,
    open: Arc<HashSet<usize>>,
}

impl Checklist {
    /// All but the caches start ticked.
    pub(super) fn new(inventory: Arc<Inventory>) -> Self {
        let items = inventory.items.iter();
        let ticks = items.map(|item| item.is_saved() && item.sort != Sort::Cache);
        let mut list = Self {
            ticks: Arc::new(ticks.collect()),
            inventory,
            lines: Arc::default(),
            ticked: 0,
            unticked: 0,
            outline: Arc::default(),
            open: Arc::default(),
        };
        list.search_for("");
        list
    }

    pub(crate) fn node(&self, line: &Line) -> &Node {
        &self.outline.nodes[line.node]
    }

    /// The places among the inventory's items of the files that a line stands for.
    pub(crate) fn items_of(&self, line: &Line) -> &[usize] {
        &self.outline.order[self.node(line).files.clone()]
    }

    pub(super) fn search_for(&mut self, search: &str) {
        let outline = Outline::new(&self.inventory, search);
        let mut open = HashSet::default();
        if !search.trim().is_empty() {
            open.extend(0..outline.nodes.len());
        } else {
            let is_all_short = outline.order.len() <= MOST_SHOWN_AT_FIRST;
            for (at, node) in outline.nodes.iter().enumerate() {
                let is_short = node.files.len() <= MOST_SHOWN_AT_FIRST;
                match node.heading {
                    Heading::Sort(Sort::Personal) if is_short => open.extend(at..node.end),
                    Heading::Sort(Sort::Personal) => open.extend([at]),
                    Heading::Sort(Sort::ProgramData) if is_all_short => open.extend(at..node.end),
                    _ => {}
                }
            }
        }
        self.outline = Arc::new(outline);
        self.open = Arc::new(open);
        self.refresh();
    }

    pub(super) fn fold(&mut self, node: usize) {
        let open = Arc::make_mut(&mut self.open);
        if !open.remove(&node) {
            open.insert(node);
        }
        self.refresh();
    }

    /// What is of no use without one of these items follows it.
    pub(super) fn tick(&mut self, chosen: &[usize], is_ticked: bool) {
        let items = &self.inventory.items;
        let chosen: HashSet<usize> = chosen.iter().copied().collect();
        let bundles = chosen.iter().filter_map(|&at| items.get(at)?.bundle);
        let bundles: HashSet<Bundle> = bundles.collect();
        let ticks = Arc::make_mut(&mut self.ticks);
        for (at, item) in items.iter().enumerate().filter(|(_, it)| it.is_saved()) {
            if chosen.contains(&at) || item.bundle.is_some_and(|it| bundles.contains(&it)) {
                ticks[at] = is_ticked;
            }
        }
        self.refresh();
    }

    /// The inventory that saves just what is ticked.
    pub(super) fn as_ticked(&self) -> Inventory {
        self.inventory.leaving_out(|at| !self.ticks[at])
    }

    fn refresh(&mut self) {
        self.ticked = self.ticks.iter().filter(|&&it| it).count() as u64;
        self.unticked = self.inventory.saved.files - self.ticked;
        let mut lines = Vec::new();
        let mut at = 0;
        while let Some(node) = self.outline.nodes.get(at) {
            let mut line = Line {
                node: at,
                is_open: self.open.contains(&at),
                total: Tally::default(),
                ticked: 0,
            };
            for &item in &self.outline.order[node.files.clone()] {
                line.total += Tally::file(self.inventory.items[item].step.size);
                line.ticked += u64::from(self.ticks[item]);
            }
            at = if line.is_open { at + 1 } else { node.end };
            lines.push(line);
        }
        self.lines = lines.into();
    }
}
