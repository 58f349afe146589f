//! The thread that owns the state, and the window's handle on it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::jobs::{Jobs, Lane, Message};
use super::{Banner, Command, Review, Screen, Tone};
use crate::apply;
use crate::error::{Error, Result};
use crate::platform::Home;
use crate::store::index::Index;
use crate::store::settings::Settings;

pub struct Desk {
    messages: mpsc::Sender<Message>,
    latest: Arc<Mutex<Arc<Review>>>,
    commands_sent: u64,
    thread: Option<JoinHandle<()>>,
}

impl Desk {
    /// `wake` is called whenever there is a new snapshot.
    pub fn open(home: Home, paths: Vec<PathBuf>, wake: impl Fn() + Send + 'static) -> Self {
        let (messages, inbox) = mpsc::channel();
        let review = Review {
            home: home.folder.clone(),
            is_working: true,
            ..Review::default()
        };
        let latest = Arc::new(Mutex::new(Arc::new(review.clone())));
        let mut engine = Engine {
            home,
            review,
            jobs: Jobs::new(messages.clone()),
            saved: Default::default(),
        };
        let published = latest.clone();
        let thread = std::thread::spawn(move || {
            engine.start(paths);
            let mut retired: Vec<Arc<Review>> = Vec::new();
            engine.run(&inbox, |review| {
                retired.push(std::mem::replace(
                    &mut *published.lock().unwrap(),
                    Arc::new(review),
                ));
                // Old snapshots are freed here, once the window is done with them, and never during a frame.
                retired.retain(|old| Arc::strong_count(old) > 1);
                wake();
            });
        });
        Self {
            messages,
            latest,
            commands_sent: 0,
            thread: Some(thread),
        }
    }

    pub fn send(&mut self, command: Command) {
        self.commands_sent += 1;
        let _ = self.messages.send(Message::Command(command));
    }

    pub fn review(&self) -> Arc<Review> {
        self.latest.lock().unwrap().clone()
    }

    /// The latest snapshot reflects every command that was sent.
    pub fn has_answered(&self) -> bool {
        self.review().commands_done == self.commands_sent
    }

    /// And no job is running.
    pub fn is_idle(&self) -> bool {
        let review = self.review();
        review.commands_done == self.commands_sent && !review.is_working
    }
}

impl Drop for Desk {
    /// Stops the jobs and waits until they have put their files in order.
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Quit);
        self.thread.take().map(JoinHandle::join);
    }
}

pub(super) struct Engine {
    pub home: Home,
    pub review: Review,
    pub jobs: Jobs,
    pub saved: super::saving::Saved,
}

impl Engine {
    fn start(&mut self, paths: Vec<PathBuf>) {
        match Settings::load(&self.home) {
            Ok(settings) => self.review.settings = Arc::new(settings),
            Err(error) => self.complain(&error),
        }
        (self.review.is_ready, self.review.index_bytes) = (true, Index::size_on_disk(&self.home));
        let home = self.home.clone();
        self.jobs.start(
            Lane::Recovery,
            move |_| apply::recover(&home),
            |engine, notes| {
                if !notes.is_empty() {
                    engine.tell(Tone::Notice, notes.join(" "));
                }
                Ok(())
            },
        );
        if paths.is_empty() {
            self.reopen();
        } else {
            self.scan(&paths)
                .unwrap_or_else(|error| self.complain(&error));
        }
    }

