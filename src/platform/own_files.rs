//! Files that Twinfold writes for itself or on request: settings, reports and exports.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Removes it if it is there.
pub fn remove_own_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| {
        if error.kind() == io::ErrorKind::NotFound {
            Ok(())
        } else {
            Err(error)
        }
    })
}

pub fn rename_own_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// `/dev/stdout` or a pipe, which must be written to rather than replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file()) || path.starts_with("/dev")
}

/// A new file beside `path`, which vanishes unless it is kept.
pub fn own_file_aside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    folder.metadata()?;
    let create = |aside: &Path| File::create_new(aside);
    tempfile::Builder::new()
        .prefix(".twinfold-")
        .suffix(".tmp")
        .make_in(folder, create)
}

/// Whether `write_own_file` can work there.
pub fn check_own_file(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        Ok(())
    } else {
        own_file_aside(path).map(drop)
    }
}

/// Writes aside and renames, so that a failure leaves what was there.
pub fn write_own_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(64 << 10, file);
        write(&mut out).and_then(|()| out.flush())
    };
    if is_stream(path) {
        return fill(&File::create(path)?);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let file = own_file_aside(&path)?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    fill(file.as_file())?;
    super::sync(file.as_file())?;
    file.persist(path).map(drop).map_err(Into::into)
}
