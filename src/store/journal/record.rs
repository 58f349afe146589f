//! Runs and their steps, as the rest of the program sees them.

use std::ops::Deref;
use std::path::PathBuf;

use crate::model::{
    Algorithm, Attributes, Digest, Identity, Kind, Note, Operation, Skip, Tally, Time,
    VaultAddress, companions,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Intended; only the disk knows whether it happened.
    Pending,
    Done,
    Skipped,
    /// To be put back; only the disk knows whether it was.
    Undoing,
    Undone,
}

/// Whether Twinfold has deleted a step's file from the Trash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freed {
    No,
    /// Intended; only the disk knows whether it happened.
    Begun,
    /// Undo can make it again.
    Yes,
    /// It had no copy.
    ForGood,
}

impl Freed {
    pub(crate) fn has_gone(self) -> bool {
        matches!(self, Self::Yes | Self::ForGood)
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub id: u32,
    pub started: i64,
    pub operation: Operation,
    pub algorithm: Algorithm,
    /// Makes the run's temporary names unlike anybody else's.
    pub nonce: u32,
    /// The folder that it retired.
    pub subject: Option<PathBuf>,
    pub vault: Option<VaultAddress>,
}

#[derive(Clone, Debug)]
pub struct RunSummary {
    pub run: Run,
    /// The folder that now holds all that its subject did.
    pub merged_into: Option<PathBuf>,
    /// Files that are still changed.
    pub changed: Tally,
    /// The space that they were to give back.
    pub space: u64,
    pub removed_folders: u64,
    /// The `.xmp` files that it wrote, and that are still there.
    pub saved_notes: u64,
    pub skipped: u64,
    pub undone: u64,
    /// Of the changed files, those deleted from the Trash that undo can make again.
    pub freed: u64,
    /// Of the changed files, those that nothing can bring back.
    pub gone_for_good: u64,
    pub sidecars: Sidecars,
}

/// How many of a summary's files of these names only went along with a near copy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sidecars {
    pub changed: u64,
    pub undone: u64,
    pub gone_for_good: u64,
}

impl Sidecars {
    pub(super) fn count(&mut self, record: &Record) {
        match record.state {
            State::Done | State::Undoing => {
                self.changed += 1;
                self.gone_for_good += u64::from(record.freeing == Freed::ForGood);
            }
            State::Undone => self.undone += 1,
            State::Pending | State::Skipped => {}
        }
    }
}

/// The steps of a run that are alike in these ways.
pub(super) struct StepCount {
    pub operation: Operation,
    pub state: State,
    pub freed: Freed,
    pub steps: Tally,
    pub space: u64,
}

impl RunSummary {
    pub(super) fn new(run: Run) -> Self {
        Self {
            run,
            merged_into: None,
            changed: Tally::default(),
            space: 0,
            removed_folders: 0,
            saved_notes: 0,
            skipped: 0,
            undone: 0,
            freed: 0,
            gone_for_good: 0,
            sidecars: Sidecars::default(),
        }
    }

