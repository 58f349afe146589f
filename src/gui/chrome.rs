//! What surrounds every screen: the top bar and the banner.

use eframe::egui::{Label, Panel, RichText, Ui};

use super::View;
use super::sheets::Sheet;
use super::theme::{self, CONTROL_HEIGHT, colors};
use super::widgets::{self, Icon, Look, button, icon_button};
use crate::apply::Selection;
use crate::review::{Command, Screen, Tone};
use crate::store::settings::{Preferences, Theme};

pub const TABS: [(Screen, &str, Icon); 6] = [
    (Screen::Start, "Start", Icon::House),
    (Screen::Overview, "Overview", Icon::LayoutDashboard),
    (Screen::Files, "All files", Icon::List),
    (Screen::Photos, "Photos", Icon::Images),
    (Screen::Drives, "Drives", Icon::HardDrive),
    (Screen::History, "History", Icon::History),
];

pub fn is_available(view: &View, screen: Screen) -> bool {
    match screen {
        Screen::Start | Screen::Folder | Screen::Drives | Screen::History => true,
        Screen::Photos => view.review.results.is_some(),
        Screen::Overview | Screen::Files => {
            view.review.results.is_some() || view.review.scanning.is_some()
        }
    }
}

pub fn top_bar(ui: &mut Ui, view: &mut View) {
    Panel::top("top bar")
        .frame(widgets::bar_frame(ui))
        .show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.set_height(CONTROL_HEIGHT);
                widgets::icon(ui, Icon::Files, 20.0, colors(ui).accent);
                ui.label(RichText::new("Twinfold").font(theme::strong(theme::HEADING)));
                ui.add_space(14.0);
                ui.spacing_mut().item_spacing.x = 2.0;
                for (screen, label, icon) in TABS {
                    let look = if view.review.screen == screen {
                        Look::Chosen
                    } else {
                        Look::Quiet
                    };
                    if button(label)
                        .icon(icon)
                        .look(look)
                        .enabled(is_available(view, screen))
                        .clicked(ui)
                    {
                        view.send(Command::Show(screen));
                    }
                }
                widgets::split(
                    ui,
                    CONTROL_HEIGHT,
                    view,
                    |_, _| {},
                    |ui, view| {
                        if icon_button(Icon::Keyboard, "Keyboard shortcuts").clicked(ui) {
                            *view.sheet = Some(Sheet::Shortcuts);
                        }
                        theme_switch(ui, view);
                    },
                );
            });
        });
}

fn theme_switch(ui: &mut Ui, view: &mut View) {
    let preferences = &view.review.settings.preferences;
    let (icon, name, next) = match preferences.theme {
        Theme::System => (Icon::SunMoon, "Theme: as the system", Theme::Light),
        Theme::Light => (Icon::Sun, "Theme: light", Theme::Dark),
        Theme::Dark => (Icon::Moon, "Theme: dark", Theme::System),
    };
    if icon_button(icon, name).clicked(ui) {
        view.send(Command::SetPreferences(Preferences {
            theme: next,
            ..preferences.clone()
        }));
    }
}

pub fn banner(ui: &mut Ui, view: &mut View) {
    let Some(banner) = &view.review.banner else {
        return;
    };
    let colors = colors(ui);
    let (fill, ink, icon) = match banner.tone {
        Tone::Done => (colors.tint, colors.accent, Icon::CircleCheck),
        Tone::Notice => (colors.caution_tint, colors.caution, Icon::Info),
        Tone::Failed => (colors.caution_tint, colors.caution, Icon::TriangleAlert),
    };
    Panel::top("banner")
        .frame(widgets::bar_frame(ui).fill(fill))
        .show(ui, |ui| {
            let message = |ui: &mut Ui, _: &mut View| {
                widgets::icon(ui, icon, 18.0, ink);
                ui.add(Label::new(&banner.text).wrap());
            };
            widgets::split(ui, CONTROL_HEIGHT, view, message, |ui, view| {
                if icon_button(Icon::X, "Dismiss").clicked(ui) {
                    view.send(Command::DismissBanner);
                }
                if let Some(run) = banner
                    .undo
                    .filter(|_| button("Undo").icon(Icon::Undo2).clicked(ui))
                {
                    view.send(Command::Undo(Selection::whole(run)));
                }
                if !banner.details.is_empty() && button("Show which").clicked(ui) {
                    *view.sheet = Some(Sheet::Problems("What went wrong", banner.details.clone()));
                }
            });
        });
}

pub fn take_dropped_files(ui: &Ui, view: &mut View) {
    let dropped: Vec<_> = ui.input(|input| {
        input
            .raw
            .dropped_files
            .iter()
            .map(|file| file.path().to_owned())
            .collect()
    });
    if !dropped.is_empty() && !view.is_modal() {
        view.send(Command::Drop(dropped));
    }
}
