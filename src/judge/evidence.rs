//! Opening a file for what it says of others.

use std::fs::File;
use std::path::Path;

use crate::model::Kind;
use crate::platform::Place;

/// Never a device, and never a file that would have to be fetched from a cloud.
pub(super) fn open(path: &Path) -> Option<File> {
    let place = Place::at(path).ok()?;
    let stat = place.stat().ok()?;
    if stat.kind == Kind::File && !stat.placeholder {
        place.open().ok()
    } else {
        None
    }
}
