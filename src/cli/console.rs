//! The terminal: progress and messages on standard error, questions, and Ctrl-C.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use unicode_normalization::UnicodeNormalization;

use super::Status;
use crate::error::{OrLog, Result};
use crate::messages::t;
use crate::model::{Control, Findings, Problem};
use crate::plan::{Chooser, Policy};
use crate::platform::Home;
use crate::report::sentences;
use crate::{text, workflow};

pub(crate) struct Console {
    pub home: Home,
    control: Arc<Control>,
}

/// Unlike `eprintln!`, does not panic when standard error is closed. Nobody could be told of that.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn say_each(messages: impl IntoIterator<Item = impl Display>) {
    for message in messages {
        say(message);
    }
}

/// With the program's name in front, as a failure is told.
pub(crate) fn complain(failure: impl Display) {
    say(format_args!("twinfold: {failure}"));
}

pub(crate) fn list_problems(problems: &[Problem]) -> Status {
    for problem in problems {
        complain(format_args!(
            "{}: {}",
            text::path(&problem.path),
            problem.reason
        ));
    }
    Status::partly_if(!problems.is_empty())
}

/// The status after changes that were made whether or not their list could be `written`.
pub(crate) fn status_of_changes(is_partial: bool, written: Result<()>) -> Status {
    match written {
        Err(error) if !error.is_closed_output() => {
            complain(t!("cli-list-not-written", cause = error.to_string()));
            Status::Partly
        }
        _ => Status::partly_if(is_partial),
    }
}

impl Console {
    /// Also recovers any run that was interrupted.
    pub(crate) fn new(home: Home) -> Self {
        let control = Arc::new(Control::default());
        let stopping = control.clone();
        // The first Ctrl-C stops in good order; the second ends the process, which the journal makes safe too.
        let on_interrupt = move || {
            if stopping.is_stopped() {
                std::process::exit(2);
            }
            stopping.stop();
        };
        ctrlc::set_handler(on_interrupt).or_log("listen for Ctrl-C");
        match workflow::recover(&home) {
            Ok(notes) => say_each(notes),
            Err(error) => complain(error),
        }
        Self { home, control }
    }

    pub(crate) fn control(&self) -> &Control {
        &self.control
    }

    pub(crate) fn chooser(&self, findings: &Findings, policy: &Policy) -> Result<Chooser> {
        self.watch(|control| workflow::chooser(findings, policy, &self.home, control))
    }

    /// For a command that only lists. It goes on while the settings are in doubt, and says so.
    pub(crate) fn policy_for_listing(&self) -> Policy {
        Policy::load(&self.home, &[]).unwrap_or_else(|error| {
            complain(error);
            Policy::unknown()
        })
    }

    pub(crate) fn chooser_for_listing(&self, findings: &Findings) -> Result<Chooser> {
        let policy = self.policy_for_listing();
        // What a stopped scan has found is still listed.
        workflow::chooser(findings, &policy, &self.home, &Control::default())
    }

    /// Runs a job, with its progress on a terminal.
    pub(crate) fn watch<T>(&self, job: impl FnOnce(&Control) -> Result<T>) -> Result<T> {
        if !io::stderr().is_terminal() {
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
                sentences::progress(&progress)
            ));
        }
        bar.finish_and_clear();
    }

    /// Asks on a terminal. Elsewhere the answer is no.
    pub(crate) fn confirm(&self, question: &str) -> bool {
        if !io::stdin().is_terminal() {
            say(question);
            say(t!("cli-needs-yes"));
            return false;
        }
        write!(
            io::stderr(),
            "{} ",
            t!("cli-yes-or-no", question = question)
        )
        .or_log("ask");
        // An input method for Japanese or Chinese may give a wide "ｙ".
        let answer: String = self.read_answer().unwrap_or_default().nfkc().collect();
        let answer = answer.trim().to_lowercase();
        let local_words = t!("cli-yes-words");
        let is_yes = local_words
            .split_whitespace()
            .chain(["y", "yes"])
            .any(|word| word == answer);
        if !is_yes {
            say(t!("result-nothing"));
        }
        is_yes
    }

    /// Nothing is under way, so one Ctrl-C ends the wait.
    fn read_answer(&self) -> Option<String> {
        let (answering, answer) = mpsc::channel();
        std::thread::spawn(move || answering.send(io::stdin().lines().next()));
        while !self.control.is_stopped() {
            if let Ok(line) = answer.recv_timeout(Duration::from_millis(50)) {
                return line?.or_log("read the answer");
            }
        }
        None
    }
}