    pub(super) fn count(&mut self, count: StepCount) {
        let StepCount {
            operation,
            state,
            freed,
            steps,
            space,
        } = count;
        let is_in_effect = matches!(state, State::Done | State::Undoing);
        if operation.is_on_folder() {
            if operation == Operation::RemoveFolder && is_in_effect {
                self.removed_folders += steps.files;
            }
        } else if operation == Operation::SaveNotes {
            if is_in_effect {
                self.saved_notes += steps.files;
            }
        } else if is_in_effect {
            self.changed += steps;
            self.space = self.space.saturating_add(space);
            match freed {
                Freed::Yes => self.freed += steps.files,
                Freed::ForGood => self.gone_for_good += steps.files,
                Freed::No | Freed::Begun => {}
            }
        } else if state == State::Skipped {
            self.skipped += steps.files;
        } else if state == State::Undone {
            self.undone += steps.files;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.changed.files + self.removed_folders > self.gone_for_good
            || (self.saved_notes > 0 && self.changed.files == 0)
    }
}

/// A file as it was before its step.
#[derive(Clone, Debug)]
pub struct Before {
    pub kind: Kind,
    pub identity: Identity,
    pub links: u64,
    /// How many parts of its path lead to the top of its volume. It stands in for the volume's id in
    /// runs that recorded none.
    pub volume_depth: u16,
    pub attributes: Attributes,
}

impl Before {
    pub(crate) fn nothing(kind: Kind) -> Self {
        Self {
            kind,
            identity: Identity::default(),
            links: 0,
            volume_depth: 0,
            attributes: Attributes::default(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub number: u32,
    pub operation: Operation,
    pub state: State,
    pub path: PathBuf,
    pub keeper: Option<PathBuf>,
    /// Where it moves to.
    pub destination: Option<PathBuf>,
    /// Its text, if it is a symlink.
    pub old_link: Option<PathBuf>,
    /// The text of the symlink that the step makes, in its place or at its destination.
    pub new_link: Option<PathBuf>,
    pub digest: Option<Digest>,
    pub size: u64,
    pub freed: u64,
    pub before: Before,
    /// When its outcome was first recorded. Version 1 did not note that.
    pub settled: Option<Time>,
    pub freeing: Freed,
    pub note: Option<Note>,
}

impl Record {
    pub(crate) fn new(operation: Operation, path: PathBuf, before: Before) -> Self {
        Self {
            number: 0,
            operation,
            state: State::Pending,
            path,
            keeper: None,
            destination: None,
            old_link: None,
            new_link: None,
            digest: None,
            size: 0,
            freed: 0,
            before,
            settled: None,
            freeing: Freed::No,
            note: None,
        }
    }

    /// Whether only the disk knows what has become of it.
    pub(crate) fn is_open(&self) -> bool {
        matches!(self.state, State::Pending | State::Undoing) || self.is_being_freed()
    }

    pub(crate) fn is_being_freed(&self) -> bool {
        self.state == State::Done && self.freeing == Freed::Begun
    }

    /// From its keeper, or from the record alone if it has no content.
    pub(crate) fn can_be_made_again(&self) -> bool {
        self.keeper.is_some() || self.old_link.is_some() || self.before.kind == Kind::Special
    }

    /// What it will be once its file has left the Trash. A vault holds what has a digest.
    pub(crate) fn once_freed(&self, run: &Run) -> Freed {
        if self.can_be_made_again() || (run.vault.is_some() && self.digest.is_some()) {
            Freed::Yes
        } else {
            Freed::ForGood
        }
    }

    /// Whether it only went along with a near copy. Outside a retired folder, nothing else of such a
    /// name is read and then taken away without a keeper.
    pub(crate) fn is_sidecar(&self, run: &Run) -> bool {
        let name = self.path.file_name().unwrap_or_default();
        matches!(self.operation, Operation::Trash | Operation::Move)
            && run.subject.is_none()
            && self.keeper.is_none()
            && self.digest.is_some()
            && companions::is_sidecar(name.as_encoded_bytes())
    }

    /// Its row could be read only in part, so it may be listed but not acted on.
    pub(crate) fn is_damaged(&self) -> bool {
        self.note == Some(Note::Skip(Skip::DamagedRecord))
    }
}

/// A step that is on disk as open. Only the journal makes one, and every change needs one.
#[derive(Debug)]
pub(crate) struct Journaled(pub(super) Record);

impl Deref for Journaled {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.0
    }
}

/// What became of a step.
#[derive(Debug)]
pub(crate) struct Settlement {
    pub number: u32,
    pub state: State,
    pub note: Option<Note>,
    /// Set where the system chose another place than the recorded one.
    pub destination: Option<PathBuf>,
    /// Set where the step itself was the first to read the file.
    pub digest: Option<Digest>,
}

impl Settlement {
    pub(crate) fn new(record: &Record, state: State, note: Option<Note>) -> Self {
        Self {
            number: record.number,
            state,
            note,
            destination: None,
            digest: None,
        }
    }
}
