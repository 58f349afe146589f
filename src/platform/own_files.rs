//! Files that Twinfold writes for itself or on request: settings, reports and exports.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Removes it if it is there.
pub(crate) fn remove_own_file(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

pub(crate) fn rename_own_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// `/dev/stdout` or a pipe, which must be written to rather than replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file()) || path.starts_with("/dev")
}

/// Options under which a new file is its owner's alone. On Windows the profile's own access list
/// sees to that.
fn private_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.read(true).write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Takes from a file or folder whatever its group and others may do. One that is missing, is
/// somebody else's, or lies on a volume that is read-only or has no modes, stays as it is.
pub(crate) fn narrow_to_owner(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = path.metadata() {
        use std::os::unix::fs::PermissionsExt;

        use crate::error::OrLog;
        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0 {
            let private = fs::Permissions::from_mode(mode & !0o077);
            fs::set_permissions(path, private).or_log("make a file private");
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// Opens it to read and write, making it if it is new. Either way it is its owner's alone.
pub(crate) fn open_private_file(path: &Path) -> io::Result<File> {
    narrow_to_owner(path);
    private_options().create(true).truncate(false).open(path)
}

/// In one write, so that the lines of several processes do not mix. It makes the folder too.
pub(crate) fn append_to_private_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        super::os::make_private_folders(folder)?;
    }
    let mut file = private_options().create(true).append(true).open(path)?;
    file.write_all(bytes)
}

/// On the volume of a path that need not exist yet.
pub(crate) fn free_space_above(path: &Path) -> u64 {
    path.ancestors()
        .find_map(|above| super::free_space(above).ok())
        .unwrap_or(u64::MAX)
}

/// Makes it empty if it is missing, and its owner's alone either way. One that exists is not
/// opened, since closing any descriptor of a file drops all the locks that SQLite holds on it in
/// this process.
pub(crate) fn ensure_private_file(path: &Path) -> io::Result<()> {
    // No other thread may go on to lock a new file before it is closed here.
    static MAKING: Mutex<()> = Mutex::new(());
    let _making = MAKING.lock();
    if path.try_exists()? {
        narrow_to_owner(path);
        return Ok(());
    }
    open_private_file(path).map(drop)
}

fn file_aside(path: &Path, options: &mut OpenOptions) -> io::Result<tempfile::NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    folder.metadata()?;
    options.read(true).write(true).create_new(true);
    tempfile::Builder::new()
        .prefix(".twinfold-")
        .suffix(".tmp")
        .make_in(folder, |aside| options.open(aside))
}

fn own_file_aside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    file_aside(path, &mut OpenOptions::new())
}

/// A new file beside `path`, for its owner alone, which vanishes unless it is kept.
pub(crate) fn private_file_aside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    file_aside(path, &mut private_options())
}

/// Whether `write_own_file` can work there.
pub(crate) fn check_own_file(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        Ok(())
    } else {
        own_file_aside(path).map(drop)
    }
}

/// Writes aside and renames, so that a failure leaves what was there. A file that is replaced
/// keeps its mode.
pub(crate) fn write_own_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    replace(path, write, |path| {
        let Ok(old) = path.metadata() else {
            return own_file_aside(path);
        };
        let file = private_file_aside(path)?;
        file.as_file().set_permissions(old.permissions())?;
        Ok(file)
    })
}

/// As `write_own_file`, but the file is its owner's alone, whatever it was before.
pub(crate) fn write_private_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    replace(path, write, private_file_aside)
}

fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    make_aside: impl FnOnce(&Path) -> io::Result<tempfile::NamedTempFile>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(64 << 10, file);
        write(&mut out)?;
        out.flush()
    };
    if is_stream(path) {
        return fill(&File::create(path)?);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let file = make_aside(&path)?;
    fill(file.as_file())?;
    put_in_place(file, &path)
}

/// Syncs a file that was written aside, and then gives it its real name, whatever had that.
pub(crate) fn put_in_place(aside: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    super::sync(aside.as_file())?;
    aside.persist(path)?;
    Ok(())
}

/// A new file with a random name, which is locked before it has any content.
pub(crate) fn create_locked_file(
    folder: &Path,
    prefix: &str,
    content: &[u8],
) -> io::Result<(File, PathBuf)> {
    let mut file = tempfile::Builder::new()
        .prefix(prefix)
        .tempfile_in(folder)?;
    file.as_file().lock()?;
    file.write_all(content)?;
    Ok(file.keep()?)
}

/// Opens one that exists, to read and write.
pub(crate) fn open_own_file(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}
