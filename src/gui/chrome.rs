//! What surrounds every screen: the top bar and the banner.

use eframe::egui::{Label, Panel, Popup, RichText, Ui};

use super::ending;
use super::language::{self, MissingFont};
use super::near;
use super::sheet::Sheet;
use super::theme::{self, CONTROL_HEIGHT, colors};
use super::view::View;
use super::widgets::{self, Button, Icon, Look, button, icon_button};
use crate::apply::Selection;
use crate::messages::t;
use crate::review::{
    Banner, ChangeCommand, Command, DesktopCommand, LogCommand, NearCommand, ScanCommand, Screen,
    SettingsCommand, Tone,
};
use crate::store::settings::{Preferences, Theme};

const TAB_GAP: f32 = 2.0;
/// Of the buttons at the right end of the top bar.
const TOOLS_WIDTH: f32 = 3.0 * (CONTROL_HEIGHT + TAB_GAP);

pub(crate) struct Tab {
    pub screen: Screen,
    icon: Icon,
    label: fn() -> String,
}

pub(crate) const TABS: [Tab; 6] = [
    Tab {
        screen: Screen::Start,
        icon: Icon::House,
        label: || t!("tab-start"),
    },
    Tab {
        screen: Screen::Overview,
        icon: Icon::LayoutDashboard,
        label: || t!("tab-overview"),
    },
    Tab {
        screen: Screen::Files,
        icon: Icon::List,
        label: || t!("tab-files"),
    },
    Tab {
        screen: Screen::Near,
        icon: Icon::Images,
        label: || t!("tab-near"),
    },
    Tab {
        screen: Screen::Drives,
        icon: Icon::HardDrive,
        label: || t!("tab-drives"),
    },
    Tab {
        screen: Screen::History,
        icon: Icon::History,
        label: || t!("tab-history"),
    },
];

impl Tab {
    pub(crate) fn open(&self, view: &mut View) {
        match near::fuller_tab(view.review) {
            Some(tab) if self.screen == Screen::Near => view.send(NearCommand::Open(tab)),
            _ => view.send(Command::Show(self.screen)),
        }
    }

    pub(crate) fn is_available(&self, view: &View) -> bool {
        let review = view.review;
        match self.screen {
            Screen::Start
            | Screen::Folder
            | Screen::Import
            | Screen::Merge
            | Screen::Drives
            | Screen::History => true,
            Screen::Near => review.results.is_some(),
            Screen::Overview | Screen::Files => {
                review.results.is_some() || review.scanning.working.is_some()
            }
        }
    }

    fn button(&self, view: &View) -> Button {
        let look = if view.review.screen == self.screen {
            Look::Chosen
        } else {
            Look::Quiet
        };
        button((self.label)())
            .look(look)
            .enabled(self.is_available(view))
    }
}

pub(crate) fn top_bar(ui: &mut Ui, view: &mut View, missing_font: &mut MissingFont) {
    widgets::bar(ui, Panel::top("top bar"), |ui| {
        ui.horizontal(|ui| {
            ui.set_height(CONTROL_HEIGHT);
            widgets::icon(ui, Icon::Files, 20.0, colors(ui).accent);
            ui.label(RichText::new(t!("window-name")).font(theme::strong(theme::HEADING)));
            ui.add_space(14.0);
            ui.spacing_mut().item_spacing.x = TAB_GAP;
            tabs(ui, view);
            ui.add_space((ui.available_width() + TAB_GAP - TOOLS_WIDTH).max(0.0));
            theme_switch(ui, view);
            if icon_button(Icon::Keyboard, t!("keys-title")).clicked(ui) {
                view.open(Sheet::Shortcuts);
            }
            menu(ui, view, missing_font);
        });
    });
}

/// Where the words need the room, the icons give way.
fn tabs(ui: &mut Ui, view: &mut View) {
    let with_icons = TABS.map(|tab| tab.button(view).icon(tab.icon));
    let buttons = if widgets::room_beside(ui, &with_icons) >= TOOLS_WIDTH {
        with_icons
    } else {
        TABS.map(|tab| tab.button(view))
    };
    for (tab, button) in TABS.iter().zip(buttons) {
        if button.clicked(ui) {
            tab.open(view);
        }
    }
}

