//! What a copy is taken for, and on what evidence.

use crate::model::{DirId, FileId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Nobody filed it there on purpose.
    Leftover(Leftover),
    /// Its place and its keeper's both look chosen.
    FiledTwice(Twice),
    Needed(Need),
}

/// The verdict on one name, given the copy that stays.
#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    pub file: FileId,
    pub keeper: FileId,
    pub verdict: Verdict,
}

/// Each folder is the one that gives it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leftover {
    /// It has a copy's name, beside its original.
    CopyName,
    PassingThrough(DirId),
    Backup(DirId),
    Dump(DirId),
    FolderCopy {
        folder: DirId,
        of: DirId,
    },
    /// An earlier run moved it there as an extra copy.
    MovedExtra,
    /// The user said so of this folder.
    Overruled(DirId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Twice {
    BothChosen,
    /// The only other copy that stays is on another drive.
    SecondDrive,
    /// A sync program set it beside its original, for all who share the folder to see.
    Conflict,
    Overruled(DirId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Need {
    Protected,
    /// The user has chosen it as a keeper.
    Chosen,
    /// With the folder that it begins at.
    PartOf(Thing, DirId),
    /// A playlist, a page or a project names it. `Judge::referrer` says which.
    NamedBy(Referrer),
    /// It names files beside it, and is what makes them one thing.
    NamesOthers,
    /// It does its work by being where it is, as `.htaccess` does.
    InPlace,
    LinkTarget,
    /// It goes only with the rest of its set, and only if another whole set stays.
    Companions,
    /// It goes only with the album's songs.
    Cover,
    /// The other copies are in places that do not last.
    NoLastingCopy,
    Overruled(DirId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Referrer(pub(super) u32);

/// Something that works only whole or in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Thing {
    Program,
    Site,
    Project,
    Repository,
    Mailbox,
    BackupStore,
    /// One that spreads over several folders.
    Database,
    Disc,
    Package,
    /// An app bundle, a photo library or a repository's store.
    Bundle,
    System,
    ProgramData,
    Cache,
    /// That of some other program than the desktop.
    Trash,
    /// Also one generation of a rotating backup.
    Snapshot,
    /// What is removed from it is removed for all who share it.
    Synced,
}

impl Thing {
    /// Whether a copy of it is of use only as a whole. The others merely hold files for a while.
    pub(crate) fn is_one_whole(self) -> bool {
        !matches!(
            self,
            Self::System
                | Self::ProgramData
                | Self::Cache
                | Self::Trash
                | Self::Snapshot
                | Self::Synced
        )
    }
}

impl Verdict {
    pub(crate) fn is_leftover(self) -> bool {
        matches!(self, Self::Leftover(_))
    }

    pub(crate) fn more_cautious(self, other: Self) -> Self {
        let caution = |verdict| match verdict {
            Self::Leftover(_) => 0,
            Self::FiledTwice(_) => 1,
            Self::Needed(need) => 2 + u8::from(need.is_firm()),
        };
        if caution(other) > caution(self) {
            other
        } else {
            self
        }
    }

    pub(crate) fn is_needed(self) -> bool {
        matches!(self, Self::Needed(_))
    }
}

impl Need {
    /// Not even a tick removes it.
    pub(crate) fn is_firm(self) -> bool {
        matches!(self, Self::Protected | Self::PartOf(Thing::Bundle, _))
    }
}
