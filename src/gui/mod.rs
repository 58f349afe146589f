//! The window. Views read a `Review` and push `Command`s; they decide nothing and never touch a disk.

mod chrome;
mod confirm;
mod drives;
mod empty;
mod ending;
mod ffmpeg;
mod files;
mod folder;
mod history;
mod holds;
mod ideographs;
mod import;
mod language;
pub mod legible;
mod lists;
mod menus;
mod merge;
mod near;
mod options;
mod overview;
mod path_entry;
mod paths;
mod pictured;
mod pictures;
mod plan;
mod progress;
mod sheet;
mod sheets;
mod shortcuts;
mod start;
pub mod theme;
mod thumbnail;
mod tiles;
mod vault;
mod view;
mod widgets;

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::{self, CentralPanel, Frame, Ui};

use crate::error::OrLog;
use crate::messages::{Language, t};
use crate::platform::Home;
use crate::review::{EngineHandle, PreviewCommand, Review, Screen, Tab};
use crate::store::settings::Theme;
use sheet::Sheet;
use view::View;

const ICON: &[u8] = include_bytes!("../../assets/twinfold.png");
/// How often a job's progress is drawn anew.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// There is no display, or no way to draw on it.
#[derive(Debug)]
pub(crate) struct CannotOpen(eframe::Error);

impl fmt::Display for CannotOpen {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&t!("window-cannot-open", cause = self.0.to_string()))
    }
}

impl std::error::Error for CannotOpen {}

/// Returns when the window is closed. Any `paths` are scanned at once.
pub(crate) fn open(home: Home, paths: Vec<PathBuf>) -> Result<(), CannotOpen> {
    crate::platform::leave_own_console();
    let icon = eframe::icon_data::from_png_bytes(ICON).or_log("decode the window's icon");
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("app.twinfold.Twinfold")
        .with_inner_size([1180.0, 760.0])
        .with_min_inner_size([900.0, 600.0])
        .with_icon(icon.unwrap_or_default());
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    log::debug!("opening the window, with {paths:?} to scan");
    eframe::run_native(
        "Twinfold",
        options,
        Box::new(|context| Ok(Box::new(App::new(&context.egui_ctx, home, paths)))),
    )
    .map_err(CannotOpen)
}

pub struct App {
    pub engine: EngineHandle,
    sheet: Option<Sheet>,
    pictures: pictures::Pictures,
    holds: holds::Holds,
    missing_font: language::MissingFont,
    screens: Screens,
    confirm: confirm::Dialog,
    vault: vault::Form,
    focus: widgets::Focus,
    /// The screen and the run's ending that the focus was last moved for.
    screen: Option<(Screen, Tab)>,
    ending: Option<String>,
}

impl App {
    pub fn new(context: &egui::Context, home: Home, paths: Vec<PathBuf>) -> Self {
        theme::install(context);
        let missing_font = language::speak(context, Language::in_use());
        let waking = context.clone();
        Self {
            engine: EngineHandle::open(home, paths, move || waking.request_repaint()),
            sheet: None,
            pictures: Default::default(),
            holds: Default::default(),
            missing_font,
            screens: Default::default(),
            confirm: Default::default(),
            vault: Default::default(),
            focus: Default::default(),
            screen: None,
            ending: None,
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

impl App {
    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        // Asked first, or it could be true of a later snapshot than this one.
        let is_current = self.engine.has_answered();
        let review = self.engine.review();
        ui.ctx().set_theme(match review.settings.preferences.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        let banner_leads = self.place_focus(ui, &review);
        let mut view = View {
            review: &review,
            commands: Vec::new(),
            sheet: &mut self.sheet,
            pictures: &mut self.pictures,
        };
        shortcuts::listen(ui, &mut view);
        chrome::take_dropped_files(ui, &mut view);
        chrome::top_bar(ui, &mut view, &mut self.missing_font);
        self.missing_font.show(ui);
        self.holds.show(ui, &mut view);
        chrome::banner(ui, &mut view, banner_leads);
        CentralPanel::no_frame()
            .frame(Frame::new().fill(theme::colors(ui).page))
            .show(ui, |ui| self.screens.show(ui, &mut view));
        self.confirm.show(ui, &mut view, is_current);
        self.vault.show(ui, &mut view, is_current);
        progress::changing(ui, &mut view);
        sheets::show(ui, &mut view);
        self.focus.end_frame(ui);

        if has_progress_to_show(&review) {
            ui.ctx().request_repaint_after(PROGRESS_INTERVAL);
        }
        if let Some(wanted) = view.pictures.end_frame() {
            view.send(PreviewCommand::Want(wanted));
        }
        for command in view.commands {
            self.engine.send(command);
        }
    }

    /// A new screen gets the focus, and so does the ending of a run. Says whether it is the ending's turn.
    fn place_focus(&mut self, ui: &Ui, review: &Review) -> bool {
        self.focus.begin_frame(ui);
        if self.focus.is_in_dialog() {
            return false;
        }
        let screen = (review.screen, review.near.tab);
        if self.screen.replace(screen) != Some(screen) {
            self.focus.start_over(ui);
        }
        let banner = review.banner.as_ref().filter(|it| it.ending.is_some());
        let ending = banner.map(|it| format!("{:?} {}", it.undo, it.text));
        let is_new = ending.is_some() && ending != self.ending;
        self.ending = ending;
        if is_new {
            self.focus.start_over(ui);
        }
        is_new
    }
}

/// What the screens remember from frame to frame, such as text that is being typed.
#[derive(Default)]
struct Screens {
    start: start::Start,
    files: files::Files,
    folder: folder::Folder,
    merge: merge::Merge,
    near: near::NearCopies,
    drives: drives::Drives,
    import: import::BringIn,
    history: history::History,
}

impl Screens {
    fn show(&mut self, ui: &mut Ui, view: &mut View) {
        match view.review.screen {
            Screen::Start => self.start.show(ui, view),
            Screen::Files => self.files.show(ui, view),
            Screen::Overview => overview::show(ui, view),
            Screen::Folder => self.folder.show(ui, view),
            Screen::Merge => self.merge.show(ui, view),
            Screen::Import => self.import.show(ui, view),
            Screen::Near => self.near.show(ui, view),
            Screen::Drives => self.drives.show(ui, view),
            Screen::History => self.history.show(ui, view),
        }
    }
}

fn has_progress_to_show(review: &Review) -> bool {
    let unanswered = review.folder.as_ref().filter(|it| it.checklist.is_none());
    let jobs = [
        review.scanning.working.as_ref(),
        review.changing.working.as_ref(),
        unanswered.map(|check| &check.control),
        review.merging.working.as_ref(),
        review.drives.working.as_ref(),
        review.vault.working.as_ref(),
        review.import.as_ref().and_then(|it| it.working.as_ref()),
        review.near.working.as_ref(),
    ];
    jobs.into_iter().flatten().any(|job| !job.is_paused())
}
