//! One version of a picture: its thumbnail, its tick box and its facts.

use eframe::egui::{Align, Label, Pos2, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use crate::gui::sheet::{Comparison, Sheet};
use crate::gui::theme::{self, GAP, SMALL, colors};
use crate::gui::view::View;
use crate::gui::{paths, pictures, widgets};
use crate::messages::{self, t};
use crate::model::FileId;
use crate::plan::Chooser;
use crate::report::verdicts;
use crate::review::PhotoCommand;
use crate::similar::Versions;
use crate::text;

pub(crate) const WIDTH: f32 = 250.0;
const PICTURE_HEIGHT: f32 = 166.0;
const LINE_HEIGHT: f32 = 18.0;
const THUMBNAIL_EDGE: u16 = 375;

pub(crate) struct Tile<'a> {
    pub chooser: &'a Chooser,
    pub group: &'a Versions,
    /// Its place in the group, where the best is first.
    pub rank: usize,
    pub corner: Pos2,
}

impl Tile<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, view: &mut View) {
        self.picture(ui, view);
        self.facts(ui);
        self.remark(ui);
        self.tick_box(ui, view);
    }

    fn file(&self) -> FileId {
        self.group.versions[self.rank].file
    }

    /// A line of text that starts so far below the picture.
    fn line(&self, below: f32) -> Rect {
        Rect::from_min_size(
            self.corner + vec2(0.0, PICTURE_HEIGHT + below),
            vec2(WIDTH, LINE_HEIGHT),
        )
    }

    fn picture(&self, ui: &mut Ui, view: &mut View) {
        let tree = self.chooser.tree();
        let path = tree.path(self.file());
        let frame = Rect::from_min_size(self.corner, vec2(WIDTH, PICTURE_HEIGHT));
        let response = ui.interact(frame, ui.scope_id().with(self.file()), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                t!("photos-compare", path = view.path(&path)),
            )
        });
        ui.painter()
            .rect_filled(frame, theme::RADIUS, colors(ui).raised);
        if let Some((_, Some(texture))) = view.preview(ui, &path, THUMBNAIL_EDGE) {
            pictures::paint(ui, &texture, pictures::fitted(&texture, frame));
        }
        widgets::focus_ring(ui, &response);
        if response.on_hover_text(t!("photos-compare-hint")).clicked() {
            let paths = [0, self.rank.max(1)].map(|rank| tree.path(self.group.versions[rank].file));
            view.open(Sheet::Compare(Comparison::new(paths)));
        }
    }

    fn facts(&self, ui: &Ui) {
        let tree = self.chooser.tree();
        let entry = tree.file(self.file());
        let crate::similar::Facts::Photo(shape) = &self.group.versions[self.rank].facts;
        let sizes = [
            pictures::dimensions([shape.width, shape.height]),
            messages::size(entry.size),
        ];
        let origin = [
            messages::date(entry.modified().seconds),
            paths::name(&tree.dir_name(tree.dir_of(self.file()))),
        ];
        for (below, facts) in [(32.0, sizes), (32.0 + LINE_HEIGHT, origin)] {
            let words = facts.join(widgets::DOT);
            widgets::paint_text(
                ui,
                self.line(below),
                Align::Min,
                words,
                theme::regular(SMALL),
                colors(ui).weak,
            );
        }
    }

    /// Why it is the best, or why it is needed.
    fn remark(&self, ui: &mut Ui) {
        let remark = if self.rank == 0 {
            RichText::new(t!("photos-best", reason = self.group.reason.to_string()))
                .color(colors(ui).accent)
        } else if let Some(need) = self.chooser.need(self.file()) {
            let why = verdicts::why_needed(need, self.chooser.judge());
            RichText::new(text::capitalised(&why)).color(colors(ui).weak)
        } else {
            return;
        };
        let rect = self.line(70.0).expand2(vec2(GAP, 0.0));
        widgets::in_row(ui, rect, (self.file(), "remark"), |ui| {
            ui.add(Label::new(remark.font(theme::strong(SMALL))).truncate());
        });
    }

    fn tick_box(&self, ui: &mut Ui, view: &mut View) {
        let file = self.file();
        let tree = self.chooser.tree();
        let ticks = &view.review.photos.ticks;
        let is_ticked = ticks.contains(file);
        let is_locked = self.chooser.need(file).is_some_and(|need| need.is_firm());
        let another_stays = self
            .group
            .versions
            .iter()
            .any(|it| it.file != file && !ticks.contains(it.file));
        let may_change = is_ticked || (!is_locked && another_stays);
        let name = paths::name(&tree.name(file));
        let path = view.path(&tree.path(file));
        let rect = self.line(10.0).expand2(vec2(GAP + 1.0, 3.0));
        widgets::in_row(ui, rect, (file, "tick"), |ui| {
            let tick = ui
                .add_enabled(may_change, |ui: &mut Ui| {
                    widgets::tick_box(ui, is_ticked, &name)
                })
                .accessible_name(t!("row-tick", path = &path))
                .on_hover_text(&path);
            if tick.clicked() {
                view.send(PhotoCommand::Tick(file, !is_ticked));
            }
        });
    }
}
