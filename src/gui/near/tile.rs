//! One version: its picture, with its relation and its tick on it, and what decides below it.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, CornerRadius, Id, Key, Modifiers, Pos2, Rect, Response, Role, Sense,
    StrokeKind, Ui, WidgetInfo, vec2,
};

use super::artwork;
use super::medium::{self, Fact, Line, joined};
use crate::gui::paths;
use crate::gui::sheet::{Sheet, VersionPair};
use crate::gui::theme::{self, BODY, RADIUS, SMALL, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon};
use crate::judge::Need;
use crate::messages::t;
use crate::report::similar::{is_damaged, only_here};
use crate::report::verdicts;
use crate::review::{Near, NearCommand};
use crate::similar::{Facts, Relation, Standing, Version, Versions};
use crate::{text, workflow};

const MARGIN: f32 = 7.0;
const LINE_HEIGHT: f32 = 17.5;
const WORDS_HEIGHT: f32 = 5.0 * LINE_HEIGHT + 10.0;
pub(super) const BADGE_HEIGHT: f32 = 23.0;
const TALLEST_PICTURE: f32 = 250.0;

fn picture_height(width: f32) -> f32 {
    ((width - 2.0 * MARGIN) * 0.75).min(TALLEST_PICTURE).round()
}

pub(super) fn height(width: f32) -> f32 {
    picture_height(width) + WORDS_HEIGHT + 2.0 * MARGIN
}

pub(super) struct Tile<'a> {
    pub near: &'a Near,
    pub group: &'a Versions,
    pub version: &'a Version,
    pub rect: Rect,
    pub is_ticked: bool,
    /// It is the best of those that stay.
    pub leads: bool,
}

impl<'a> Tile<'a> {
    pub(super) fn new(
        near: &'a Near,
        group: &'a Versions,
        version: &'a Version,
        rect: Rect,
    ) -> Self {
        let ticks = &near.ticks.files;
        let leader = group.versions.iter().find(|it| !ticks.contains(it.file));
        let is_mere_shot = matches!(version.relation, Relation::Best | Relation::OtherShot)
            && !group.is_best(&group.versions[0]);
        Self {
            near,
            group,
            version,
            rect,
            is_ticked: ticks.contains(version.file),
            leads: leader.is_some_and(|leader| leader.file == version.file) && !is_mere_shot,
        }
    }

