//! The search field, the filters, and the line that announces them.

use std::cmp::Reverse;
use std::ops::Range;

use eframe::egui::{Id, Ui};

use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, choose, field};
use crate::messages::{Size, t};
use crate::model::{DirId, FileKind, Time};
use crate::review::{Filter, Results, TableCommand};

const SEARCH_ID: &str = "search";
const NARROWEST_SEARCH: f32 = 150.0;
const WIDEST_SEARCH: f32 = 250.0;
const MOST_FOLDERS: usize = 14;
const DAY: i64 = 24 * 60 * 60;

/// The field takes the focus when it is next drawn, which may be some frames away.
pub(crate) fn focus_search(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(Id::unique(SEARCH_ID), true));
}

#[derive(Default)]
pub(crate) struct Filters {
    typed: String,
    is_open: bool,
    /// Fixed while the filters are in use, so that a chosen range still equals its entry in the menu.
    now: Option<i64>,
}

impl Filters {
    /// At the right end of the line, or on the next if it has no room.
    pub(crate) fn search(&mut self, ui: &mut Ui, view: &mut View, results: &Results) {
        let filter = &results.table.filter;
        let id = Id::unique(SEARCH_ID);
        if !ui.memory(|memory| memory.has_focus(id)) {
            self.typed.clone_from(&filter.search);
        }
        let opener = button(t!("filter-title"))
            .icon(Icon::Funnel)
            .look(if self.is_open {
                Look::Chosen
            } else {
                Look::Plain
            });
        if widgets::room_beside(ui, [&opener]) < NARROWEST_SEARCH {
            ui.end_row();
        }
        // Rounding must not push the button onto another line.
        let room = widgets::room_beside(ui, [&opener]) - 1.0;
        let width = room.min(WIDEST_SEARCH);
        ui.add_space(room - width);
        let search = field(SEARCH_ID, t!("filter-search")).show(ui, &mut self.typed, width);
        if ui.data_mut(|data| data.remove_temp::<bool>(id)).is_some() {
            search.request_focus();
        }
        if search.changed() {
            view.send(TableCommand::Filter(Filter {
                search: self.typed.clone(),
                ..filter.clone()
            }));
        }
        if opener.clicked(ui) {
            self.is_open = !self.is_open;
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View, results: &Results) {
        let mut filter = results.table.filter.clone();
        // What is new has a line of its own.
        let unfiltered = Filter {
            is_only_new: filter.is_only_new,
            ..Filter::default()
        };
        let search_alone = Filter {
            search: filter.search.clone(),
            ..unfiltered.clone()
        };
        if self.is_open || filter != search_alone {
            ui.horizontal_wrapped(|ui| self.choices(ui, view, results, &mut filter));
        }
        if results.table.filter != unfiltered {
            ui.horizontal(|ui| {
                ui.set_height(28.0);
                ui.label(widgets::strong(t!(
                    "filter-showing",
                    shown = results.table.shown.len(),
                    count = results.groups.len()
                )));
                if button(t!("filter-clear"))
                    .icon(Icon::X)
                    .height(28.0)
                    .clicked(ui)
                {
                    filter = Filter::default();
                    self.typed.clear();
                }
            });
        }
        if filter != results.table.filter {
            view.send(TableCommand::Filter(filter));
        }
    }

    fn choices(&mut self, ui: &mut Ui, view: &View, results: &Results, filter: &mut Filter) {
        let now = *self.now.get_or_insert(Time::now().seconds);
        let folders = folders(view, results, filter.folder);
        choose(ui, t!("filter-kind"), &mut filter.kind, kinds());
        choose(ui, t!("filter-size"), &mut filter.min_size, sizes());
        choose(ui, t!("filter-date"), &mut filter.modified, dates(now));
        choose(ui, t!("filter-folder"), &mut filter.folder, folders);
        choose(ui, t!("filter-ticks"), &mut filter.has_ticks, ticks());
    }
}

fn kinds() -> Vec<(Option<FileKind>, String)> {
    let mut kinds = vec![(None, t!("filter-any-kind"))];
    for kind in FileKind::ALL {
        kinds.push((Some(kind), kind.label()));
    }
    kinds
}

fn sizes() -> Vec<(u64, String)> {
    let mut sizes = vec![(0, t!("filter-any-size"))];
    for size in [100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000] {
        sizes.push((size, t!("filter-least-size", size = Size(size))));
    }
    sizes
}

fn dates(now: i64) -> Vec<(Option<Range<i64>>, String)> {
    let within = |days: i64| Some(now - days * DAY..i64::MAX);
    let older_than = |days: i64| Some(i64::MIN..now - days * DAY);
    vec![
        (None, t!("filter-any-date")),
        (within(30), t!("filter-last-month")),
        (within(365), t!("filter-last-year")),
        (older_than(365), t!("filter-over-a-year")),
        (older_than(5 * 365), t!("filter-over-five-years")),
    ]
}

/// The largest at the top of the scan, and the chosen one wherever it is.
fn folders(view: &View, results: &Results, chosen: Option<DirId>) -> Vec<(Option<DirId>, String)> {
    let tree = results.tree();
    let mut dirs: Vec<_> = match results.chooser.roots() {
        [only] => tree.children(*only).collect(),
        roots => roots.to_vec(),
    };
    dirs.sort_by_key(|&dir| Reverse(tree.file_range(dir).len()));
    dirs.truncate(MOST_FOLDERS);
    if let Some(chosen) = chosen
        && !dirs.contains(&chosen)
    {
        dirs.push(chosen);
    }
    let mut folders = vec![(None, t!("filter-any-folder"))];
    for dir in dirs {
        folders.push((Some(dir), view.path(&tree.dir_path(dir))));
    }
    folders
}

fn ticks() -> Vec<(Option<bool>, String)> {
    vec![
        (None, t!("filter-any-ticks")),
        (Some(true), t!("filter-with-ticks")),
        (Some(false), t!("filter-without-ticks")),
    ]
}
