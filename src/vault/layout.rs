//! Where things are in a vault's folder: `<algorithm>/<two digits>/<digest>`, beside the record of deposits.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::backend::Key;
use crate::model::{Algorithm, Digest};
use crate::platform;
use crate::store::deposits;
use crate::store::journal::Run;

/// Scans pass over a vault, so in a folder that holds other things it gets a folder of its own.
const OWN_FOLDER: &str = "Twinfold vault";

/// The vault in the folder that the user named, if there is one within reach.
pub(crate) fn existing_folder(chosen: &Path) -> Option<PathBuf> {
    [chosen.to_owned(), chosen.join(OWN_FOLDER)]
        .into_iter()
        .find(|folder| folder.join(deposits::FILE_NAME).exists())
}

pub(super) fn new_folder(chosen: &Path) -> io::Result<PathBuf> {
    let is_empty = chosen.read_dir()?.next().is_none();
    if is_empty {
        Ok(chosen.to_owned())
    } else {
        Ok(chosen.join(OWN_FOLDER))
    }
}

/// Where a vault has a content, if it is within reach and has it.
pub(crate) fn blob_path(chosen: &Path, algorithm: Algorithm, digest: Digest) -> Option<PathBuf> {
    let blob = path_in(&existing_folder(chosen)?, &Key::of_blob(algorithm, digest));
    blob.exists().then_some(blob)
}

pub(super) fn path_in(folder: &Path, key: &Key) -> PathBuf {
    let mut path = folder.to_owned();
    path.extend(key.parts());
    path
}

/// The blobs of a run that are not whole yet. Other computers may be filling the same vault.
pub(crate) fn incoming_files(folder: &Path, run: &Run) -> io::Result<Vec<PathBuf>> {
    let start = format!(".twinfold-{:08x}", run.nonce);
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(&start) && is_incoming(&name) {
            files.push(entry.path());
        }
    }
    Ok(files)
}

/// Drops what killed runs left half written. Another computer's run may still be at work on the rest.
pub(super) fn clear_stale_incoming(folder: &Path) -> io::Result<()> {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !is_incoming(&entry.file_name().to_string_lossy()) {
            continue;
        }
        let written = entry.metadata()?.modified()?;
        if written.elapsed().is_ok_and(|age| age > DAY) {
            platform::remove_own_file(&entry.path())?;
        }
    }
    Ok(())
}

fn is_incoming(name: &str) -> bool {
    // Version 1 had one name for every run.
    name == "incoming.tmp" || (name.starts_with(".twinfold-") && name.ends_with(".tmp"))
}
