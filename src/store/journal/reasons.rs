//! The codes that a step's note is stored under, so that it can be worded anew in any release.
//!
//! A code may lead to another, as in `no_trash/system`. Its detail is a path, a number or a library's
//! message. Codes may be added, but never changed.

use crate::model::{Aspect, Feature, Note, Remark, RemoteFault, Skip};
use crate::platform::path_from_bytes;
use crate::store::database::path_blob;

const PLAIN_SKIPS: &[(&str, Skip)] = &[
    ("gone", Skip::Gone),
    ("changed", Skip::Changed),
    ("keeper_gone", Skip::KeeperGone),
    ("keeper_changed", Skip::KeeperChanged),
    ("differs", Skip::Differs),
    ("differs_in_part", Skip::DiffersInPart),
    ("not_compared_whole", Skip::NotComparedWhole),
    ("same_file", Skip::SameFile),
    ("other_volume", Skip::OtherVolume),
    ("link_limit", Skip::LinkLimit),
    ("own_fork", Skip::OwnFork),
    ("large_fork", Skip::LargeFork),
    ("in_use", Skip::InUse),
    ("keeper_in_use", Skip::KeeperInUse),
    ("locked", Skip::Locked),
    ("part_of_database", Skip::PartOfDatabase),
    ("foreign_trash", Skip::ForeignTrash),
    ("does_not_fit", Skip::DoesNotFit),
    ("unfit_name", Skip::UnfitName),
    ("read_only_folder", Skip::ReadOnlyFolder),
    ("occupied", Skip::Occupied),
    ("no_source", Skip::NoSource),
    ("unplugged", Skip::Unplugged),
    ("only_copy", Skip::OnlyCopy),
    ("bad_copy", Skip::BadCopy),
    ("not_removed", Skip::NotRemoved),
    ("not_empty", Skip::NotEmpty),
    ("saving_failed", Skip::SavingFailed),
    ("gone_for_good", Skip::GoneForGood),
    ("sidecar_changed", Skip::SidecarChanged),
    ("source_changed", Skip::SourceChanged),
    ("notes_not_saved", Skip::NotesNotSaved),
    ("photo_stays", Skip::PhotoStays),
    ("still_needed", Skip::StillNeeded),
    ("stopped", Skip::Stopped),
    ("interrupted", Skip::Interrupted),
    (
        "unsupported/hard_links",
        Skip::Unsupported(Feature::HardLinks),
    ),
    ("unsupported/symlinks", Skip::Unsupported(Feature::Symlinks)),
    ("unsupported/clones", Skip::Unsupported(Feature::Clones)),
    ("unsupported/trash", Skip::Unsupported(Feature::Trash)),
    (
        "unsupported/special_files",
        Skip::Unsupported(Feature::SpecialFiles),
    ),
    (
        "unsupported/encryption",
        Skip::Unsupported(Feature::Encryption),
    ),
];

const REMOTE_FAULTS: &[(&str, RemoteFault)] = &[
    ("no_token", RemoteFault::NoToken),
    ("no_keys", RemoteFault::NoKeys),
    ("away", RemoteFault::Away),
    ("too_slow", RemoteFault::TooSlow),
    ("busy", RemoteFault::Busy),
    ("refused", RemoteFault::Refused),
    ("full", RemoteFault::Full),
    ("not_a_vault", RemoteFault::NotAVault),
    ("no_bucket", RemoteFault::NoBucket),
    ("forbidden", RemoteFault::Forbidden),
    ("unlisted", RemoteFault::Unlisted),
    ("redirected", RemoteFault::Redirected),
    ("being_pruned", RemoteFault::BeingPruned),
    ("not_kept", RemoteFault::NotKept),
];

const ASPECTS: &[(&str, Aspect)] = &[
    ("owner", Aspect::Owner),
    ("permissions", Aspect::Permissions),
    ("extended_attributes", Aspect::ExtendedAttributes),
    ("hard_links", Aspect::HardLinks),
    ("date", Aspect::Date),
];

fn code_in<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> Option<&'static str> {
    let (code, _) = table.iter().find(|(_, known)| known == value)?;
    Some(code)
}

fn value_in<T: Clone>(table: &[(&str, T)], code: &str) -> Option<T> {
    let (_, value) = table.iter().find(|(known, _)| *known == code)?;
    Some(value.clone())
}

