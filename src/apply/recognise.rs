//! Telling whether what is at a path is what a step took away.

use std::path::Path;

use super::context::Context;

use crate::model::{Kind, Stat, Time};
use crate::platform::Place;
use crate::store::journal::Record;

/// A day into 1980, where FAT's dates begin, and a day before 2038's limit of 32 bits.
const DATES_THAT_EVERY_VOLUME_HOLDS: std::ops::Range<i64> = 315_619_300..2_147_397_000;

/// As nearly as a volume can hold it: FAT counts in steps of two seconds, and a date that is out of a
/// volume's range becomes the nearest that is not.
pub(super) fn is_same_date(recorded: Time, now: Time) -> bool {
    let held = DATES_THAT_EVERY_VOLUME_HOLDS;
    now.seconds.abs_diff(recorded.seconds) <= 2
        || (recorded.seconds < now.seconds && now.seconds < held.start)
        || (recorded.seconds > now.seconds && now.seconds >= held.end)
}

pub(super) fn has_its_bytes(record: &Record, path: &Path, context: &Context) -> bool {
    context.open_matching(record, path).is_some()
}

/// `path` is the step's own or its destination. What has no digest is told by its size and date.
pub(super) fn is_as_removed(record: &Record, path: &Path, now: &Stat, context: &Context) -> bool {
    if now.kind != record.before.kind {
        return false;
    }
    let has_its_date = is_same_date(record.before.attributes.modified, now.modified);
    match now.kind {
        Kind::File if record.digest.is_some() => has_its_bytes(record, path, context),
        // One name of a file that has others shows every edit to those, wherever it is.
        Kind::File if record.keeper.is_some() && now.identity == record.before.identity => true,
        Kind::File => now.size == record.size && has_its_date,
        Kind::Symlink if record.old_link.is_some() => {
            let text = Place::at(path).and_then(|place| place.read_link()).ok();
            let is_at_destination = path != record.path;
            text == record.old_link
                || (is_at_destination && text.is_some() && text == record.new_link)
        }
        Kind::Symlink => path != record.path || has_its_date,
        Kind::Special | Kind::Folder => true,
    }
}
