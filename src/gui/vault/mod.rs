//! The vault: its card on the Drives screen, the form that sets it up, and the word that files will leave.

mod card;
mod form;

use eframe::egui::{Frame, Label, Margin, Ui};

pub(crate) use card::Card;
pub(crate) use form::Form;

use super::theme::{RADIUS, colors};
use super::widgets::{self, Icon};
use crate::messages::t;
use crate::workflow::Destination;

/// Set off from all else, so that it is not missed.
pub(super) fn leaving(ui: &mut Ui, headline: String, destination: &Destination) {
    let frame = Frame::new()
        .fill(colors(ui).caution_tint)
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, 8));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            widgets::icon(ui, Icon::CloudUpload, 18.0, colors(ui).caution);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.add(Label::new(widgets::strong(headline)).wrap());
                let exposure = if destination.is_reached_in_the_clear {
                    t!("vault-travels-plain")
                } else {
                    t!("vault-stored-plain")
                };
                ui.add(Label::new(exposure).wrap());
            });
        });
    });
}
