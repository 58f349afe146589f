//! One row of the table: a group's header or a file.

use eframe::egui::{
    Align, FontId, Id, Popup, Rangef, Rect, Response, Role, Sense, SetOpenCommand, Stroke,
    StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::menu;
use super::table::{Columns, focus_id};
use crate::gui::theme::{self, BODY, SMALL, colors};
use crate::gui::widgets::{self, Icon, paint_text};
use crate::gui::{View, paths};
use crate::judge::{Need, Twice, Verdict, names};
use crate::model::FileId;
use crate::report::verdicts::{why, why_kept, why_needed};
use crate::review::{Command, MarkCommand, Pick, Results, Row, TableCommand};
use crate::text;

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    results: &Results,
    columns: &Columns,
    at: usize,
    rect: Rect,
    opens_menu: bool,
) {
    let (row, group) = results.table.rows[at];
    let (group, colors) = (group as usize, colors(ui));
    let response = ui.interact(rect, Id::unique(("row", row)), Sense::CLICK);
    let is_selected = matches!(row, Row::File(file) if results.table.selected.contains(file));
    let fill = match row {
        _ if is_selected => colors.tint,
        Row::Header(_) => colors.raised,
        Row::File(_) if response.contains_pointer() => colors.page,
        Row::File(_) => colors.surface,
    };
    ui.painter().rect_filled(rect, 0, fill);
    if results.table.cursor == Some(at) {
        let width = if ui.memory(|memory| memory.has_focus(focus_id())) {
            2.0
        } else {
            1.0
        };
        ui.painter().rect_stroke(
            rect,
            0,
            Stroke::new(width, colors.accent),
            StrokeKind::Inside,
        );
    }
    let cell = |column: Rangef| Rect::from_x_y_ranges(column, rect.y_range());
    let label = match row {
        Row::Header(key) => header(ui, view, results, (group, key), columns, &cell),
        Row::File(file) => file_row(ui, view, results, (group, file), columns, &cell),
    };
    response.widget_info(|| WidgetInfo::selected(Role::Row, true, is_selected, &label));
    // A long name is cut in its cell, and must be seen whole somewhere.
    let response = if matches!(row, Row::File(_)) {
        response.on_hover_text_at_pointer(&label)
    } else {
        response
    };
    react(ui, view, results, row, &response, is_selected);
    let open_menu = if opens_menu {
        Popup::menu(&response).open_memory(SetOpenCommand::Bool(true))
    } else {
        menu_of(ui, &response)
    };
    if opens_menu {
        ui.data_mut(|data| data.insert_temp(Id::unique("menu by keyboard"), response.id));
    }
    open_menu.show(|ui| menu::show(ui, view, results, row, opens_menu));
}

/// At the pointer, unless the keyboard opened it.
fn menu_of<'a>(ui: &Ui, response: &Response) -> Popup<'a> {
    let key = Id::unique("menu by keyboard");
    if response.secondary_clicked() {
        ui.data_mut(|data| data.remove::<Id>(key));
    }
    if ui.data(|data| data.get_temp(key)) == Some(response.id) {
        Popup::menu(response).open_memory(None)
    } else {
        Popup::context_menu(response)
    }
}

fn react(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    row: Row,
    response: &Response,
    is_selected: bool,
) {
    let modifiers = ui.input(|input| input.modifiers);
    let pick = match () {
        () if modifiers.shift => Pick::Range,
        () if modifiers.command => Pick::Toggle,
        () => Pick::Only,
    };
    if response.clicked() || (response.secondary_clicked() && !is_selected) {
        view.send(Command::Table(TableCommand::Select(row, pick)));
        ui.memory_mut(|memory| memory.request_focus(focus_id()));
    }
    if response.double_clicked() {
        view.send(match row {
            Row::File(file) => Command::Open(results.tree().path(file)),
            Row::Header(key) => Command::Table(TableCommand::Collapse(
                key,
                !results.table.collapsed.contains(key),
            )),
        });
    }
}