    /// For a photo or a video.
    pub(super) fn show(&self, ui: &mut Ui, view: &mut View) {
        let tree = self.near.chooser.tree();
        let path = tree.path(self.version.file);
        let inside = self.rect.shrink(MARGIN);
        let frame = inside.with_max_y(inside.top() + picture_height(self.rect.width()));
        let facts = medium::facts(self.version, tree, view);
        let id = Id::unique(("version", &path));

        self.ground(ui);
        let mut screen = None;
        if let Facts::Video(_) = self.version.facts {
            screen = Some(artwork::video(ui, view, &path, frame, self.opacity()));
        } else {
            artwork::photo(ui, view, &path, frame, self.opacity());
        }
        on_picture(ui, &facts, frame);
        let plain = (Color32::from_black_alpha(170), Color32::WHITE);
        let mut said = self.badges(ui, frame.min + vec2(7.0, 7.0), frame.width() - 60.0, plain);
        self.controls(ui, view, frame, frame.right_top() + vec2(-19.0, 19.0), id);
        if let Some(screen) = screen {
            let foot = screen.shrink(7.0);
            if let Some(length) = medium::length(self.version, self.group) {
                pill(
                    ui,
                    Align2::RIGHT_BOTTOM,
                    foot.right_bottom(),
                    &length,
                    foot.width(),
                    plain,
                );
                said.push(length);
            }
            let play = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(32.0, 32.0), foot);
            artwork::play_button(ui, view, &path, play, id.with("play"));
        }
        let room = inside
            .with_min_y(frame.bottom() + 8.0)
            .shrink2(vec2(2.0, 0.0));
        self.words(ui, &facts, room, id.with("words"), said);
    }

    pub(super) fn ground(&self, ui: &Ui) {
        if self.leads {
            let colors = colors(ui);
            let edge = (1.5, colors.accent);
            ui.painter()
                .rect(self.rect, RADIUS + 4, colors.tint, edge, StrokeKind::Inside);
        }
    }

    /// A click on `face` compares it, and Space there ticks it, as does the box at `tick_at`.
    pub(super) fn controls(&self, ui: &mut Ui, view: &mut View, face: Rect, tick_at: Pos2, id: Id) {
        let tree = self.near.chooser.tree();
        let path = tree.path(self.version.file);
        let shown = view.path(&path);
        // Before the picture takes Space for a click.
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let is_spaced = has_focus && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Space));
        let picture = ui.interact(face, id, Sense::click());
        picture.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, t!("near-compare", path = &shown))
        });
        if ui.clip_rect().contains_rect(face) {
            widgets::lead(ui, &picture);
        }
        widgets::reveal(ui, &picture, self.rect);
        widgets::focus_ring(ui, &picture);
        if picture.on_hover_text(t!("near-compare-hint")).clicked() {
            let other = if self.version.relation == Relation::Best {
                &self.group.versions[1]
            } else {
                self.version
            };
            view.open(Sheet::Versions(VersionPair::new(tree.path(other.file))));
        }
        if self.near.arrangement.shows_kept {
            return;
        }
        let may_change = self.is_ticked || self.near.may_tick(self.group, self.version.file);
        let tick = tick_box(
            ui,
            tick_at,
            id.with("tick"),
            &shown,
            self.is_ticked,
            may_change,
        );
        if !may_change {
            return;
        }
        if face.contains(tick_at) {
            paint_tick_on_picture(ui, tick_at, self.is_ticked, tick.hovered());
        } else {
            widgets::paint_tick(ui, tick_at, self.is_ticked, tick.hovered());
        }
        if tick.on_hover_text(t!("near-tick-hint")).clicked() || is_spaced {
            view.send(NearCommand::Tick(path, !self.is_ticked));
        }
    }

    pub(super) fn opacity(&self) -> f32 {
        match self.version.relation {
            _ if self.is_ticked => 0.35,
            Relation::Lesser(_) if !self.leads => 0.78,
            _ => 1.0,
        }
    }

    /// One below the other, from `corner`. `plain` is the fill and the ink of an ordinary one.
    /// Gives their words.
    pub(super) fn badges(
        &self,
        ui: &Ui,
        mut corner: Pos2,
        width: f32,
        plain: (Color32, Color32),
    ) -> Vec<String> {
        let colors = colors(ui);
        let warning = (colors.caution_tint, colors.caution);
        let relation = self.version.relation;
        let look = match relation {
            Relation::Best if self.leads => (colors.accent, colors.on_accent),
            Relation::Damaged => warning,
            _ => plain,
        };
        let mut badges = vec![(self.group.label(self.version), look)];
        if is_damaged(self.version) && relation != Relation::Damaged {
            badges.push((Relation::Damaged.to_string(), warning));
        }
        if self.version.is_sharpest {
            badges.push((t!("near-sharpest"), (colors.surface, colors.accent)));
        }
        for (words, look) in &badges {
            pill(ui, Align2::LEFT_TOP, corner, words, width, *look);
            corner.y += BADGE_HEIGHT + 4.0;
        }
        badges.into_iter().map(|(words, _)| words).collect()
    }

    /// What is cut short is whole in the tooltip and for a screen reader, with what is on the picture.
    fn words(&self, ui: &Ui, facts: &[Fact], room: Rect, id: Id, mut all: Vec<String>) {
        let colors = colors(ui);
        let name = paths::name(&self.near.chooser.tree().name(self.version.file));
        let ink = if self.is_ticked {
            colors.weak
        } else {
            colors.text
        };
        let mut lines = vec![(name, theme::strong(BODY - 0.5), ink)];
        for line in [Line::Quality, Line::Origin, Line::Folder] {
            let words = joined(facts, line);
            if !words.is_empty() {
                lines.push((words, theme::regular(SMALL - 0.5), colors.weak));
            }
        }
        if let Some((remark, ink)) = self.remark(ui) {
            lines.push((remark, theme::strong(SMALL - 0.5), ink));
        }
        let mut cell = room.with_max_y(room.top() + LINE_HEIGHT);
        let folder = joined(facts, Line::Folder);
        for (words, font, ink) in lines {
            let shown = if words == folder {
                paths::by_its_end(ui, &words, &font, cell.width())
            } else {
                words.clone()
            };
            widgets::paint_text(ui, cell, Align::Min, shown, font, ink);
            cell = cell.translate(vec2(0.0, LINE_HEIGHT + 0.5));
            all.push(words);
        }
        all.extend([Line::OnPicture, Line::Detail].map(|line| joined(facts, line)));
        describe(ui, room, id, all);
    }

    /// Why it stays, or what its going means.
    pub(super) fn remark(&self, ui: &Ui) -> Option<(String, Color32)> {
        let colors = colors(ui);
        let (near, version) = (self.near, self.version);
        if self.is_ticked {
            let keeper = workflow::keeper_of(version, self.group, &near.ticks.files)?;
            let is_covered = keeper.file == version.of && version.holding.baggage.is_some();
            return Some(match (version.relation, only_here(version)) {
                _ if keeper.file == version.of && version.standing == Standing::Spare => {
                    (t!("near-goes-spare"), colors.weak)
                }
                (Relation::Lesser(_), Some(_)) if is_covered => {
                    (t!("near-goes-saved"), colors.weak)
                }
                (_, Some(only_here)) => (only_here, colors.caution),
                (Relation::Lesser(_), None) if keeper.file == version.of => {
                    (t!("near-goes-spare"), colors.weak)
                }
                (Relation::Excerpt | Relation::Damaged, None) if keeper.file == version.of => {
                    (t!("near-goes-part"), colors.weak)
                }
                _ => (t!("near-goes-unique"), colors.caution),
            });
        }
        if self.group.is_best(version) {
            return Some((
                t!("near-best", reason = self.group.reason.to_string()),
                colors.accent,
            ));
        }
        if self.leads {
            return Some((t!("near-stays-instead"), colors.accent));
        }
        if let Some(only_here) = only_here(version) {
            return Some((only_here, colors.caution));
        }
        if near.on_other_cards.contains(version.file) {
            return Some((t!("near-on-other-card"), colors.weak));
        }
        let need = near.chooser.need(version.file)?;
        let is_spare = version.standing != Standing::Stays && need != Need::Chosen;
        let why = verdicts::why_needed(need, near.chooser.judge());
        (!is_spare).then(|| (text::capitalised(&why), colors.weak))
    }
}

