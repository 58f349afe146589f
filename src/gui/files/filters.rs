//! The search field, the filters, and the line that announces them.

use std::ops::Range;

use eframe::egui::{Id, Ui};

use crate::gui::View;
use crate::gui::widgets::{self, Icon, Look, button, choose};
use crate::model::{FileKind, Time};
use crate::review::{Command, Filter, Results, TableCommand};
use crate::text;

pub const SEARCH: &str = "Search names and folders";
/// Of the search field and the button beside it.
pub const WIDTH: f32 = 350.0;
const DAY: i64 = 24 * 60 * 60;

#[derive(Default)]
pub struct Filters {
    typed: String,
    is_open: bool,
    /// Fixed while the filters are in use, so that a chosen range still equals its entry in the menu.
    now: Option<i64>,
}

impl Filters {
    pub fn search(&mut self, ui: &mut Ui, view: &mut View, results: &Results) {
        let filter = &results.table.filter;
        if !ui.memory(|memory| memory.has_focus(Id::unique(SEARCH))) {
            self.typed.clone_from(&filter.search);
        }
        let width = ui.available_width().min(WIDTH) - 100.0;
        let (field, _) = widgets::field(ui, SEARCH, SEARCH, &mut self.typed, width);
        if ui
            .data_mut(|data| data.remove_temp::<bool>(Id::unique(SEARCH)))
            .is_some()
        {
            field.request_focus();
        }
        if field.changed() {
            view.send(Command::Table(TableCommand::Filter(Filter {
                search: self.typed.clone(),
                ..filter.clone()
            })));
        }
        self.is_open ^= button("Filters")
            .icon(Icon::Funnel)
            .look(if self.is_open {
                Look::Chosen
            } else {
                Look::Plain
            })
            .clicked(ui);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View, results: &Results) {
        let mut filter = results.table.filter.clone();
        if self.is_open
            || (Filter {
                search: String::new(),
                ..filter.clone()
            }) != Filter::default()
        {
            ui.horizontal_wrapped(|ui| self.choices(ui, view, results, &mut filter));
        }
        if results.table.filter != Filter::default() {
            ui.horizontal(|ui| {
                ui.set_height(28.0);
                let (shown, all) = (
                    text::number(results.table.shown.len()),
                    text::count(results.groups.len(), "group"),
                );
                ui.label(widgets::strong(format!("Showing {shown} of {all}.")));
                if button("Clear filter")
                    .icon(Icon::X)
                    .height(28.0)
                    .clicked(ui)
                {
                    (filter, self.typed) = Default::default();
                }
            });
        }
        if filter != results.table.filter {
            view.send(Command::Table(TableCommand::Filter(filter)));
        }
    }

    fn choices(&mut self, ui: &mut Ui, view: &View, results: &Results, filter: &mut Filter) {
        let kinds = FileKind::ALL.map(|kind| (Some(kind), kind.label()));
        choose(
            ui,
            "Kind",
            &mut filter.kind,
            [(None, "Any kind".into())]
                .into_iter()
                .chain(kinds)
                .collect(),
        );

        let sizes = [100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000]
            .map(|size| (size, format!("{} or more", text::size(size))));
        choose(
            ui,
            "Size",
            &mut filter.min_size,
            [(0, "Any size".into())].into_iter().chain(sizes).collect(),
        );

        let now = *self.now.get_or_insert(Time::now().seconds);
        let dates: [(Option<Range<i64>>, &str); 5] = [
            (None, "Any date"),
            (Some(now - 30 * DAY..i64::MAX), "In the last 30 days"),
            (Some(now - 365 * DAY..i64::MAX), "In the last year"),
            (Some(i64::MIN..now - 365 * DAY), "Over a year old"),
            (Some(i64::MIN..now - 5 * 365 * DAY), "Over five years old"),
        ];
        choose(
            ui,
            "Date",
            &mut filter.modified,
            dates.map(|(range, label)| (range, label.into())).into(),
        );

        const MOST_FOLDERS: usize = 14;
        let tree = results.tree();
        let mut folders: Vec<_> = match results.chooser.roots() {
            [only] => tree.children(*only).collect(),
            roots => roots.to_vec(),
        };
        folders.sort_by_key(|&dir| std::cmp::Reverse(tree.file_range(dir).len()));
        folders.truncate(MOST_FOLDERS);
        folders.extend(filter.folder.filter(|dir| !folders.contains(dir)));
        let folders = folders
            .into_iter()
            .map(|dir| (Some(dir), view.path(&tree.dir_path(dir))));
        choose(
            ui,
            "Folder",
            &mut filter.folder,
            [(None, "Any folder".into())]
                .into_iter()
                .chain(folders)
                .collect(),
        );

        let ticks = [
            (None, "Ticked or not"),
            (Some(true), "With ticks"),
            (Some(false), "Without ticks"),
        ];
        choose(
            ui,
            "Ticks",
            &mut filter.has_ticks,
            ticks.map(|(choice, label)| (choice, label.into())).into(),
        );
    }
}
