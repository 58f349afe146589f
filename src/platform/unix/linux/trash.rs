//! The desktop's Trash, by the freedesktop.org specification.
//!
//! The `trash` crate does not say where an item went and may copy it to another volume. The journal must
//! know the place before the move, and a copy would free nothing, so the move is made here.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::mount_table::MountTable;
use super::trash_visibility::desktop_shows_trash_of;
use crate::model::{Feature, Skip, Time};
use crate::platform::unix::make_private_folders;
use crate::platform::{Folder, Home, Place, faults};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'~');
const NOTE_ENDING: &str = ".trashinfo";

pub struct Trash {
    home_trash: PathBuf,
    /// The trash for each folder seen so far.
    known: HashMap<PathBuf, PathBuf>,
    /// The real path of the `files` folder of each trash that is ready for use.
    made: HashMap<PathBuf, PathBuf>,
}

impl Trash {
    pub fn new(home: &Home) -> Self {
        Self {
            home_trash: home.shared_data.join("Trash"),
            known: HashMap::new(),
            made: HashMap::new(),
        }
    }

    /// Whether the file's volume can have a Trash. Nothing is made.
    pub fn check(&mut self, file: &Path) -> io::Result<()> {
        self.locate(file).map(drop)
    }

    /// This Trash has no quota, and a file that is moved to it needs no room.
    pub(crate) fn check_room(&mut self, _files: &[(&Path, u64)]) -> io::Result<()> {
        Ok(())
    }

    /// False if the desktop neither shows nor empties the Trash that holds `slot`.
    pub fn is_shown(slot: &Path) -> bool {
        let Some(top) = top_above_trash(slot) else {
            return true;
        };
        let table = MountTable::current();
        let mount = table.at(top);
        mount.point == top && desktop_shows_trash_of(mount)
    }

    /// The folder that `file` will go to, on its own volume.
    pub fn folder_for(&mut self, file: &Path) -> io::Result<Option<PathBuf>> {
        let trash = self.locate(file)?;
        if let Some(files) = self.made.get(&trash) {
            return Ok(Some(files.clone()));
        }
        make_private_folders(&trash.join("files"))?;
        make_private_folders(&trash.join("info"))?;
        let files = trash.canonicalize()?.join("files");
        self.made.insert(trash, files.clone());
        Ok(Some(files))
    }

    fn locate(&mut self, file: &Path) -> io::Result<PathBuf> {
        let folder = file.parent().unwrap_or(file);
        if let Some(known) = self.known.get(folder) {
            return Ok(known.clone());
        }
        let top = volume_top(folder)?;
        let home_side = self
            .home_trash
            .ancestors()
            .find(|above| above.exists())
            .unwrap_or(folder)
            .canonicalize()?;
        let trash = if volume_top(&home_side)? == top {
            self.home_trash.clone()
        } else {
            volume_trash(&top)?
        };
        self.known.insert(folder.to_owned(), trash.clone());
        Ok(trash)
    }

    /// Whether `slot` can be used: neither an item nor a note has its name, and the note's name is not too long.
    pub(crate) fn is_free(slot: &Path) -> bool {
        let is_absent = |path: &Path| {
            path.symlink_metadata()
                .is_err_and(|why| why.kind() == io::ErrorKind::NotFound)
        };
        is_absent(slot) && is_absent(&note_path(slot))
    }

    /// Moves the file to `slot`, after the note that lets the desktop restore it.
    pub(crate) fn put(
        [file, _spare]: [&Place; 2],
        path: &Path,
        slot: Option<&Path>,
    ) -> io::Result<Option<PathBuf>> {
        let slot = slot.ok_or(io::ErrorKind::InvalidInput)?;
        write_note(&Place::at(&note_path(slot))?, path, slot)?;
        file.rename_to(&Place::at(slot)?)?;
        Ok(None)
    }

    /// Writes the note again if the item is in its slot and a power cut took the note, or the end of it.
    pub fn mend_note(path: &Path, slot: &Path) -> io::Result<()> {
        if slot.symlink_metadata().is_err() {
            return Ok(());
        }
        let note_path = note_path(slot);
        make_private_folders(note_path.parent().unwrap_or(slot))?;
        let note = Place::at(&note_path)?;
        if note.look()?.is_some() {
            if is_whole(&read_note(&note)?) {
                return Ok(());
            }
            note.remove()?;
        }
        crate::platform::sync(&write_note(&note, path, slot)?)
    }

    /// Whether the item in `slot` came from `path`. A slot is given out again once it is emptied.
    pub(crate) fn is_item_of(path: &Path, slot: &Path) -> Option<bool> {
        let note = read_note(&Place::at(&note_path(slot)).ok()?).ok()?;
        Some(note.starts_with(note_start(path, slot).as_bytes()))
    }

    /// When the item in `slot` was put there, going by its note.
    pub(crate) fn time_of_arrival(slot: &Path) -> Option<Time> {
        Some(Place::at(&note_path(slot)).ok()?.stat().ok()?.modified)
    }