fn header(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    (group, key): (usize, FileId),
    columns: &Columns,
    cell: &dyn Fn(Rangef) -> Rect,
) -> String {
    let (listed, colors) = (&results.groups[group], colors(ui));
    let naturalness = |&&file: &&FileId| {
        let name = results.tree().name_bytes(file);
        (
            names::is_copy_name(name),
            results
                .chooser
                .folder_preference(results.tree().dir_of(file)),
            name.len(),
        )
    };
    let titular = listed.group.files().iter().take(8).min_by_key(naturalness);
    let (name, id) = (
        paths::name(&results.tree().name(*titular.unwrap_or(&key))),
        results.short_id(group),
    );
    let is_collapsed = results.table.collapsed.contains(key);
    let toggle = ui.interact(
        cell(columns.tick),
        Id::unique(("collapse", key)),
        Sense::CLICK,
    );
    toggle.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            format!(
                "{} {name}",
                if is_collapsed { "Expand" } else { "Collapse" }
            ),
        )
    });
    if toggle.clicked() {
        view.send(Command::Table(TableCommand::Collapse(key, !is_collapsed)));
    }
    widgets::paint_icon(
        ui,
        toggle.rect.center(),
        if is_collapsed {
            Icon::ChevronRight
        } else {
            Icon::ChevronDown
        },
        16.0,
        colors.weak,
    );
    paint_text(
        ui,
        cell(columns.name),
        Align::Min,
        &name,
        theme::strong(BODY),
        colors.text,
    );
    let mut facts = text::count(listed.copies, "copy");
    match results.rulings.spare_in(&listed.group) {
        Some(0) => facts += "  ·  nothing to get back",
        Some(bytes) => facts += &format!("  ·  {} to get back", text::size(bytes)),
        None => {}
    }
    if is_collapsed && results.verdicts[group].ticked.files > 0 {
        facts += &format!(
            "  ·  {} ticked",
            text::number(results.verdicts[group].ticked.files)
        );
    }
    paint_text(
        ui,
        cell(columns.folder),
        Align::Min,
        &facts,
        theme::regular(BODY),
        colors.weak,
    );
    let id_cell = cell(Rangef::new(
        columns.size.min - 30.0,
        columns.modified.unwrap_or(columns.size).max,
    ));
    paint_text(
        ui,
        id_cell,
        Align::Max,
        &id,
        FontId::monospace(12.0),
        colors.weak,
    );
    format!("{name}, {facts}, {id}")
}