    fn run(&mut self, inbox: &mpsc::Receiver<Message>, mut publish: impl FnMut(Review)) {
        /// A scan's groups come in bursts, and the rows are worth rebuilding only this often.
        const GATHERING: Duration = Duration::from_millis(80);
        loop {
            if let Some(results) = &mut self.review.results {
                results.refresh(&self.review.settings);
            }
            self.renew_overview();
            self.save_review(false);
            self.review.is_working = self.jobs.any_running();
            publish(self.review.clone());
            let (mut next, mut due) = (inbox.recv().ok(), Instant::now() + GATHERING);
            while let Some(message) = next {
                if !matches!(message, Message::Progress(..)) {
                    due = Instant::now();
                }
                let handled = match message {
                    Message::Quit => {
                        self.save_review(true);
                        return self.jobs.stop_all();
                    }
                    Message::Command(command) => {
                        self.review.commands_done += 1;
                        self.apply(command)
                    }
                    Message::Progress(job, event) if self.jobs.is_current(job) => event(self),
                    Message::Finished(job, event) if self.jobs.finish(job) => event(self),
                    Message::Progress(..) | Message::Finished(..) => Ok(()),
                };
                handled.unwrap_or_else(|error| self.complain(&error));
                next = due
                    .checked_duration_since(Instant::now())
                    .and_then(|wait| inbox.recv_timeout(wait).ok());
            }
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Show(screen) => self.show(screen),
            Command::DismissBanner => self.review.banner = None,
            Command::SetPreferences(preferences) => self.set_preferences(preferences)?,
            Command::ClearIndex => self.clear_index(),
            Command::Pick(picking) => self.pick(picking),
            Command::AddFolders(typed) => self.add_folders(&typed)?,
            Command::RemoveFolder(folder) => {
                self.change_settings(|it| it.folders.retain(|chosen| chosen.to_path() != folder))
            }
            Command::Protect(folder, is_protected) => self.protect(&folder, is_protected)?,
            Command::Scan(typed) => self.scan(&typed)?,
            Command::Pause(is_paused) => self
                .review
                .scanning
                .iter()
                .for_each(|scan| scan.set_paused(is_paused)),
            Command::StopScan => self.review.scanning.iter().for_each(|scan| scan.stop()),
            Command::Table(command) => self
                .review
                .results
                .iter_mut()
                .for_each(|it| it.steer(command.clone())),
            Command::Mark(command) => self.mark(command)?,
            Command::AskToRemove => self.ask_to_remove_ticked(),
            Command::AskAbout(markings) => self.ask_about(&markings),
            Command::CheckFolder(typed) => self.check_folder(&typed)?,
            Command::StopFolderCheck => self.forget_folder(),
            Command::AskToRetire => self.ask_to_retire(),
            Command::MarkIntentional(file) => self.mark_intentional(file),
            Command::ForgetIntentional => self.forget_intentional(),
            Command::Export(typed, format) => self.export(&typed, format)?,
            Command::Propose(proposal) => self.propose(proposal),
            Command::SetTarget(folder) => self.set_target(&folder)?,
            Command::Photo(command) => self.photo(command)?,
            Command::AskAboutArchive(archive) => self.ask_about_archive(archive),
            Command::Drive(command) => self.drive(command)?,
            Command::Drop(paths) => self.take_dropped(paths)?,
            Command::CancelConfirm => self.cancel_confirm(),
            Command::RunConfirmed => self.run_confirmed(),
            Command::StopChanging => self.review.changing.iter().for_each(|run| run.stop()),
            Command::OpenRun(run) => self.load_history(run),
            Command::Undo(selection) => self.undo(selection),
            Command::WantPreviews(keys) => self.load_previews(keys),
            Command::Open(path) => self.launch(path, |path| opener::open(path)),
            Command::Reveal(path) => self.launch(path, |path| opener::reveal(path)),
        }
        Ok(())
    }

    pub fn show(&mut self, screen: Screen) {
        self.review.screen = screen;
        match screen {
            Screen::History => self.load_history(self.review.history.open_run()),
            Screen::Drives => self.load_catalogs(),
            Screen::Start => self.review.index_bytes = Index::size_on_disk(&self.home),
            Screen::Photos
                if self.review.photos.found.is_none() && self.review.photos.working.is_none() =>
            {
                self.photo(super::PhotoCommand::Look)
                    .unwrap_or_else(|error| self.complain(&error));
            }
            Screen::Overview | Screen::Files | Screen::Folder | Screen::Photos => {}
        }
    }

    pub fn tell(&mut self, tone: Tone, text: impl ToString) {
        self.review.banner = Some(Banner::new(tone, text));
    }

    fn complain(&mut self, error: &Error) {
        if !matches!(error, Error::Stopped) {
            self.tell(Tone::Failed, error);
        }
    }

    /// The change holds for now even if it cannot be saved.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(Arc::make_mut(&mut self.review.settings));
        let (settings, home) = (self.review.settings.clone(), self.home.clone());
        self.jobs.write(move || settings.save(&home));
    }
}