    /// Drops the note for `path` once its slot is empty. A note about any other file stays.
    pub(crate) fn forget(path: &Path, slot: &Path) -> io::Result<()> {
        let Ok(note) = Place::at(&note_path(slot)) else {
            return Ok(());
        };
        if slot.symlink_metadata().is_ok() || note.look()?.is_none() {
            return Ok(());
        }
        let text = read_note(&note)?;
        let start = note_start(path, slot);
        if text.starts_with(start.as_bytes()) || start.as_bytes().starts_with(&text) {
            note.remove()
        } else {
            Ok(())
        }
    }
}

fn write_note(note: &Place, path: &Path, slot: &Path) -> io::Result<File> {
    let now = jiff::ZonedDateTime::now()
        .strftime("%Y-%m-%dT%H:%M:%S")
        .to_string();
    let mut file = note.create()?;
    faults::step()?;
    file.write_all(format!("{}DeletionDate={now}\n", note_start(path, slot)).as_bytes())?;
    Ok(file)
}

fn read_note(note: &Place) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    note.open()?.read_to_end(&mut text)?;
    Ok(text)
}

/// Whoever wrote it, a whole note has a line with a path and one with a date.
fn is_whole(note: &[u8]) -> bool {
    let has_line = |key: &[u8]| {
        let mut lines = note.split_inclusive(|&byte| byte == b'\n');
        lines.any(|line| line.starts_with(key) && line.ends_with(b"\n"))
    };
    has_line(b"Path=") && has_line(b"DeletionDate=")
}

fn note_path(slot: &Path) -> PathBuf {
    let mut name = OsString::from(slot.file_name().unwrap_or_default());
    name.push(NOTE_ENDING);
    slot.ancestors()
        .nth(2)
        .unwrap_or(slot)
        .join("info")
        .join(name)
}

/// The top of the volume whose own Trash holds `slot`. `None` for the Trash in the home folder.
fn top_above_trash(slot: &Path) -> Option<&Path> {
    for above in slot.ancestors().skip(2).take(2) {
        let name = above.file_name()?.as_bytes();
        if name == b".Trash" || name.starts_with(b".Trash-") {
            return above.parent();
        }
    }
    None
}

/// On another volume the path is relative to its top, so that it holds wherever the volume is mounted next.
fn note_start(path: &Path, slot: &Path) -> String {
    let relative = top_above_trash(slot).and_then(|top| path.strip_prefix(top).ok());
    let path = relative.unwrap_or(path).as_os_str().as_bytes();
    format!("[Trash Info]\nPath={}\n", percent_encode(path, ESCAPED))
}

/// Asks the mount table, since `statx` tells of a mount's root only from Linux 5.8 on.
fn mount_point(folder: &Path) -> PathBuf {
    MountTable::current().at(folder).point.clone()
}

/// The highest folder that a rename from `folder` can reach.
fn volume_top(folder: &Path) -> io::Result<PathBuf> {
    let device_of = |folder| io::Result::Ok(Folder::open(folder)?.own_stat()?.identity.device);
    let device = device_of(folder)?;
    let point = mount_point(folder);
    let mut top = folder;
    for above in folder.ancestors() {
        if !above.starts_with(&point) || device_of(above)? != device {
            break;
        }
        top = above;
    }
    Ok(top.to_owned())
}

fn volume_trash(top: &Path) -> io::Result<PathBuf> {
    // Desktops keep no Trash for a subvolume that is not mounted by itself.
    if mount_point(top) != top {
        return Err(Skip::Unsupported(Feature::Trash).into());
    }
    let user = rustix::process::getuid().as_raw();
    let shared = top.join(".Trash");
    let is_sticky_folder = shared
        .symlink_metadata()
        .is_ok_and(|it| it.is_dir() && it.mode() & 0o1000 != 0);
    let in_shared = shared.join(user.to_string());
    if is_sticky_folder && check_usable(&in_shared, top).is_ok() {
        return Ok(in_shared);
    }
    let own = top.join(format!(".Trash-{user}"));
    check_usable(&own, top)?;
    Ok(own)
}

/// Whether this user can fill the trash folder, or make it.
fn check_usable(trash: &Path, top: &Path) -> io::Result<()> {
    let Ok(found) = trash.symlink_metadata() else {
        return check_fillable(trash.parent().unwrap_or(top));
    };
    // A link, or a folder that somebody else prepared, would hand them the files. FAT gives all one owner.
    let user = rustix::process::getuid().as_raw();
    if !found.is_dir() || (found.uid() != user && found.uid() != top.metadata()?.uid()) {
        return Err(Skip::ForeignTrash.into());
    }
    check_fillable(trash)
}

fn check_fillable(folder: &Path) -> io::Result<()> {
    use rustix::fs::{Access, access};
    Ok(access(folder, Access::WRITE_OK | Access::EXEC_OK)?)
}