fn file_row(
    ui: &Ui,
    view: &mut View,
    results: &Results,
    (group, file): (usize, FileId),
    columns: &Columns,
    cell: &dyn Fn(Rangef) -> Rect,
) -> String {
    let (tree, listed, verdict, colors) = (
        results.tree(),
        &results.groups[group],
        &results.verdicts[group],
        colors(ui),
    );
    let (entry, is_ticked) = (tree.file(file), results.marks.contains(file));
    let (name, folder) = (
        paths::name(&tree.name(file)),
        view.path(&tree.dir_path(tree.dir_of(file))),
    );
    let path = format!(
        "{}{}{name}",
        folder.trim_end_matches(std::path::MAIN_SEPARATOR),
        std::path::MAIN_SEPARATOR
    );
    let hold = results.chooser.need(file);
    let lock = match hold.filter(|hold| hold.is_firm()) {
        Some(hold) => Some((
            Icon::Lock,
            format!(
                "It cannot be ticked: {}",
                why_needed(hold, results.chooser.judge())
            ),
        )),
        None => (!is_ticked && verdict.unticked == 1)
            .then(|| (Icon::ShieldCheck, "The last copy always stays".into())),
    };
    if tick_box(ui, cell(columns.tick), file, &path, is_ticked, lock) {
        view.send(Command::Mark(MarkCommand::Tick(file, !is_ticked)));
    }
    paint_text(
        ui,
        cell(columns.name),
        Align::Min,
        &name,
        theme::regular(BODY),
        if is_ticked { colors.weak } else { colors.text },
    );

    let keeper = verdict
        .keeper
        .filter(|(keeper, _)| tree.file(*keeper).identity == entry.identity);
    let remark = match (results.skips.get(&file), keeper, verdict_on(results, file)) {
        (Some(why), ..) => Some((
            format!("Skipped: {why}"),
            colors.caution,
            colors.caution_tint,
        )),
        (_, Some((_, reason)), _) => Some((
            format!("Keep: {}", why_kept(reason, &results.chooser)),
            colors.accent,
            colors.tint,
        )),
        (.., Some(verdict)) if verdict.is_needed() && is_ticked => Some((
            verdict_words(verdict, results),
            colors.caution,
            colors.caution_tint,
        )),
        (.., Some(verdict)) => Some((verdict_words(verdict, results), colors.weak, colors.raised)),
        _ => (entry.links > 1).then(|| ("Hard link".into(), colors.weak, colors.raised)),
    };
    let mut room = cell(columns.folder);
    if let Some((words, ink, fill)) = &remark {
        let job = eframe::egui::text::LayoutJob::simple_singleline(
            words.clone(),
            theme::regular(SMALL),
            *ink,
        );
        let galley = ui
            .painter()
            .layout_job(widgets::one_line(job, room.width() * 0.6));
        let pill = Rect::from_min_size(
            pos2(
                room.right() - galley.size().x - 16.0,
                room.center().y - 10.0,
            ),
            vec2(galley.size().x + 16.0, 20.0),
        );
        ui.painter().rect_filled(pill, 10, *fill);
        ui.painter()
            .galley(pill.center() - galley.size() / 2.0, galley, *ink);
        room.max.x = pill.left() - 8.0;
    }
    widgets::paint_job(
        ui,
        room,
        Align::Min,
        paths::folder_job(ui, tree, listed, tree.dir_of(file), &folder, room.width()),
    );
    paint_text(
        ui,
        cell(columns.size),
        Align::Max,
        text::size(entry.size),
        theme::regular(BODY),
        colors.weak,
    );
    columns.modified.map(|column| {
        paint_text(
            ui,
            cell(column),
            Align::Min,
            text::date(entry.modified().seconds),
            theme::regular(SMALL),
            colors.weak,
        )
    });
    remark.map_or(path.clone(), |(words, ..)| format!("{path}, {words}"))
}

/// A keeper has none, unless it would be needed anyway.
pub(super) fn verdict_on(results: &Results, file: FileId) -> Option<Verdict> {
    let needed = || results.chooser.need(file).map(Verdict::Needed);
    results.rulings.verdict(file).or_else(needed)
}

/// "Leftover: in the backup Old laptop".
pub(super) fn verdict_words(verdict: Verdict, results: &Results) -> String {
    let evidence = why(verdict, results.chooser.judge());
    match verdict {
        Verdict::Leftover(_) => format!("Leftover: {evidence}"),
        Verdict::FiledTwice(Twice::BothChosen) => "Filed twice".to_owned(),
        Verdict::FiledTwice(_) => format!("Filed twice: {evidence}"),
        Verdict::Needed(Need::Protected) => "Protected".to_owned(),
        Verdict::Needed(Need::Chosen) => "Keep: your choice".to_owned(),
        Verdict::Needed(_) => format!("Needed: {evidence}"),
    }
}

/// Says whether it was clicked. A locked one shows why instead of a box.
fn tick_box(
    ui: &Ui,
    cell: Rect,
    file: FileId,
    path: &str,
    is_ticked: bool,
    lock: Option<(Icon, String)>,
) -> bool {
    let response = ui.interact(cell, Id::unique(("tick", file)), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::CheckBox,
            lock.is_none(),
            is_ticked,
            format!("Tick {path}"),
        )
    });
    match lock {
        Some((icon, why)) => {
            widgets::paint_icon(ui, cell.center(), icon, 16.0, colors(ui).weak);
            response.on_hover_text(why);
            false
        }
        None => {
            widgets::paint_tick(ui, cell.center(), is_ticked, response.hovered());
            response.clicked()
        }
    }
}
