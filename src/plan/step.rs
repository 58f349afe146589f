//! One change to one name, and the reason that allows it.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::notes::Notes;
use crate::model::{Control, Digest, FileId, Skip, Stamp, Time};

/// A file as it was when the user was shown it.
#[derive(Clone, Debug)]
pub struct Seen {
    pub path: PathBuf,
    pub stamp: Stamp,
}

/// A file with bytes of its own, and the files that make it unnecessary.
#[derive(Clone, Debug)]
pub struct NearCopy {
    pub file: FileId,
    pub stamp: Stamp,
    pub keepers: Arc<[Seen]>,
    pub baggage: Baggage,
    pub last_look: Option<Arc<dyn LastLook>>,
}

/// What is still to be compared before a near copy may go. It may take as long as playing the files.
pub trait LastLook: Debug + Send + Sync {
    fn take(&self, going: &Path, staying: &Path, control: &Control) -> Result<(), Skip>;
}

/// What must happen in the same run for a near copy to go without loss.
#[derive(Clone, Debug, Default)]
pub struct Baggage {
    /// Its sidecars, which go with it.
    pub sidecars: Vec<Seen>,
    /// They stay, and may be what holds its notes.
    pub keepers_sidecars: Vec<Seen>,
    /// The file to write beside its keeper, with what only this copy holds.
    pub saves_to: Option<PathBuf>,
    /// Its part of that file.
    pub notes: Option<Arc<Notes>>,
}

impl Baggage {
    pub(crate) fn is_empty(&self) -> bool {
        self.sidecars.is_empty() && self.keepers_sidecars.is_empty() && self.saves_to.is_none()
    }
}

/// An `.xmp` to write beside a photo that stays.
#[derive(Debug)]
pub struct NewSidecar {
    pub path: PathBuf,
    pub text: String,
    pub photo: Seen,
    /// The versions and sidecars that the text is drawn from.
    pub sources: Vec<Seen>,
}

/// Why a file may go. `apply` checks it again just before acting.
#[derive(Clone, Debug)]
pub enum Basis {
    /// The keeper has the same bytes.
    Copy { keeper: Arc<Path>, digest: Digest },
    /// The keeper is another name of the same file, or a symlink with the same text.
    Twin { keeper: PathBuf },
    /// It has bytes of its own, so it may only be moved, and only if it and its keepers are unchanged.
    NearCopy {
        stamp: Stamp,
        keepers: Arc<[Seen]>,
        /// Its own and its keeper's, which must be unchanged too.
        sidecars: Arc<[Seen]>,
        /// It must have been written.
        saved_in: Option<Arc<NewSidecar>>,
        last_look: Option<Arc<dyn LastLook>>,
    },
    /// It follows a near copy, if that has gone and it is unchanged itself.
    Sidecar {
        stamp: Stamp,
        keepers: Arc<[Seen]>,
        of: PathBuf,
    },
    /// Nothing goes: it is a new file, with what only the near copies after it hold.
    Notes(Arc<NewSidecar>),
    /// It exists nowhere else, and is moved to safety.
    Unique,
    /// It has no twin, and the user chose not to save it. It goes to the Trash whatever the action.
    Unsaved,
    /// A pipe or socket. It holds nothing, and undo can make it again.
    Hollow,
    /// It is all that keeps an emptied folder alive, and goes to the Trash whatever the action.
    Litter,
    /// It stays, and is copied in. With its drive and its date when it was found to be new.
    New { device: u64, modified: Time },
}

impl Basis {
    /// The path of the earlier step that must have worked, and the reason to give if it has not.
    pub(crate) fn precondition(&self) -> Option<(&Path, Skip)> {
        match self {
            Self::NearCopy { saved_in, .. } => {
                Some((&saved_in.as_ref()?.path, Skip::NotesNotSaved))
            }
            Self::Sidecar { of, .. } => Some((of, Skip::PhotoStays)),
            _ => None,
        }
    }

    /// With the file that it is to be compared with.
    pub(crate) fn last_look(&self) -> Option<(&dyn LastLook, &Path)> {
        let Self::NearCopy {
            last_look, keepers, ..
        } = self
        else {
            return None;
        };
        Some((last_look.as_deref()?, &keepers.first()?.path))
    }

    /// Whether a later step may have this one as its precondition.
    pub(crate) fn may_be_awaited(&self) -> bool {
        matches!(self, Self::NearCopy { .. } | Self::Notes(_))
    }

    /// The one file that stands in for it.
    pub(crate) fn keeper(&self) -> Option<&Path> {
        match self {
            Self::Copy { keeper, .. } => Some(keeper),
            Self::Twin { keeper } => Some(keeper),
            Self::NearCopy { .. }
            | Self::Sidecar { .. }
            | Self::Notes(_)
            | Self::Unique
            | Self::Unsaved
            | Self::Hollow
            | Self::Litter
            | Self::New { .. } => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub path: PathBuf,
    pub size: u64,
    /// The space that this step gives back. Of a file with several names, the last one carries it.
    pub frees: u64,
    pub basis: Basis,
    /// Where a move takes it, if nothing is there yet.
    pub destination: Option<PathBuf>,
    /// For a symlink that is saved: its text there, if the old one would not lead to its file.
    pub link_text: Option<PathBuf>,
    pub file: Option<FileId>,
}

impl Step {
    /// For a name that is not among the scanned files.
    pub(crate) fn plain(path: PathBuf, size: u64, basis: Basis) -> Self {
        Self {
            path,
            size,
            frees: 0,
            basis,
            destination: None,
            link_text: None,
            file: None,
        }
    }
}