/// The code and its detail.
pub(super) fn encode(note: Option<&Note>) -> (Option<String>, Vec<u8>) {
    let (code, detail) = match note {
        None => return (None, Vec::new()),
        Some(Note::Skip(skip)) => encode_skip(skip),
        Some(Note::Remark(Remark::BackEdited)) => ("back_edited".into(), Vec::new()),
        Some(Note::Remark(Remark::BackWithout(aspects))) => {
            (with_aspects("back_without", aspects), Vec::new())
        }
        Some(Note::Remark(Remark::InHiddenTrash(folder))) => {
            ("in_hidden_trash".into(), path_blob(folder).into())
        }
    };
    (Some(code), detail)
}

fn with_aspects(code: &str, aspects: &[Aspect]) -> String {
    let mut parts = vec![code];
    parts.extend(aspects.iter().filter_map(|aspect| code_in(ASPECTS, aspect)));
    parts.join("/")
}

fn encode_skip(skip: &Skip) -> (String, Vec<u8>) {
    let caused_by = |code: &str, cause: &Skip| {
        let (inner, detail) = encode_skip(cause);
        (format!("{code}/{inner}"), detail)
    };
    match skip {
        Skip::NoTrash(cause) => caused_by("no_trash", cause),
        Skip::NoVault(cause) => caused_by("no_vault", cause),
        Skip::NotFetched(cause) => caused_by("not_fetched", cause),
        Skip::Remote(RemoteFault::Untrusted(words)) => ("untrusted".into(), words.clone().into()),
        Skip::Remote(RemoteFault::OtherRegion(name)) => {
            ("other_region".into(), name.clone().into())
        }
        Skip::Remote(RemoteFault::Answered(words)) => ("answered".into(), words.clone().into()),
        Skip::Remote(fault) => {
            let code = code_in(REMOTE_FAULTS, fault).unwrap_or_default();
            (format!("remote/{code}"), Vec::new())
        }
        Skip::WouldChange(aspect) => (with_aspects("would_change", &[*aspect]), Vec::new()),
        Skip::Absent(path) => ("absent".into(), path_blob(path).into()),
        Skip::DriveAway(path) => ("drive_away".into(), path_blob(path).into()),
        Skip::OutOfReach(path) => ("out_of_reach".into(), path_blob(path).into()),
        Skip::EditedAt(path) => ("edited_at".into(), path_blob(path).into()),
        Skip::MovedLater(path) => ("moved_later".into(), path_blob(path).into()),
        Skip::System(number) => ("system".into(), number.to_string().into()),
        other => match code_in(PLAIN_SKIPS, other) {
            Some(code) => (code.into(), Vec::new()),
            None => ("failed".into(), other.to_string().into()),
        },
    }
}

pub(super) fn decode(code: &str, detail: &[u8]) -> Note {
    let (first, rest) = code.split_once('/').unwrap_or((code, ""));
    match first {
        "back_edited" => Note::Remark(Remark::BackEdited),
        "back_without" => {
            let aspects = rest.split('/').filter_map(|part| value_in(ASPECTS, part));
            Note::Remark(Remark::BackWithout(aspects.collect()))
        }
        "in_hidden_trash" => Note::Remark(Remark::InHiddenTrash(path_from_bytes(detail))),
        _ => Note::Skip(decode_skip(code, detail).unwrap_or_else(|| Skip::Failed(code.into()))),
    }
}

fn decode_skip(code: &str, detail: &[u8]) -> Option<Skip> {
    let (first, rest) = code.split_once('/').unwrap_or((code, ""));
    let words = String::from_utf8_lossy(detail);
    Some(match first {
        "no_trash" => Skip::no_trash(decode_skip(rest, detail)?),
        "no_vault" => Skip::no_vault(decode_skip(rest, detail)?),
        "not_fetched" => Skip::not_fetched(decode_skip(rest, detail)?),
        "remote" => Skip::Remote(value_in(REMOTE_FAULTS, rest)?),
        "untrusted" => Skip::Remote(RemoteFault::Untrusted(words.into_owned())),
        "other_region" => Skip::Remote(RemoteFault::OtherRegion(words.into_owned())),
        "answered" => Skip::Remote(RemoteFault::Answered(words.into_owned())),
        "would_change" => Skip::WouldChange(value_in(ASPECTS, rest)?),
        "absent" => Skip::Absent(path_from_bytes(detail)),
        "drive_away" => Skip::DriveAway(path_from_bytes(detail)),
        "out_of_reach" => Skip::OutOfReach(path_from_bytes(detail)),
        "edited_at" => Skip::EditedAt(path_from_bytes(detail)),
        "moved_later" => Skip::MovedLater(path_from_bytes(detail)),
        "system" => Skip::System(words.parse().ok()?),
        "failed" => Skip::Failed(words.into_owned()),
        _ => value_in(PLAIN_SKIPS, code)?,
    })
}
