//! What came of one step: why a file was left as it was, or how it differs from before.

use std::{fmt, io};

use super::retold::retold;
use super::{for_programs, t};
use crate::error::Error;
use crate::model::{Aspect, Feature, Note, Remark, Skip};

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Gone => t!("skip-gone"),
            Self::Changed => t!("skip-changed"),
            Self::KeeperGone => t!("skip-keeper-gone"),
            Self::KeeperChanged => t!("skip-keeper-changed"),
            Self::Differs => t!("skip-differs"),
            Self::DiffersInPart => t!("skip-differs-in-part"),
            Self::NotComparedWhole => t!("skip-not-compared-whole"),
            Self::SameFile => t!("skip-same-file"),
            Self::OtherVolume => t!("skip-other-volume"),
            Self::LinkLimit => t!("skip-link-limit"),
            Self::OwnFork => t!("skip-own-fork"),
            Self::LargeFork => t!("skip-large-fork"),
            Self::InUse => t!("skip-in-use"),
            Self::KeeperInUse => t!("skip-keeper-in-use"),
            Self::Locked => t!("skip-locked"),
            Self::PartOfDatabase => t!("skip-part-of-database"),
            Self::ForeignTrash => t!("skip-foreign-trash"),
            Self::DoesNotFit => t!("skip-does-not-fit"),
            Self::UnfitName => t!("skip-unfit-name"),
            Self::ReadOnlyFolder => t!("skip-read-only-folder"),
            Self::Occupied => t!("skip-occupied"),
            Self::NoSource => t!("skip-no-source"),
            Self::ChangedInTrash => t!("skip-changed-in-trash"),
            Self::KeeperWouldNotLast => t!("skip-keeper-would-not-last"),
            Self::NoCopy => t!("skip-no-copy"),
            Self::GoneForGood => t!("skip-gone-for-good"),
            Self::DamagedRecord => t!("skip-damaged-record"),
            Self::Unplugged => t!("skip-unplugged"),
            Self::OnlyCopy => t!("skip-only-copy"),
            Self::BadCopy => t!("skip-bad-copy"),
            Self::NotRemoved => t!("skip-not-removed"),
            Self::NotEmpty => t!("skip-not-empty"),
            Self::SavingFailed => t!("skip-saving-failed"),
            Self::SidecarChanged => t!("skip-sidecar-changed"),
            Self::SourceChanged => t!("skip-source-changed"),
            Self::NotesNotSaved => t!("skip-notes-not-saved"),
            Self::PhotoStays => t!("skip-photo-stays"),
            Self::StillNeeded => t!("skip-still-needed"),
            Self::Stopped => t!("skip-stopped"),
            Self::Interrupted => t!("skip-interrupted"),
            Self::Absent(path) => t!("skip-absent", path = path),
            Self::DriveAway(path) => t!("skip-drive-away", path = path),
            Self::OutOfReach(path) => t!("skip-out-of-reach", path = path),
            Self::EditedAt(path) => t!("skip-edited-at", path = path),
            Self::MovedLater(path) => t!("skip-moved-later", path = path),
            Self::NoTrash(cause) => t!("skip-no-trash", cause = cause.to_string()),
            Self::NoVault(cause) => t!("skip-no-vault", cause = cause.to_string()),
            Self::NotFetched(cause) => t!("skip-not-fetched", cause = cause.to_string()),
            Self::Remote(fault) => fault.to_string(),
            Self::WouldChange(Aspect::Owner) => t!("skip-would-change-owner"),
            Self::WouldChange(Aspect::Permissions) => t!("skip-would-change-permissions"),
            Self::WouldChange(Aspect::ExtendedAttributes) => {
                t!("skip-would-change-extended-attributes")
            }
            Self::WouldChange(Aspect::HardLinks) => t!("skip-would-change-hard-links"),
            Self::WouldChange(Aspect::Date) => t!("skip-would-change-date"),
            Self::Unsupported(Feature::HardLinks) => t!("skip-drive-lacks-hard-links"),
            Self::Unsupported(Feature::Symlinks) => t!("skip-drive-lacks-symlinks"),
            Self::Unsupported(Feature::Clones) => t!("skip-drive-lacks-clones"),
            Self::Unsupported(Feature::Trash) => t!("skip-drive-lacks-trash"),
            Self::Unsupported(Feature::SpecialFiles) => t!("skip-drive-lacks-special-files"),
            Self::Unsupported(Feature::Encryption) => t!("skip-drive-lacks-encryption"),
            Self::System(number) => super::cause(&io::Error::from_raw_os_error(*number)),
            Self::Failed(words) => retold(words),
        })
    }
}

/// The history has no codes for the failures of whole jobs, and keeps them in English words.
impl From<Error> for Skip {
    fn from(error: Error) -> Self {
        Self::from(&error)
    }
}

impl From<&Error> for Skip {
    fn from(error: &Error) -> Self {
        match error {
            Error::Vault { cause, .. } => cause.clone(),
            Error::Stopped => Self::Stopped,
            other => Self::Failed(for_programs(|| other.to_string())),
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::BackWithout(aspects) => t!("remark-back-without", aspects = listed(aspects)),
            Self::BackEdited => t!("remark-back-edited"),
            Self::InHiddenTrash(folder) => t!("remark-in-hidden-trash", folder = folder),
        })
    }
}

fn listed(aspects: &[Aspect]) -> String {
    let names = aspects.iter().map(Aspect::to_string);
    names
        .reduce(|earlier, last| t!("aspect-list", earlier = earlier, last = last))
        .unwrap_or_default()
}

impl fmt::Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Owner => t!("aspect-owner"),
            Self::Permissions => t!("aspect-permissions"),
            Self::ExtendedAttributes => t!("aspect-extended-attributes"),
            Self::HardLinks => t!("aspect-hard-links"),
            Self::Date => t!("aspect-date"),
        })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skip(skip) => skip.fmt(f),
            Self::Remark(remark) => remark.fmt(f),
        }
    }
}
