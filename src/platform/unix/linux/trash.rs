//! The desktop's Trash, by the freedesktop.org specification.
//!
//! The `trash` crate does not say where an item went and may copy it to another volume. The journal must
//! know the place before the move, and a copy would free nothing, so the move is made here.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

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

    /// The folder that `file` will go to, on its own volume.
    pub fn folder_for(&mut self, file: &Path) -> io::Result<Option<PathBuf>> {
        let trash = self.locate(file)?;
        if let Some(files) = self.made.get(&trash) {
            return Ok(Some(files.clone()));
        }
        ["files", "info"]
            .iter()
            .try_for_each(|part| make_private_folders(&trash.join(part)))?;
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
    pub fn is_free(slot: &Path) -> bool {
        let is_absent = |path: &Path| {
            path.symlink_metadata()
                .is_err_and(|why| why.kind() == io::ErrorKind::NotFound)
        };
        is_absent(slot) && is_absent(&note_path(slot))
    }

    /// Moves the file to `slot`, after the note that lets the desktop restore it.
    pub fn put(
        [file, _spare]: [&Place; 2],
        path: &Path,
        slot: Option<&Path>,
    ) -> io::Result<Option<PathBuf>> {
        let slot = slot.ok_or(io::ErrorKind::InvalidInput)?;
        let now = jiff::ZonedDateTime::now()
            .strftime("%Y-%m-%dT%H:%M:%S")
            .to_string();
        let mut note = Place::at(&note_path(slot))?.create()?;
        faults::step()?;
        note.write_all(format!("{}DeletionDate={now}\n", note_start(path, slot)).as_bytes())?;
        file.rename_to(&Place::at(slot)?)?;
        Ok(None)
    }

    /// Drops the note for `path` once its slot is empty. A note about any other file stays.
    pub fn forget(path: &Path, slot: &Path) -> io::Result<()> {
        let Ok(note) = Place::at(&note_path(slot)) else {
            return Ok(());
        };
        if slot.symlink_metadata().is_ok() || note.look()?.is_none() {
            return Ok(());
        }
        let mut text = Vec::new();
        note.open()?.read_to_end(&mut text)?;
        if text.is_empty() || text.starts_with(note_start(path, slot).as_bytes()) {
            note.remove()
        } else {
            Ok(())
        }
    }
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

/// On another volume the path is relative to its top, so that it holds wherever the volume is mounted next.
fn note_start(path: &Path, slot: &Path) -> String {
    let is_volume_trash = |name: &[u8]| name == b".Trash" || name.starts_with(b".Trash-");
    let mut near = slot.ancestors().skip(2).take(2);
    let top = near.find(|above| {
        above
            .file_name()
            .is_some_and(|name| is_volume_trash(name.as_bytes()))
    });
    let path = top
        .and_then(Path::parent)
        .and_then(|top| path.strip_prefix(top).ok())
        .unwrap_or(path);
    format!(
        "[Trash Info]\nPath={}\n",
        percent_encode(path.as_os_str().as_bytes(), ESCAPED)
    )
}

/// The highest folder that a rename from `folder` can reach.
fn volume_top(folder: &Path) -> io::Result<PathBuf> {
    let device = Folder::open(folder)?.own_stat()?.identity.device;
    let mut top = folder;
    for above in folder.ancestors() {
        let stat = Folder::open(above)?.own_stat()?;
        if stat.identity.device != device {
            break;
        }
        top = above;
        if stat.mount_root {
            break;
        }
    }
    Ok(top.to_owned())
}

fn volume_trash(top: &Path) -> io::Result<PathBuf> {
    if !Folder::open(top)?.own_stat()?.mount_root {
        return Err(io::Error::other(
            "desktops keep no Trash for a subvolume that is not mounted by itself",
        ));
    }
    let user = rustix::process::getuid().as_raw();
    let shared = top.join(".Trash");
    let is_sticky_folder = shared
        .symlink_metadata()
        .is_ok_and(|it| it.is_dir() && it.mode() & 0o1000 != 0);
    let trash = if is_sticky_folder {
        shared.join(user.to_string())
    } else {
        top.join(format!(".Trash-{user}"))
    };
    // A link, or a folder that somebody else prepared, would hand them the files. FAT gives all one owner.
    let Ok(found) = trash.symlink_metadata() else {
        rustix::fs::access(trash.parent().unwrap_or(top), rustix::fs::Access::WRITE_OK)?;
        return Ok(trash);
    };
    if found.is_dir() && (found.uid() == user || found.uid() == top.metadata()?.uid()) {
        Ok(trash)
    } else {
        Err(io::Error::other(
            "this volume's trash folder belongs to somebody else",
        ))
    }
}
