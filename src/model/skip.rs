//! Why a file was left as it was, and what else there is to say of a step.

use std::fmt;
use std::io;
use std::path::PathBuf;

use crate::text;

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
    #[error("it is no longer there")]
    Gone,
    #[error("it changed")]
    Changed,
    #[error("its kept copy is no longer there")]
    KeeperGone,
    #[error("its kept copy changed")]
    KeeperChanged,
    #[error("it no longer matches its kept copy")]
    Differs,
    #[error("it is the kept file itself, under another path")]
    SameFile,
    #[error("its kept copy is on another volume")]
    OtherVolume,
    #[error("its kept copy cannot take more links")]
    LinkLimit,
    #[error("a link would change its {0}")]
    WouldChange(Aspect),
    #[error("it has a resource fork or alternate stream that its kept copy lacks")]
    OwnFork,
    #[error("it has a resource fork or alternate stream of more than 16 MiB")]
    LargeFork,
    #[error("another program has it open for writing")]
    InUse,
    #[error("another program has its kept copy open for writing")]
    KeeperInUse,
    #[error("it or its kept copy is locked")]
    Locked,
    #[error("it is one part of a database and its log, which only go together")]
    PartOfDatabase,
    #[error("this drive has no {0}")]
    Unsupported(Feature),
    #[error("it cannot go to the Trash: {0}")]
    NoTrash(Box<Skip>),
    #[error("this drive's trash folder belongs to somebody else")]
    ForeignTrash,
    #[error("it would not fit there")]
    DoesNotFit,
    #[error("its name is not allowed there")]
    UnfitName,
    #[error("it could not go into the vault: {0}")]
    NoVault(Box<Skip>),
    #[error("{} is not there", text::path(.0))]
    Absent(PathBuf),
    #[error("its folder cannot be changed")]
    ReadOnlyFolder,
    #[error("another file has its place")]
    Occupied,
    #[error("no copy with its exact content is within reach")]
    NoSource,
    #[error("the drive of {} is not plugged in", text::path(.0))]
    DriveAway(PathBuf),
    #[error("it is at {}, where Twinfold may not look", text::path(.0))]
    OutOfReach(PathBuf),
    #[error("it was edited since, and stays at {}", text::path(.0))]
    EditedAt(PathBuf),
    #[error("after a later run it is at {}; undo that run first", text::path(.0))]
    MovedLater(PathBuf),
    #[error("its entry in the history is damaged")]
    DamagedRecord,
    #[error("its copy did not read back as it was written")]
    BadCopy,
    #[error("the file system reported success, but the file is still there")]
    NotRemoved,
    #[error("it is not empty")]
    NotEmpty,
    #[error("a file that exists only here could not be saved")]
    SavingFailed,
    #[error("the run was stopped first")]
    Stopped,
    #[error("the run was interrupted")]
    Interrupted,
    /// With the operating system's number for it.
    #[error("{}", text::cause(&io::Error::from_raw_os_error(*.0)))]
    System(i32),
    /// In the words of a library, which gave no number.
    #[error("{0}")]
    Failed(String),
}

impl Skip {
    pub fn no_trash(cause: impl Into<Self>) -> Self {
        Self::NoTrash(Box::new(cause.into()))
    }

    pub fn no_vault(cause: impl Into<Self>) -> Self {
        Self::NoVault(Box::new(cause.into()))
    }
}

impl From<io::Error> for Skip {
    fn from(error: io::Error) -> Self {
        let error = match error.downcast::<Self>() {
            Ok(skip) => return skip,
            Err(other) => other,
        };
        match (error.kind(), error.raw_os_error()) {
            (io::ErrorKind::AlreadyExists, _) => Self::Occupied,
            (io::ErrorKind::DirectoryNotEmpty, _) => Self::NotEmpty,
            (io::ErrorKind::TooManyLinks, _) => Self::LinkLimit,
            (io::ErrorKind::CrossesDevices, _) => Self::OtherVolume,
            (_, Some(number)) => Self::System(number),
            (_, None) => Self::Failed(text::cause(&error)),
        }
    }
}

/// Lets a call that gives `io::Result` name its reason. The conversion above takes it out again.
impl From<Skip> for io::Error {
    fn from(skip: Skip) -> Self {
        Self::other(skip)
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HardLinks => "hard links",
            Self::Symlinks => "symbolic links",
            Self::Clones => "clones",
            Self::Trash => "Trash",
            Self::SpecialFiles => "pipes or sockets",
            Self::Encryption => "encryption",
        })
    }
}

impl fmt::Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Owner => "owner",
            Self::Permissions => "permissions",
            Self::ExtendedAttributes => "extended attributes",
            Self::HardLinks => "hard links",
            Self::Date => "date",
        })
    }
}
