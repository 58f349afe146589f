//! Why a folder must stay, whatever is in it.

use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Objection {
    pub folder: PathBuf,
    pub grounds: Grounds,
}

#[derive(Clone, Debug)]
pub enum Grounds {
    HoldsHome,
    WholeDrive,
    Protected,
    ReliedOn(Reliance),
    /// The user chose to keep this file in it. Both are shown from the home folder.
    Kept {
        file: PathBuf,
        home: PathBuf,
    },
}

/// How something other than its files depends on a folder. The names are those of other folders.
#[derive(Clone, Debug)]
pub enum Reliance {
    InBundle,
    /// It has files of a folder that the user said is needed.
    SaidNeeded(OsString),
    Synced,
    InSynced(OsString),
    HoldsSynced(OsString),
    /// It is part of a working thing.
    InWhole(OsString),
    /// The files beside it, in this folder, need it.
    NeededBeside(OsString),
    /// It is such a place, or lies `within` one.
    Managed {
        place: ManagedPlace,
        within: Option<OsString>,
    },
}

/// A folder that a program or the system looks after.
#[derive(Clone, Copy, Debug)]
pub enum ManagedPlace {
    System,
    Snapshot,
    ProgramData,
}
