//! The thread that owns the state, and the window's handle on it.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::jobs::{Jobs, Lane, Message};
use super::{Banner, Command, Review, Screen, Tone};
use crate::error::{Error, Result};
use crate::platform::Home;
use crate::store::index::Index;
use crate::workflow;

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
            user_commands: 0,
            waiting_for_judge: Vec::new(),
        };
        let published = latest.clone();
        let thread = std::thread::spawn(move || {
            let mut retired: Vec<Arc<Review>> = Vec::new();
            engine.run(paths, &inbox, |review| {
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
    /// Leaves out those that the window sends by itself.
    pub user_commands: u64,
    pub waiting_for_judge: Vec<Command>,
}

impl Engine {
    fn start(&mut self, paths: Vec<PathBuf>) {
        if let Err(error) = self.read_settings() {
            self.complain(&error);
        }
        self.review.is_ready = true;
        self.review.index_bytes = Index::size_on_disk(&self.home);
        self.recover_runs();
        if paths.is_empty() {
            self.reopen();
        } else if let Err(error) = self.scan(&paths) {
            self.complain(&error);
        }
    }

    pub fn recover_runs(&mut self) {
        let home = self.home.clone();
        self.jobs.start(
            Lane::Recovery,
            move |_| workflow::recover(&home),
            |engine, notes| {
                if !notes.is_empty() {
                    let notes: Vec<String> = notes.iter().map(ToString::to_string).collect();
                    engine.tell(Tone::Notice, notes.join(" "));
                }
                Ok(())
            },
        );
    }

    fn run(
        &mut self,
        paths: Vec<PathBuf>,
        inbox: &mpsc::Receiver<Message>,
        mut publish: impl FnMut(Review),
    ) {
        let mut paths = Some(paths);
        let mut last_panic = None;
        loop {
            let turn = catch_unwind(AssertUnwindSafe(|| {
                if let Some(paths) = paths.take() {
                    self.start(paths);
                }
                self.refresh();
                publish(self.review.clone());
                self.take_messages(inbox)
            }));
            match turn {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => break,
                Err(_) => {
                    // With no command since the last one, reopening the review is what fails.
                    let commands = Some(self.user_commands);
                    self.start_over(last_panic != commands);
                    last_panic = commands;
                }
            }
        }
        self.save_what_can_be();
        self.jobs.stop_all();
    }

    fn refresh(&mut self) {
        if let Some(results) = &mut self.review.results {
            results.refresh(&self.review.settings, &self.review.policy);
        }
        self.renew_overview();
        self.save_review(false);
        self.review.is_working = self.jobs.any_running();
    }

    /// Waits for a message, and handles those that come with it.
    fn take_messages(&mut self, inbox: &mpsc::Receiver<Message>) -> ControlFlow<()> {
        /// A scan's groups come in bursts, and the rows are worth rebuilding only this often.
        const GATHERING: Duration = Duration::from_millis(80);
        let mut next = inbox.recv().ok();
        let mut due = Instant::now() + GATHERING;
        while let Some(message) = next {
            if !matches!(message, Message::Progress(..)) {
                due = Instant::now();
            }
            let handled = match message {
                Message::Quit => return ControlFlow::Break(()),
                Message::Command(command) => {
                    self.review.commands_done += 1;
                    if !matches!(command, Command::ReadSettings | Command::WantPreviews(_)) {
                        self.user_commands += 1;
                    }
                    self.apply(command)
                }
                Message::Progress(job, event) if self.jobs.is_current(job) => event(self),
                Message::Finished(job, event) if self.jobs.finish(job) => event(self),
                Message::Progress(..) | Message::Finished(..) => Ok(()),
            };
            if let Err(error) = handled {
                self.complain(&error);
            }
            next = due
                .checked_duration_since(Instant::now())
                .and_then(|wait| inbox.recv_timeout(wait).ok());
        }
        ControlFlow::Continue(())
    }

    /// If even this panics, what was saved before stays.
    fn save_what_can_be(&mut self) {
        let _ = catch_unwind(AssertUnwindSafe(|| self.save_review(true)));
    }

    /// A panic may have left the state half changed, so it is saved, dropped and read afresh.
    fn start_over(&mut self, reopens: bool) {
        self.save_what_can_be();
        self.jobs.cancel_all_but_changes();
        let old = std::mem::take(&mut self.review);
        self.review = Review {
            home: old.home,
            settings: old.settings,
            policy: old.policy,
            settings_fault: old.settings_fault,
            is_ready: true,
            changing: old.changing,
            commands_done: old.commands_done,
            ..Review::default()
        };
        self.saved = Default::default();
        self.waiting_for_judge.clear();
        let mut message = String::from("A fault in Twinfold interrupted what it was doing.");
        if old.results.is_some() {
            message += " Your ticks are saved.";
        }
        self.tell(Tone::Failed, message);
        if reopens {
            let reopen = |engine: &mut Self| {
                if engine.review.scanning.is_none() && engine.review.results.is_none() {
                    engine.reopen();
                }
            };
            self.jobs.write_then(|| Ok(()), reopen);
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<()> {
        if command.rests_on_policy() {
            self.read_settings()?;
            if let Some(results) = &mut self.review.results {
                results.refresh(&self.review.settings, &self.review.policy);
            }
        }
        if command.rests_on_verdicts() && self.jobs.is_running(Lane::Judge) {
            self.waiting_for_judge.push(command);
            return Ok(());
        }
        match command {
            Command::Show(screen) => self.show(screen),
            Command::DismissBanner => self.review.banner = None,
            Command::SetPreferences(preferences) => self.set_preferences(preferences)?,
            Command::ClearIndex => self.clear_index(),
            Command::Pick(picking) => self.pick(picking),
            Command::AddFolders(typed) => self.add_folders(&typed)?,
            Command::RemoveFolder(folder) => self
                .change_settings(move |it| it.folders.retain(|chosen| chosen.to_path() != folder)),
            Command::Protect(folder, is_protected) => self.protect(&folder, is_protected)?,
            Command::ProtectInstead(lost, typed) => self.protect_instead(&lost, &typed)?,
            Command::ReadSettings => self.read_settings()?,
            Command::RetrySettings => self.retry_settings()?,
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
            Command::AskAbout(marking) => self.ask_about(marking, None),
            Command::AskAboutOffer(offer) => self.ask_about(offer.marking, Some(&offer)),
            Command::Overrule(folder, overrule) => self.overrule(&folder, overrule)?,
            Command::CheckFolder(typed) => self.check_folder(&typed)?,
            Command::StopFolderCheck => self.forget_folder(),
            Command::AskToRetire => self.ask_to_retire(),
            Command::MarkIntentional(file) => self.mark_intentional(file)?,
            Command::ForgetIntentional => self.forget_intentional()?,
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

    pub fn complain(&mut self, error: &Error) {
        match error {
            Error::Stopped => {}
            Error::Settings(fault) => self.review.settings_fault = Some(fault.clone()),
            _ => self.tell(Tone::Failed, error),
        }
    }
}
