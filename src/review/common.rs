//! The state that belongs to no one screen.

use std::path::PathBuf;
use std::sync::Arc;

use super::ending::Ending;
use crate::error::SettingsFault;
use crate::model::Problem;
use crate::plan::Policy;
use crate::store::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Start,
    Overview,
    Files,
    Folder,
    Merge,
    Import,
    Near,
    Drives,
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Done,
    Notice,
    Failed,
}

/// The one notice at the top of the window.
#[derive(Clone)]
pub struct Banner {
    /// It greets a review that was reopened, and so offers to see what is new.
    pub offers_rescan: bool,
    pub text: String,
    pub tone: Tone,
    /// The run that [Undo] puts back.
    pub undo: Option<u32>,
    pub details: Arc<[Problem]>,
    pub ending: Option<Arc<Ending>>,
    wording: Arc<Wording>,
}

/// Gives a banner's text and details in whichever language is spoken by then.
type Wording = dyn Fn() -> (String, Vec<Problem>) + Send + Sync;

impl Banner {
    /// For a job that is done, but for the details that `wording` gives with the text.
    pub(super) fn of_outcome(
        wording: impl Fn() -> (String, Vec<Problem>) + Send + Sync + 'static,
    ) -> Self {
        let (text, details) = wording();
        let tone = if details.is_empty() {
            Tone::Done
        } else {
            Tone::Notice
        };
        Self {
            offers_rescan: false,
            text,
            tone,
            undo: None,
            details: details.into(),
            ending: None,
            wording: Arc::new(wording),
        }
    }

    pub(super) fn add(&mut self, say: impl Say) {
        self.text = format!("{} {}", self.text, say());
        let earlier = self.wording.clone();
        self.wording = Arc::new(move || {
            let (text, details) = earlier();
            (format!("{text} {}", say()), details)
        });
    }

    /// For when the language has changed.
    pub(super) fn reword(&mut self) {
        let (text, details) = (self.wording)();
        self.text = text;
        self.details = details.into();
    }
}

/// Words that can be said again in another language.
pub(super) trait Say: Fn() -> String + Send + Sync + 'static {}

impl<F: Fn() -> String + Send + Sync + 'static> Say for F {}

#[derive(Clone, Default)]
pub struct Common {
    pub home: PathBuf,
    pub screen: Screen,
    pub banner: Option<Banner>,
    pub settings: Arc<Settings>,
    pub policy: Arc<Policy>,
    /// While there is one, nothing is changed.
    pub settings_fault: Option<SettingsFault>,
    /// The settings have been read.
    pub is_ready: bool,
    /// How many commands this snapshot reflects.
    pub(super) commands_done: u64,
    /// Leaves out those that the window sends by itself.
    pub(super) user_commands: u64,
    pub(super) is_working: bool,
}

impl Common {
    pub(super) fn tell(&mut self, tone: Tone, say: impl Say) {
        let wording = move || (crate::text::capitalised(&say()), Vec::new());
        self.banner = Some(Banner {
            tone,
            ..Banner::of_outcome(wording)
        });
    }

    pub(super) fn tell_each(&mut self, notes: Vec<impl ToString + Send + Sync + 'static>) {
        self.tell(Tone::Notice, move || {
            let sentences: Vec<String> = notes.iter().map(ToString::to_string).collect();
            sentences.join(" ")
        });
    }

    /// For the start of a job, which makes what was said of the last one stale.
    pub(super) fn begin_on(&mut self, screen: Screen) {
        self.screen = screen;
        self.banner = None;
    }
}