fn menu(ui: &mut Ui, view: &mut View, missing_font: &mut MissingFont) {
    let opener = icon_button(Icon::Menu, t!("window-menu")).show(ui);
    Popup::menu(&opener).show(|ui| {
        ui.menu_button(t!("language-menu"), |ui| {
            language::menu(ui, view, missing_font)
        });
        if widgets::menu_entry(ui, t!("log-show")) {
            show_log(view);
        }
    });
}

fn show_log(view: &mut View) {
    view.send(Command::Log(LogCommand::Read));
    view.open(Sheet::Log);
}

fn theme_switch(ui: &mut Ui, view: &mut View) {
    let preferences = &view.review.settings.preferences;
    let switch = match preferences.theme {
        Theme::System => icon_button(Icon::SunMoon, t!("theme-system")),
        Theme::Light => icon_button(Icon::Sun, t!("theme-light")),
        Theme::Dark => icon_button(Icon::Moon, t!("theme-dark")),
    };
    if switch.clicked(ui) {
        let theme = match preferences.theme {
            Theme::System => Theme::Light,
            Theme::Light => Theme::Dark,
            Theme::Dark => Theme::System,
        };
        view.send(SettingsCommand::SetPreferences(Preferences {
            theme,
            ..preferences.clone()
        }));
    }
}

/// If it `leads`, the focus goes to its harmless button, which is next to Undo.
pub(crate) fn banner(ui: &mut Ui, view: &mut View, leads: bool) {
    let Some(banner) = &view.review.banner else {
        return;
    };
    let colors = colors(ui);
    let (fill, ink) = match banner.tone {
        Tone::Done => (colors.tint, colors.accent),
        Tone::Notice | Tone::Failed => (colors.caution_tint, colors.caution),
    };
    let icon = match banner.tone {
        Tone::Done => Icon::CircleCheck,
        Tone::Notice => Icon::Info,
        Tone::Failed => Icon::TriangleAlert,
    };
    let message = |ui: &mut Ui| {
        widgets::icon(ui, icon, 18.0, ink);
        ui.add(Label::new(&banner.text).wrap());
    };
    let frame = widgets::bar_frame(ui).fill(fill);
    Panel::top("banner").frame(frame).show(ui, |ui| {
        widgets::split(ui, CONTROL_HEIGHT, message, |ui| {
            banner_buttons(ui, view, banner, leads)
        });
        if let Some(ending) = &banner.ending {
            ending::show(ui, view, ending);
        }
    });
}

fn banner_buttons(ui: &mut Ui, view: &mut View, banner: &Banner, leads: bool) {
    // Start has that button itself.
    let offers_rescan = banner.offers_rescan && view.review.screen != Screen::Start;
    let mut dismiss = icon_button(Icon::X, t!("banner-dismiss"));
    if leads {
        dismiss = dismiss.leads();
    }
    let buttons = [
        (!banner.details.is_empty()).then(|| button(t!("button-show-which"))),
        (banner.tone == Tone::Failed).then(|| button(t!("log-show"))),
        offers_rescan.then(|| button(t!("start-see-new")).icon(Icon::RotateCw)),
        banner
            .undo
            .map(|_| button(t!("banner-undo")).icon(Icon::Undo2)),
        Some(dismiss),
    ];
    let [shows_which, shows_log, rescans, undoes, dismisses] =
        widgets::in_reading_order(ui, buttons);
    if shows_which {
        let details = banner.details.clone();
        view.open(Sheet::problems(t!("banner-details"), details));
    }
    if shows_log {
        show_log(view);
    }
    if rescans {
        view.send(ScanCommand::SeeWhatIsNew);
    }
    if undoes && let Some(run) = banner.undo {
        view.send(ChangeCommand::Undo(Selection::whole(run)));
    }
    if dismisses {
        view.send(Command::DismissBanner);
    }
}

pub(crate) fn take_dropped_files(ui: &Ui, view: &mut View) {
    let dropped: Vec<_> = ui.input(|input| {
        let files = input.raw.dropped_files.iter();
        files.map(|file| file.path().to_owned()).collect()
    });
    if !dropped.is_empty() && !view.is_modal() {
        view.send(DesktopCommand::Drop(dropped));
    }
}
