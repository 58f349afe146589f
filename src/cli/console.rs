//! The terminal: progress and messages on standard error, questions, and Ctrl-C.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Status;
use crate::error::Result;
use crate::model::{Control, Findings, Problem};
use crate::plan::{Chooser, Policy};
use crate::platform::Home;
use crate::{text, workflow};

pub struct Console {
    pub home: Home,
    control: Arc<Control>,
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
pub fn say(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

pub fn list_problems(problems: &[Problem]) -> Status {
    problems.iter().for_each(|it| {
        say(format_args!(
            "twinfold: {}: {}",
            text::path(&it.path),
            it.reason
        ))
    });
    Status::partly_if(!problems.is_empty())
}

/// The status after changes that were made whether or not their list could be `written`.
pub fn status_of_changes(is_partial: bool, written: Result<()>) -> Status {
    match written {
        Err(error) if !error.is_closed_output() => {
            say(format_args!(
                "twinfold: the list of changes was not written: {error}"
            ));
            Status::Partly
        }
        _ => Status::partly_if(is_partial),
    }
}

impl Console {
    /// Also recovers any run that was interrupted.
    pub fn new(home: Home) -> Self {
        let control = Arc::new(Control::default());
        let stopping = control.clone();
        // The first Ctrl-C stops in good order; the second ends the process, which the journal makes safe too.
        let _ = ctrlc::set_handler(move || {
            if stopping.is_stopped() {
                std::process::exit(2)
            } else {
                stopping.stop()
            }
        });
        match workflow::recover(&home) {
            Ok(notes) => {
                for note in notes {
                    say(note);
                }
            }
            Err(error) => say(format!("twinfold: {error}")),
        }
        Self { home, control }
    }

    pub fn control(&self) -> &Control {
        &self.control
    }

    pub fn chooser(&self, findings: &Findings, policy: &Policy) -> Result<Chooser> {
        self.watch(|control| workflow::chooser(findings, policy, &self.home, control))
    }

    /// For a command that only lists. It goes on while the settings are in doubt, and says so.
    pub fn policy_for_listing(&self) -> Policy {
        Policy::load(&self.home, &[]).unwrap_or_else(|error| {
            say(format_args!("twinfold: {error}"));
            Policy::unknown()
        })
    }

    pub fn chooser_for_listing(&self, findings: &Findings) -> Result<Chooser> {
        let policy = self.policy_for_listing();
        // What a stopped scan has found is still listed.
        workflow::chooser(findings, &policy, &self.home, &Control::default())
    }

    /// Runs a job, with its progress on a terminal.
    pub fn watch<T>(&self, job: impl FnOnce(&Control) -> Result<T>) -> Result<T> {
        if !std::io::stderr().is_terminal() {
            return job(&self.control);
        }
        let (running, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || self.show_progress(&finished));
            let _running = running;
            job(&self.control)
        })
    }

    fn show_progress(&self, finished: &mpsc::Receiver<()>) {
        let style =
            ProgressStyle::with_template("{bar:20} {wide_msg}").expect("the template is fixed");
        let bar = ProgressBar::new(1000).with_style(style);
        while finished.recv_timeout(Duration::from_millis(100))
            == Err(mpsc::RecvTimeoutError::Timeout)
        {
            let progress = self.control.progress();
            bar.set_position((progress.fraction().unwrap_or(0.0) * 1000.0) as u64);
            bar.set_message(format!(
                "{}: {}",
                progress.stage.label(),
                crate::report::sentences::progress(&progress)
            ));
        }
        bar.finish_and_clear();
    }

    /// Asks on a terminal. Elsewhere the answer is no.
    pub fn confirm(&self, question: &str) -> bool {
        if !std::io::stdin().is_terminal() {
            say(format_args!(
                "{question}\nNothing was changed. Add --yes to go ahead."
            ));
            return false;
        }
        let _ = write!(std::io::stderr(), "{question} [y/N] ");
        // Nothing is under way, so one Ctrl-C should end the wait.
        let (answering, answer) = mpsc::channel();
        std::thread::spawn(move || answering.send(std::io::stdin().lines().next()));
        let line = std::iter::repeat_with(|| answer.recv_timeout(Duration::from_millis(50)))
            .take_while(|_| !self.control.is_stopped())
            .find_map(|received| received.ok());
        let is_yes = matches!(line, Some(Some(Ok(line))) if ["y", "yes"].contains(&line.trim().to_lowercase().as_str()));
        if !is_yes {
            say("Nothing was changed.");
        }
        is_yes
    }
}
