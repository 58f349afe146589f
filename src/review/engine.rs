//! The thread that owns the state. It leads commands, news and jobs' reports to the parts, and
//! starts over after a panic.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::common::{Screen, Tone};
use super::jobs::{Jobs, Message};
use super::news::News;
use super::part::{Event, InReview, Needs, Request, Services};
use super::results::{self, Results};
use super::saving::{Saving, SavingCommand};
use super::scanning::ScanCommand;
use super::settings::SettingsCommand;
use super::{Command, Review};
use crate::error::{Error, Result};
use crate::messages::t;
use crate::platform::Home;

/// A scan's groups come in bursts, and the rows are worth rebuilding only this often.
const GATHERING: Duration = Duration::from_millis(80);

pub(super) struct Engine {
    review: Review,
    services: Services,
}

impl Engine {
    pub(crate) fn new(home: Home, messages: mpsc::Sender<Message<Event>>) -> Self {
        let mut review = Review::default();
        review.common.home = home.folder.clone();
        review.common.is_working = true;
        let services = Services {
            home,
            jobs: Jobs::new(messages),
            requests: Vec::new(),
        };
        Self { review, services }
    }

    pub(crate) fn snapshot(&self) -> Review {
        self.review.clone()
    }

    pub(crate) fn run(
        mut self,
        paths: Vec<PathBuf>,
        inbox: &mpsc::Receiver<Message<Event>>,
        mut publish: impl FnMut(Review),
    ) {
        let mut paths = Some(paths);
        let mut commands_at_last_panic = None;
        loop {
            let turn = catch_unwind(AssertUnwindSafe(|| {
                if let Some(paths) = paths.take() {
                    self.open(paths);
                }
                self.refresh();
                publish(self.snapshot());
                self.take_messages(inbox)
            }));
            match turn {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => break,
                Err(_) => {
                    // With no command since the last panic, reopening the review is what fails.
                    let commands = Some(self.review.user_commands);
                    self.start_over(commands_at_last_panic != commands);
                    commands_at_last_panic = commands;
                }
            }
        }
        self.save_what_can_be();
        self.services.jobs.shut_down();
    }

    fn open(&mut self, paths: Vec<PathBuf>) {
        self.attempt(|engine| engine.deliver(SettingsCommand::Read.into()));
        self.review.common.is_ready = true;
        self.attempt(|engine| engine.spread(&News::Opened));
        let first = if paths.is_empty() {
            SavingCommand::Reopen.into()
        } else {
            ScanCommand::Start(paths).into()
        };
        self.attempt(|engine| engine.deliver(first));
    }

    /// Works out what follows from all the messages since the last snapshot.
    fn refresh(&mut self) {
        let (state, mut cx) = <Option<Results>>::with_context(&mut self.review, &mut self.services);
        if let Some(state) = state {
            state.refresh(cx.common);
            results::renew_overview(state, &mut cx);
        }
        let review = &mut self.review;
        review.overview.renew(
            review.results.as_ref(),
            &review.near,
            &review.archives.found,
            review.common.screen == Screen::Overview,
        );
        self.save(false);
        self.review.common.is_working = self.services.jobs.any_running();
    }

    /// Waits for a message, and handles those that come with it.
    fn take_messages(&mut self, inbox: &mpsc::Receiver<Message<Event>>) -> ControlFlow<()> {
        let mut next = inbox.recv().ok();
        let mut due = Instant::now() + GATHERING;
        while let Some(message) = next {
            if !matches!(message, Message::Progress(..)) {
                due = Instant::now();
            }
            self.take_message(message)?;
            let Some(wait) = due.checked_duration_since(Instant::now()) else {
                break;
            };
            next = inbox.recv_timeout(wait).ok();
        }
        ControlFlow::Continue(())
    }

    fn take_message(&mut self, message: Message<Event>) -> ControlFlow<()> {
        let jobs = &mut self.services.jobs;
        match message {
            Message::Quit => return ControlFlow::Break(()),
            Message::Command(command) => {
                self.review.common.commands_done += 1;
                if !is_automatic(&command) {
                    self.review.common.user_commands += 1;
                }
                self.attempt(|engine| engine.perform(command));
            }
            Message::Progress(job, _) | Message::Finished(job, _) if !jobs.is_current(job) => {}
            Message::Progress(_, event) => self.take_event(event),
            Message::Finished(job, event) => {
                jobs.note_finished(job);
                self.take_event(event);
            }
            Message::Written(event) => {
                jobs.note_written();
                self.take_event(event);
            }
        }
        ControlFlow::Continue(())
    }

