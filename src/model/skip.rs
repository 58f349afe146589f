//! Why a file was left as it was, and what else there is to say of a step.

use std::path::PathBuf;

use super::vault::RemoteFault;

/// Something that a volume may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    HardLinks,
    Symlinks,
    Clones,
    Trash,
    /// Pipes and sockets.
    SpecialFiles,
    Encryption,
}

/// Something that a file has besides its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Owner,
    Permissions,
    ExtendedAttributes,
    HardLinks,
    Date,
}

/// Why one file was left as it was. The history stores each under a code of its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Skip {
    Gone,
    Changed,
    KeeperGone,
    KeeperChanged,
    /// It no longer matches its kept copy.
    Differs,
    /// Its samples were like the version that stays, but all of it is not.
    DiffersInPart,
    NotComparedWhole,
    /// It is the kept file itself, under another path.
    SameFile,
    OtherVolume,
    LinkLimit,
    /// A link would change this about it.
    WouldChange(Aspect),
    /// It has a resource fork or alternate stream that its kept copy lacks.
    OwnFork,
    LargeFork,
    /// Another program has it open for writing.
    InUse,
    KeeperInUse,
    Locked,
    PartOfDatabase,
    Unsupported(Feature),
    NoTrash(Box<Skip>),
    ForeignTrash,
    DoesNotFit,
    UnfitName,
    NoVault(Box<Skip>),
    /// Said in an undo, of a vault on another machine.
    NotFetched(Box<Skip>),
    Remote(RemoteFault),
    Absent(PathBuf),
    ReadOnlyFolder,
    /// Another file has its place.
    Occupied,
    /// No copy with its exact content is within reach.
    NoSource,
    DriveAway(PathBuf),
    /// It is there, but Twinfold may not look.
    OutOfReach(PathBuf),
    EditedAt(PathBuf),
    /// A later run has taken it there.
    MovedLater(PathBuf),
    ChangedInTrash,
    /// Its kept copy is in a trash folder, a vault or Twinfold's own data.
    KeeperWouldNotLast,
    /// Nothing could bring it back once it has left the Trash.
    NoCopy,
    /// It had no copy, and the user had it deleted from the Trash.
    GoneForGood,
    /// The source of an import has been pulled out.
    Unplugged,
    /// It was imported, and nothing else is known to have its bytes.
    OnlyCopy,
    DamagedRecord,
    /// Its copy did not read back as it was written.
    BadCopy,
    /// The file system reported success, but the file is still there.
    NotRemoved,
    NotEmpty,
    /// Some other file, which has no copy, could not be saved.
    SavingFailed,
    /// One of its own sidecars, or of its keeper's.
    SidecarChanged,
    /// Said of a new `.xmp`: its photo, or a file that it is drawn from.
    SourceChanged,
    /// The `.xmp` that was to hold its notes is not there.
    NotesNotSaved,
    /// It is the sidecar of a photo that did not go.
    PhotoStays,
    /// It is a saved `.xmp`, and a version that it stands in for is not back.
    StillNeeded,
    Stopped,
    Interrupted,
    /// With the operating system's number for it.
    System(i32),
    /// In words, which is how the history keeps a failure that has no code or number.
    Failed(String),
}

impl Skip {
    pub(crate) fn no_trash(cause: impl Into<Self>) -> Self {
        Self::NoTrash(Box::new(cause.into()))
    }

    pub fn no_vault(cause: impl Into<Self>) -> Self {
        Self::NoVault(Box::new(cause.into()))
    }

    pub fn not_fetched(cause: impl Into<Self>) -> Self {
        Self::NotFetched(Box::new(cause.into()))
    }
}

impl From<RemoteFault> for Skip {
    fn from(fault: RemoteFault) -> Self {
        Self::Remote(fault)
    }
}