/// For the tooltip and for a screen reader.
pub(super) fn describe(ui: &Ui, room: Rect, id: Id, mut lines: Vec<String>) {
    lines.retain(|line| !line.is_empty());
    let all = lines.join("\n");
    let response = ui.interact(room, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &all));
    response.on_hover_text(all);
}

fn pill(
    ui: &Ui,
    anchor: Align2,
    at: Pos2,
    words: &str,
    widest: f32,
    (fill, ink): (Color32, Color32),
) {
    let job = LayoutJob::simple_singleline(words.to_owned(), theme::strong(SMALL - 1.0), ink);
    let galley = ui.painter().layout_job(widgets::one_line(job, widest));
    let pill = anchor.anchor_size(at, vec2(galley.size().x + 18.0, BADGE_HEIGHT));
    ui.painter().rect_filled(pill, BADGE_HEIGHT / 2.0, fill);
    ui.painter()
        .galley(pill.center() - galley.size() / 2.0, galley, ink);
}

/// A caption and a place lie on the foot of the picture, as in an album.
fn on_picture(ui: &Ui, facts: &[Fact], frame: Rect) {
    let written = facts.iter().filter(|fact| fact.line == Line::OnPicture);
    let lines: Vec<(Icon, &String)> = written
        .filter_map(|it| Some((it.icon, it.text.as_ref()?)))
        .collect();
    if lines.is_empty() {
        return;
    }
    let band = frame.with_min_y(frame.bottom() - lines.len() as f32 * LINE_HEIGHT - 8.0);
    let radius = CornerRadius {
        nw: 0,
        ne: 0,
        ..CornerRadius::same(RADIUS)
    };
    ui.painter()
        .rect_filled(band, radius, Color32::from_black_alpha(150));
    let mut cell = Rect::from_min_size(
        band.min + vec2(26.0, 4.0),
        vec2(band.width() - 32.0, LINE_HEIGHT),
    );
    for (icon, words) in lines {
        widgets::paint_icon(
            ui,
            cell.left_center() - vec2(11.0, 0.0),
            icon,
            12.0,
            Color32::WHITE,
        );
        widgets::paint_text(
            ui,
            cell,
            Align::Min,
            words,
            theme::regular(SMALL - 0.5),
            Color32::WHITE,
        );
        cell = cell.translate(vec2(0.0, LINE_HEIGHT));
    }
}

/// No stop for Tab, as Space on the picture does the same.
fn tick_box(
    ui: &Ui,
    center: Pos2,
    id: Id,
    path: &str,
    is_ticked: bool,
    may_change: bool,
) -> Response {
    let response = ui.interact(
        Rect::from_center_size(center, vec2(38.0, 38.0)),
        id,
        Sense::CLICK,
    );
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::CheckBox,
            may_change,
            is_ticked,
            t!("row-tick", path = path),
        )
    });
    response
}

/// White on a shade, so that it is seen on any picture.
fn paint_tick_on_picture(ui: &Ui, center: Pos2, is_ticked: bool, is_hovered: bool) {
    let colors = colors(ui);
    let fill = match (is_ticked, is_hovered) {
        (true, _) => colors.accent,
        (false, true) => Color32::from_black_alpha(150),
        (false, false) => Color32::from_black_alpha(80),
    };
    let mark = Rect::from_center_size(center, vec2(BADGE_HEIGHT, BADGE_HEIGHT));
    ui.painter()
        .rect(mark, 6, fill, (1.8, Color32::WHITE), StrokeKind::Inside);
    if is_ticked {
        widgets::paint_icon(ui, center, Icon::Check, 15.0, colors.on_accent);
    }
}
