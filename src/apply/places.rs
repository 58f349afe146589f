//! Whether a step's volume is still where it was.

use std::path::Path;

use crate::platform::Folder;
use crate::store::journal::Record;

fn device(folder: &Path) -> Option<u64> {
    Folder::open(folder)
        .and_then(|folder| folder.own_stat())
        .ok()
        .map(|it| it.identity.device)
}

/// The device and path of the nearest folder above that exists.
pub(super) fn nearest_folder(path: &Path) -> Option<(u64, &Path)> {
    path.ancestors()
        .skip(1)
        .find_map(|folder| Some((device(folder)?, folder)))
}

/// How many parts the path has at which the volume of `path` begins.
pub(super) fn volume_depth(path: &Path) -> u16 {
    let Some((own, folder)) = nearest_folder(path) else {
        return 0;
    };
    folder
        .ancestors()
        .take_while(|above| device(above) == Some(own))
        .last()
        .map_or(0, |top| top.components().count() as u16)
}

/// An unplugged drive leaves a bare folder that belongs to the volume above. A device number alone cannot show
/// that, since it may change at each plugging.
pub(super) fn is_volume_present(record: &Record) -> bool {
    nearest_folder(&record.path).is_some_and(|(device, _)| device == record.before.identity.device)
        || volume_depth(&record.path) >= record.before.volume_depth.max(1)
}
