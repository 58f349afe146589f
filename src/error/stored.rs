//! What can be wrong with the files that Twinfold keeps or is handed.

use std::path::PathBuf;

/// What a file was expected to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Catalog,
    CatalogOrFilter,
    Filter,
    History,
    Index,
    PathList,
    SavedReview,
    ScanReport,
    Settings,
    Vault,
    /// And the name of this computer.
    VaultKeys,
}

/// Why a file is not of its format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Empty,
    CutShort,
    /// With SQLite's words.
    Unrecognised(String),
    OtherDatabase,
    NoJsonObject,
    /// In the parser's words.
    Syntax(String),
    NotPlainPath(PathBuf),
    LinesInPathList,
    DamagedPart(ReviewPart),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPart {
    Folders,
    Ticks,
    Findings,
    Groups,
    Choices,
    Photos,
}

/// A path on the list of protected folders that cannot be taken at its word.
#[derive(Debug)]
pub(crate) enum BadProtectedPath {
    NotAbsolute(String),
    /// Its text and its raw bytes name two folders.
    Ambiguous(String),
}

#[derive(Debug, thiserror::Error)]
pub enum StoreFault {
    NoHome,
    NoSuchRun(u32),
    NoVault(PathBuf),
    NoSuchCatalog(String),
    CatalogExists(String),
    BadCatalogName {
        most_bytes: usize,
    },
    /// An export would overwrite this file.
    NotAnExport(PathBuf),
    /// For a file that Twinfold can do without.
    LittleRoom {
        free: u64,
    },
    NoRoomForReview {
        free: u64,
    },
    /// With the state folder.
    NoRoomForHistory(PathBuf),
    ReviewSetAside,
    /// With the damaged history's new name.
    HistorySetAside(PathBuf),
}
