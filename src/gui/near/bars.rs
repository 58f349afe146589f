//! What every tab has: the offer above its list, the removal below it, and words for an empty one.

use eframe::egui::{Frame, Label, Margin, Panel, RichText, Ui};

use crate::gui::sheet::Sheet;
use crate::gui::theme::{self, FOOTER_HEIGHT, HEADING, PAGE_MARGIN};
use crate::gui::view::View;
use crate::gui::widgets::{self, Button, Icon, Look, button};
use crate::messages::{Size, t};
use crate::model::{Problem, Tally};
use crate::report::recordings;
use crate::review::{Arrangement, Command, FfmpegCommand, NearCommand, Only};

const OFFER_HEIGHT: f32 = 42.0;

pub(super) struct Choice {
    pub button: Button,
    pub hint: String,
    pub command: Command,
}

pub(super) struct Offer {
    headline: String,
    detail: String,
    pub buttons: Vec<Choice>,
}

impl Offer {
    pub(super) fn new(headline: String, detail: String) -> Self {
        Self {
            headline,
            detail,
            buttons: Vec::new(),
        }
    }

    pub(super) fn of_kept() -> Self {
        Self::new(t!("near-kept-headline"), t!("near-kept-detail"))
    }

    pub(super) fn show(self, ui: &mut Ui, view: &mut View) {
        let margin = Margin {
            top: 12,
            bottom: 6,
            ..Margin::symmetric(PAGE_MARGIN, 0)
        };
        Frame::new().inner_margin(margin).show(ui, |ui| {
            let font = theme::strong(HEADING + 2.0);
            let headline = ui
                .painter()
                .layout_no_wrap(self.headline, font, theme::colors(ui).text);
            let room = widgets::room_beside(ui, self.buttons.iter().map(|it| &it.button));
            let fits_beside = room >= headline.size().x;
            let words = |ui: &mut Ui| {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.label(headline);
                    ui.add(Label::new(RichText::new(self.detail).weak()).truncate());
                });
            };
            let mut offer = |ui: &mut Ui, choice: Choice| {
                if choice.button.show(ui).on_hover_text(choice.hint).clicked() {
                    view.send(choice.command);
                }
            };
            if fits_beside {
                widgets::split(ui, OFFER_HEIGHT, words, |ui| {
                    for choice in self.buttons.into_iter().rev() {
                        offer(ui, choice);
                    }
                });
            } else {
                words(ui);
                ui.horizontal_wrapped(|ui| {
                    for choice in self.buttons {
                        offer(ui, choice);
                    }
                });
            }
        });
    }
}

pub(super) struct Footer<'a> {
    pub ticked: Tally,
    /// How many groups the user keeps whole.
    pub kept: usize,
    pub shows_kept: bool,
    pub problems: &'a [Problem],
    pub remark: Option<String>,
    /// The label of the button, if there is anything to remove.
    pub removal: Option<String>,
    pub remove: Command,
    pub clear: Command,
}

impl Footer<'_> {
    pub(super) fn show(self, ui: &mut Ui, view: &mut View) {
        widgets::bar(ui, Panel::bottom("near footer"), |ui| {
            widgets::from_right(ui, FOOTER_HEIGHT, |ui| {
                let remove = match &self.removal {
                    Some(label) => button(label).look(Look::Primary).leads(),
                    None => button(t!("near-remove")).enabled(false),
                };
                if remove.icon(Icon::Trash).height(FOOTER_HEIGHT).clicked(ui) {
                    view.send(self.remove.clone());
                }
                if self.ticked.files > 0
                    && button(t!("button-untick-all"))
                        .look(Look::Quiet)
                        .clicked(ui)
                {
                    view.send(self.clear.clone());
                }
                widgets::from_left(ui, |ui| self.remarks(ui, view));
            });
        });
    }

    fn remarks(&self, ui: &mut Ui, view: &mut View) {
        if self.kept > 0 {
            let (label, look) = if self.shows_kept {
                (t!("near-back-from-kept"), Look::Chosen)
            } else {
                (t!("near-show-kept", count = self.kept), Look::Quiet)
            };
            if button(label).icon(Icon::Heart).look(look).clicked(ui) {
                view.send(NearCommand::Arrange(Arrangement {
                    shows_kept: !self.shows_kept,
                    ..view.review.near.arrangement.clone()
                }));
            }
        }
        let unread = button(t!("near-unread", count = self.problems.len()));
        if !self.problems.is_empty()
            && unread
                .icon(Icon::TriangleAlert)
                .look(Look::Quiet)
                .clicked(ui)
        {
            view.open(Sheet::problems(t!("near-unread-title"), self.problems));
        }
        let Tally { files, bytes } = self.ticked;
        if files > 0 {
            let ticked = t!("near-ticked", count = files, size = Size(bytes));
            ui.add(Label::new(widgets::strong(ticked)).truncate());
        } else if let Some(remark) = &self.remark {
            ui.add(Label::new(RichText::new(remark).weak()).truncate());
        }
    }
}

/// What more it would find, and the way to it.
pub(super) fn about_ffmpeg(ui: &mut Ui, view: &mut View, wanting: &str) {
    let colors = theme::colors(ui);
    let notice = Frame::new()
        .fill(colors.tint)
        .corner_radius(theme::CARD_RADIUS)
        .inner_margin(Margin::symmetric(14, 9))
        .outer_margin(Margin {
            top: 12,
            ..Margin::symmetric(PAGE_MARGIN, 0)
        });
    notice.show(ui, |ui| {
        let words = |ui: &mut Ui| {
            widgets::icon(ui, Icon::Film, 22.0, colors.accent);
            widgets::two_lines(ui, wanting, &recordings::how_to_get_ffmpeg());
        };
        widgets::split(ui, 38.0, words, |ui| {
            if button(t!("ffmpeg-set-up")).clicked(ui) {
                view.send(FfmpegCommand::Check);
                view.open(Sheet::Ffmpeg {
                    typed: String::new(),
                });
            }
        });
    });
}

/// Says `headline` only if no filter is to blame.
pub(super) fn nothing_listed(
    ui: &mut Ui,
    view: &mut View,
    arrangement: &Arrangement,
    headline: &str,
    detail: &str,
) {
    let unfiltered = Arrangement {
        only: Only::Any,
        search: String::new(),
        ..arrangement.clone()
    };
    if *arrangement == unfiltered {
        widgets::empty_state(ui, Icon::CircleCheck, headline, detail);
        return;
    }
    widgets::empty_state(
        ui,
        Icon::Search,
        &t!("near-no-match"),
        &t!("near-no-match-detail"),
    );
    ui.vertical_centered(|ui| {
        if button(t!("near-clear-filter")).clicked(ui) {
            view.send(NearCommand::Arrange(unfiltered));
        }
    });
}
