//! The window. Views read a `Review` and push `Command`s; they decide nothing and never touch a disk.

mod chrome;
mod compare;
mod confirm;
mod drives;
mod files;
mod folder;
mod history;
mod holds;
mod keep_rules;
pub mod legible;
mod options;
mod overview;
mod paths;
mod photos;
mod pictures;
mod progress;
mod sheets;
mod shortcuts;
mod start;
pub mod theme;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{self, CentralPanel, Frame, Ui};

use crate::error::{Error, Result};
use crate::platform::Home;
use crate::review::{Command, Desk, Review, Screen};
use crate::store::settings::Theme;
use sheets::Sheet;

const ICON: &[u8] = include_bytes!("../../assets/twinfold.png");

pub fn open(home: Home, paths: Vec<PathBuf>) -> Result<()> {
    crate::platform::leave_own_console();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("app.twinfold.Twinfold")
        .with_inner_size([1180.0, 760.0])
        .with_min_inner_size([900.0, 600.0])
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default());
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    let ran = eframe::run_native(
        "Twinfold",
        options,
        Box::new(|context| Ok(Box::new(App::new(&context.egui_ctx, home, paths)))),
    );
    ran.map_err(|error| {
        Error::Refused(format!(
            "the window could not be opened: {error}. `twinfold scan FOLDER` needs none"
        ))
    })
}

/// What a view is given: the state to show, and ways to ask for things.
struct View<'a> {
    review: &'a Review,
    commands: Vec<Command>,
    sheet: &'a mut Option<Sheet>,
    pictures: &'a mut pictures::Pictures,
}

impl View<'_> {
    fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    fn is_modal(&self) -> bool {
        self.sheet.is_some()
            || (self.review.screen == Screen::Drives && self.review.drives.answer.is_some())
            || self.review.confirm.is_some()
            || self.review.changing.is_some()
    }

    fn path(&self, path: &std::path::Path) -> String {
        legible::legible(&crate::text::home_path(path, &self.review.home))
    }
}

pub struct App {
    pub desk: Desk,
    sheet: Option<Sheet>,
    pictures: pictures::Pictures,
    holds: holds::Holds,
    start: start::Start,
    files: files::Files,
    folder: folder::Folder,
    drives: drives::Drives,
    confirm: confirm::Dialog,
}

impl App {
    pub fn new(context: &egui::Context, home: Home, paths: Vec<PathBuf>) -> Self {
        theme::install(context);
        let waking = context.clone();
        Self {
            desk: Desk::open(home, paths, move || waking.request_repaint()),
            sheet: None,
            pictures: Default::default(),
            holds: Default::default(),
            start: Default::default(),
            files: Default::default(),
            folder: Default::default(),
            drives: Default::default(),
            confirm: Default::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let review: Arc<Review> = self.desk.review();
        ui.ctx().set_theme(match review.settings.preferences.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        let view = &mut View {
            review: &review,
            commands: Vec::new(),
            sheet: &mut self.sheet,
            pictures: &mut self.pictures,
        };
        shortcuts::listen(ui, view);
        chrome::take_dropped_files(ui, view);
        chrome::top_bar(ui, view);
        self.holds.show(ui, view);
        chrome::banner(ui, view);
        CentralPanel::no_frame()
            .frame(Frame::new().fill(theme::colors(ui).page))
            .show(ui, |ui| match review.screen {
                Screen::Start => self.start.show(ui, view),
                Screen::Files => self.files.show(ui, view),
                Screen::Overview => overview::show(ui, view),
                Screen::Folder => self.folder.show(ui, view),
                Screen::Photos => photos::show(ui, view),
                Screen::Drives => self.drives.show(ui, view),
                Screen::History => history::show(ui, view),
            });
        self.confirm.show(ui, view, self.desk.has_answered());
        progress::changing(ui, view);
        sheets::show(ui, view);
        let checking = review
            .folder
            .iter()
            .filter(|check| check.inventory.is_none())
            .map(|check| &check.control);
        if review
            .scanning
            .iter()
            .chain(&review.changing)
            .chain(checking)
            .chain(&review.drives.working)
            .chain(&review.photos.working)
            .any(|job| !job.is_paused())
        {
            ui.ctx().request_repaint_after(Duration::from_millis(250));
        }
        let wanted = view.pictures.end_frame();
        view.commands
            .drain(..)
            .chain(wanted.map(Command::WantPreviews))
            .for_each(|command| self.desk.send(command));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
