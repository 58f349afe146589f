//! Finding out whether a path holds a given content, by reading it.

use std::path::Path;

use super::{Hashing, digest};
use crate::model::{Control, Digest};
use crate::platform::Opened;

/// `None` unless it is a regular file of this size that can be read through.
pub(crate) fn open_digested(
    path: &Path,
    size: u64,
    hashing: &Hashing,
    control: &Control,
) -> Option<(Opened, Digest)> {
    let opened = Opened::regular(path).filter(|opened| opened.stat.size == size)?;
    let found = digest(&opened.file, size, hashing, control).ok()?;
    Some((opened, found))
}

pub(crate) fn open_matching(
    path: &Path,
    wanted: Digest,
    size: u64,
    hashing: &Hashing,
    control: &Control,
) -> Option<Opened> {
    let (opened, found) = open_digested(path, size, hashing, control)?;
    (found == wanted).then_some(opened)
}