    fn take_event(&mut self, event: Event) {
        self.attempt(|engine| engine.step(|review, services| event.happen(review, services)));
    }

    /// Delivers a command once what it needs is up to date.
    fn perform(&mut self, command: Command) -> Result<()> {
        let needs = command.needs();
        if matches!(needs, Needs::Policy | Needs::PolicyAndVerdicts) {
            self.deliver(SettingsCommand::Read.into())?;
            if let Some(results) = &mut self.review.results {
                results.refresh(&self.review.common);
            }
        }
        if matches!(needs, Needs::Verdicts | Needs::PolicyAndVerdicts)
            && let Some(results) = &mut self.review.results
            && let Some(waiting) = &mut results.waiting_for_judge
        {
            waiting.push(command);
            return Ok(());
        }
        self.deliver(command)
    }

    fn deliver(&mut self, command: Command) -> Result<()> {
        self.step(|review, services| command.deliver(review, services))
    }

    /// One part's failure does not keep the news from the others.
    fn spread(&mut self, news: &News) -> Result<()> {
        let mut outcome = Ok(());
        for listener in Review::LISTENERS {
            let heard = self.step(|review, services| listener(news, review, services));
            outcome = outcome.and(heard);
        }
        outcome
    }

    /// Lets a part act, and then meets its requests, even if it failed. Gives the first failure.
    fn step(&mut self, act: impl FnOnce(&mut Review, &mut Services) -> Result<()>) -> Result<()> {
        let mut outcome = act(&mut self.review, &mut self.services);
        for request in std::mem::take(&mut self.services.requests) {
            let met = match request {
                Request::Command(command) => self.perform(command),
                Request::News(news) => self.spread(&news),
            };
            outcome = outcome.and(met);
        }
        outcome
    }

    /// A failure is shown to the user.
    fn attempt(&mut self, act: impl FnOnce(&mut Self) -> Result<()>) {
        match act(self) {
            Ok(()) | Err(Error::Stopped) => {}
            Err(Error::Settings(fault)) => self.review.common.settings_fault = Some(fault),
            Err(error) => {
                log::warn!("the window shows a failure: {error:?}");
                self.review
                    .common
                    .tell(Tone::Failed, move || error.to_string());
            }
        }
    }

    fn save(&mut self, is_last_chance: bool) {
        let near = self.review.near.clone();
        let archives = self.review.archives.saved.clone();
        let (saving, mut cx) = Saving::with_context(&mut self.review, &mut self.services);
        saving.save(&near, archives, is_last_chance, &mut cx);
    }

    /// If even this panics, what was saved before stays.
    fn save_what_can_be(&mut self) {
        if catch_unwind(AssertUnwindSafe(|| self.save(true))).is_err() {
            log::error!("saving the review panicked");
        }
    }

    /// A panic may have left the state half changed, so it is saved, dropped and read afresh.
    fn start_over(&mut self, reopens: bool) {
        log::error!("the engine panicked, and starts over");
        self.save_what_can_be();
        self.services.jobs.cancel_all_but_changes();
        self.services.requests.clear();
        let had_results = self.review.results.is_some();
        let notice = move || {
            if had_results {
                t!("review-fault-ticks-saved")
            } else {
                t!("review-fault")
            }
        };
        self.review = std::mem::take(&mut self.review).after_fault();
        self.review.common.is_ready = true;
        self.review.common.screen = Screen::Start;
        self.review.common.tell(Tone::Failed, notice);
        if reopens {
            self.attempt(|engine| engine.deliver(SavingCommand::ReopenOnceSaved.into()));
        }
    }
}

/// Whether the window sends it with no act of the user's.
fn is_automatic(command: &Command) -> bool {
    matches!(
        command,
        Command::Settings(SettingsCommand::Read) | Command::Preview(_)
    )
}
