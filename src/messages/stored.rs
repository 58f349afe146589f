//! What is wrong with a file that Twinfold keeps or is handed.

use std::fmt;
use std::path::Path;

use super::{Size, t};
use crate::error::{BadProtectedPath, FileFormat, Flaw, ReviewPart, StoreFault};
use crate::text;

pub(super) fn malformed(path: &Path, format: FileFormat, flaw: &Flaw) -> String {
    let flaw = escaped(flaw);
    match format {
        FileFormat::Catalog => t!("malformed-catalog", path = path, flaw = flaw),
        FileFormat::CatalogOrFilter => t!("malformed-catalog-or-filter", path = path, flaw = flaw),
        FileFormat::Filter => t!("malformed-filter", path = path, flaw = flaw),
        FileFormat::History => t!("malformed-history", path = path, flaw = flaw),
        FileFormat::Index => t!("malformed-index", path = path, flaw = flaw),
        FileFormat::PathList => t!("malformed-path-list", path = path, flaw = flaw),
        FileFormat::SavedReview => t!("malformed-saved-review", path = path, flaw = flaw),
        FileFormat::ScanReport => t!("malformed-scan-report", path = path, flaw = flaw),
        FileFormat::Settings => t!("malformed-settings", path = path, flaw = flaw),
        FileFormat::VaultKeys => t!("malformed-vault-keys", path = path, flaw = flaw),
        FileFormat::Vault => t!("malformed-vault", path = path, flaw = flaw),
    }
}

/// A flaw may quote the file, which could hold anything.
pub(super) fn escaped(flaw: &Flaw) -> String {
    let words = match flaw {
        Flaw::Empty => t!("flaw-empty"),
        Flaw::CutShort => t!("flaw-cut-short"),
        Flaw::OtherDatabase => t!("flaw-other-database"),
        Flaw::NoJsonObject => t!("flaw-no-json-object"),
        Flaw::LinesInPathList => t!("flaw-lines-in-path-list"),
        Flaw::Unrecognised(cause) => t!("flaw-unrecognised", cause = cause),
        Flaw::Syntax(words) => words.clone(),
        Flaw::NotPlainPath(path) => t!("flaw-not-plain-path", path = path.to_string_lossy()),
        Flaw::DamagedPart(ReviewPart::Folders) => t!("flaw-damaged-folders"),
        Flaw::DamagedPart(ReviewPart::Ticks) => t!("flaw-damaged-ticks"),
        Flaw::DamagedPart(ReviewPart::Findings) => t!("flaw-damaged-findings"),
        Flaw::DamagedPart(ReviewPart::Groups) => t!("flaw-damaged-groups"),
        Flaw::DamagedPart(ReviewPart::Choices) => t!("flaw-damaged-choices"),
        Flaw::DamagedPart(ReviewPart::Photos) => t!("flaw-damaged-photos"),
    };
    text::name(words.as_ref()).into_owned()
}

impl fmt::Display for BadProtectedPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotAbsolute(path) => t!("flaw-protected-not-absolute", path = path),
            Self::Ambiguous(path) => t!("flaw-protected-ambiguous", path = path),
        })
    }
}

impl fmt::Display for StoreFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoHome => t!("store-no-home"),
            Self::NoSuchRun(run) => t!("store-no-such-run", run = run.to_string()),
            Self::NoVault(folder) => t!("store-no-vault", folder = folder),
            Self::NoSuchCatalog(name) => t!("store-no-such-catalog", name = name),
            Self::CatalogExists(name) => t!("store-catalog-exists", name = name),
            Self::BadCatalogName { most_bytes } => t!("store-bad-catalog-name", most = *most_bytes),
            Self::NotAnExport(path) => t!("store-not-an-export", path = path),
            Self::LittleRoom { free } => t!("store-little-room", free = Size(*free)),
            Self::NoRoomForReview { free } => t!("store-no-room-for-review", free = Size(*free)),
            Self::NoRoomForHistory(folder) => t!("store-no-room-for-history", folder = folder),
            Self::ReviewSetAside => t!("store-review-set-aside"),
            Self::HistorySetAside(path) => t!("store-history-set-aside", path = path),
        })
    }
}
