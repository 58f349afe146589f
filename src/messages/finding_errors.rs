//! Why a search, or a question about a folder or a content, gets no answer.

use std::ffi::OsStr;
use std::fmt;

use super::{Size, size, t};
use crate::error::{FindingError, KnownContent};
use crate::model::PatternUse;
use crate::text;

impl fmt::Display for FindingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::AmbiguousSize(typed) => t!("input-size-ambiguous", typed = OsStr::new(typed)),
            Self::NotASize(typed) => t!("input-not-a-size", typed = OsStr::new(typed)),
            Self::SizeTooLarge(typed) => t!("input-size-too-large", typed = OsStr::new(typed)),
            Self::UnclearAge(typed) => t!("input-age-unclear", typed = OsStr::new(typed)),
            Self::EmptyPath => t!("input-path-empty"),
            Self::NotAFolder(path) => t!("input-not-a-folder", path = path),
            Self::UpFromMissingFolder(path) => t!("input-up-from-missing", path = path),
            Self::BadPattern { purpose, detail } => match purpose {
                PatternUse::Exclude => t!("input-bad-exclude-pattern", detail = detail),
                PatternUse::Keep => t!("input-bad-keep-pattern", detail = detail),
            },
            Self::UnknownRule(typed) => t!("input-unknown-rule", typed = OsStr::new(typed)),

            Self::SizesCrossed { least, most } => t!(
                "input-sizes-crossed",
                least = Size(*least),
                most = Size(*most)
            ),
            Self::NoThreads { count, detail } => {
                t!("input-no-threads", count = *count, detail = detail)
            }

            Self::NotOutside { inner, folder } => {
                t!("inventory-not-outside", inner = inner, folder = folder)
            }
            Self::FolderUnreadable { folder, cause } => t!(
                "inventory-unreadable",
                folder = folder,
                cause = cause.to_string()
            ),
            Self::FolderPassedOver(folder) => t!("inventory-passed-over", folder = folder),
            Self::FolderMustStay(objection) => {
                t!("inventory-must-stay", objection = objection.to_string())
            }
            Self::Unchecked(problem) => t!(
                "inventory-unchecked",
                path = &problem.path,
                cause = problem.reason.to_string()
            ),
            Self::ImportingInside(folder) => t!("import-inside", folder = folder),
            Self::SavingInside(target) => t!("inventory-saving-inside", target = target),
            Self::Merge(fault) => fault.to_string(),

            Self::Unrecordable(root) => t!("recording-unreadable", root = root),
            Self::OtherDrive { root, catalog } => {
                t!("recording-other-drive", root = root, catalog = catalog)
            }
            Self::DriveAway { root, catalog } => {
                t!("recording-drive-away", root = root, catalog = catalog)
            }
            Self::FilterHasNoFolder(catalog) => t!("recording-of-filter", catalog = catalog),

            Self::NeitherFileNorDigest(typed) => {
                t!("sought-neither-file-nor-digest", typed = typed)
            }
            Self::NotRegularFile(path) => t!("sought-not-regular", path = path),
            Self::UnknownDigest(typed) => t!("sought-unknown", typed = typed),
            Self::AmbiguousDigest {
                typed,
                candidates,
                has_more,
            } => ambiguous_digest(typed, candidates, *has_more),
            Self::NoCopyInReach(digest) => {
                t!("sought-out-of-reach", digest = format!("{digest:.12}"))
            }
        })
    }
}

fn ambiguous_digest(typed: &str, candidates: &[KnownContent], has_more: bool) -> String {
    let mut lines = vec![t!("sought-ambiguous", typed = typed)];
    for known in candidates {
        let path = text::path(&known.path);
        lines.push(format!("{}  {}  {path}", known.digest, size(known.size)));
    }
    if has_more {
        lines.push(t!("sought-ambiguous-more"));
    }
    lines.join("\n  ")
}
