//! The window's state, without egui.
//!
//! One thread owns the state, applies `Command`s to it and publishes a snapshot, a `Review`, after each. The window
//! only draws snapshots, so neither the disk nor a sort of a million rows can hold up a frame.

mod changing;
mod command;
mod desktop;
mod drives;
mod engine;
mod export;
mod folder;
mod history;
mod jobs;
mod judging;
mod marking;
mod near;
mod previews;
mod protecting;
mod results;
mod saving;
mod scanning;
mod table;

use std::path::PathBuf;
use std::sync::Arc;

pub use changing::{Confirm, Forecast, Proposal, Subject};
pub use command::{Command, Picking};
pub use drives::{Answer, DriveCommand, Drives};
pub use engine::Desk;
pub use folder::FolderCheck;
pub use history::History;
pub use marking::MarkCommand;
pub use near::{PhotoCommand, Photos};
pub use previews::{Preview, PreviewKey, Previews};
pub use results::{Listed, Results, Ticked};
pub use table::{Filter, Pick, Row, Sort, SortKey, TableCommand};

use crate::error::SettingsFault;
use crate::model::{Control, Problem};
use crate::plan::Policy;
use crate::store::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Start,
    Overview,
    Files,
    Folder,
    Photos,
    Drives,
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Done,
    Notice,
    Failed,
}

#[derive(Clone, Debug)]
pub struct Banner {
    pub text: String,
    pub tone: Tone,
    /// The run that [Undo] puts back.
    pub undo: Option<u32>,
    pub details: Arc<[Problem]>,
}

impl Banner {
    fn new(tone: Tone, text: impl ToString) -> Self {
        Self {
            text: crate::text::capitalised(&text.to_string()),
            tone,
            undo: None,
            details: Arc::default(),
        }
    }
}

/// All that the window shows. Its large parts are shared, so a snapshot is cheap.
#[derive(Clone, Default)]
pub struct Review {
    pub home: PathBuf,
    pub screen: Screen,
    pub settings: Arc<Settings>,
    pub policy: Arc<Policy>,
    /// While there is one, nothing is changed.
    pub settings_fault: Option<SettingsFault>,
    /// The settings have been read.
    pub is_ready: bool,
    pub index_bytes: u64,
    pub scanning: Option<Arc<Control>>,
    /// A run or an undo is under way.
    pub changing: Option<Arc<Control>>,
    pub results: Option<Results>,
    /// The saved review is being read and checked.
    pub is_reopening: bool,
    pub folder: Option<FolderCheck>,
    pub confirm: Option<Confirm>,
    pub banner: Option<Banner>,
    pub photos: Photos,
    pub drives: Drives,
    pub history: History,
    pub previews: Previews,
    /// How many commands this snapshot reflects.
    commands_done: u64,
    is_working: bool,
}
