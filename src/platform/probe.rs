//! Asking a volume what it can hold, by trying it in a folder that is removed again at once.
//! The kind of a file system does not tell: mount options, servers and FUSE all have their say.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const PREFIX: &str = ".twinfold-probe-";

pub(crate) struct Probe {
    folder: PathBuf,
}

/// How a volume spends its room.
#[derive(Clone, Copy)]
pub(crate) struct Allocation {
    /// What a file of one byte takes.
    pub block: u64,
    pub has_holes: bool,
}

/// Whether a trial worked. A volume that is full or read-only has not answered the question.
fn answer(trial: io::Result<()>) -> io::Result<bool> {
    use io::ErrorKind::{QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    match trial {
        Err(error)
            if matches!(
                error.kind(),
                StorageFull | QuotaExceeded | ReadOnlyFilesystem
            ) =>
        {
            Err(error)
        }
        other => Ok(other.is_ok()),
    }
}

impl Probe {
    /// `announce` is told the probe's path before anything is there.
    pub(crate) fn within(folder: &Path, mut announce: impl FnMut(&Path)) -> io::Result<Self> {
        let made = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(".tmp")
            .disable_cleanup(true)
            .make_in(folder, |path| {
                announce(path);
                super::os::make_private_folders(path)
            })?;
        let folder = made.path().to_owned();
        Ok(Self { folder })
    }

    pub(crate) fn has_name(name: &OsStr) -> bool {
        name.as_encoded_bytes().starts_with(PREFIX.as_bytes())
    }

    /// Removes a probe with all that is in it. Whatever else is at that path stays.
    pub(crate) fn remove(folder: &Path) -> io::Result<()> {
        super::faults::step()?;
        match folder.symlink_metadata() {
            Ok(found) if found.is_dir() && folder.file_name().is_some_and(Self::has_name) => {
                fs::remove_dir_all(folder)
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    /// An empty folder for one trial.
    fn fresh(&self) -> io::Result<PathBuf> {
        Ok(tempfile::tempdir_in(&self.folder)?.keep())
    }

    /// How a name reads back, or nothing if it is refused.
    pub(crate) fn spelling(&self, name: &OsStr) -> io::Result<Option<OsString>> {
        let folder = self.fresh()?;
        if !answer(fs::create_dir(folder.join(name)))? {
            fs::remove_dir(&folder)?;
            return Ok(None);
        }
        let listed = fs::read_dir(&folder)?.next().transpose()?;
        let spelling = listed.map(|entry| entry.file_name());
        fs::remove_dir_all(&folder)?;
        Ok(spelling)
    }

    /// Whether the two are one name here.
    pub(crate) fn confuses(&self, name: &str, other: &str) -> io::Result<bool> {
        let folder = self.fresh()?;
        Ok(answer(fs::create_dir(folder.join(name)))? && folder.join(other).exists())
    }

    pub(crate) fn allocation(&self) -> io::Result<Allocation> {
        const HOLE: u64 = 1 << 20;
        let mut file = File::create_new(self.fresh()?.join("file"))?;
        file.write_all(&[1])?;
        let block = super::file_stat(&file)?.allocated.max(512);
        super::allow_holes(&file);
        let has_holes =
            file.set_len(block + HOLE).is_ok() && super::file_stat(&file)?.allocated < HOLE;
        Ok(Allocation { block, has_holes })
    }

    /// Takes no room. Without holes only a seek can ask, which Linux refuses past a volume's limit.
    pub(crate) fn holds_size(&self, size: u64, allocation: Allocation) -> io::Result<bool> {
        let mut file = File::create_new(self.fresh()?.join("file"))?;
        if allocation.has_holes {
            super::allow_holes(&file);
            return answer(file.set_len(size));
        }
        answer(file.seek(SeekFrom::Start(size)).map(drop))
    }

    pub(crate) fn has_hard_links(&self) -> io::Result<bool> {
        let folder = self.fresh()?;
        File::create_new(folder.join("file"))?;
        answer(fs::hard_link(folder.join("file"), folder.join("link")))
    }

    pub(crate) fn has_symlinks(&self) -> io::Result<bool> {
        let folder = super::Folder::open(&self.fresh()?)?;
        answer(folder.symlink("link".as_ref(), "file".as_ref()))
    }

    pub(crate) fn has_pipes(&self) -> io::Result<bool> {
        const PRIVATE_PIPE: u32 = 0o010_600;
        let folder = super::Folder::open(&self.fresh()?)?;
        answer(folder.make_special("pipe".as_ref(), PRIVATE_PIPE))
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        // FUSE and NFS hold on to a removed file until its closing has reached them.
        for _ in 0..50 {
            if Self::remove(&self.folder).is_ok() {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub(crate) enum Special {
    Pipe,
    Socket,
    Device,
}

/// Nothing for a file, a folder or a symlink.
#[cfg(unix)]
pub(crate) fn special_kind(path: &Path) -> io::Result<Option<Special>> {
    use std::os::unix::fs::FileTypeExt;
    let kind = path.symlink_metadata()?.file_type();
    Ok(if kind.is_fifo() {
        Some(Special::Pipe)
    } else if kind.is_socket() {
        Some(Special::Socket)
    } else {
        (kind.is_block_device() || kind.is_char_device()).then_some(Special::Device)
    })
}

#[cfg(windows)]
pub(crate) fn special_kind(path: &Path) -> io::Result<Option<Special>> {
    path.symlink_metadata().map(|_| None)
}

/// Whether only its mode keeps this user from writing to a folder, and the user may change that.
#[cfg(unix)]
pub(crate) fn can_be_made_writable(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let user = rustix::process::geteuid().as_raw();
    let is_on_writable_volume = rustix::fs::statvfs(folder)
        .is_ok_and(|it| !it.f_flag.contains(rustix::fs::StatVfsMountFlags::RDONLY));
    is_on_writable_volume
        && folder
            .metadata()
            .is_ok_and(|it| it.uid() == user && it.mode() & 0o200 == 0)
}

#[cfg(windows)]
pub(crate) fn can_be_made_writable(_folder: &Path) -> bool {
    false
}

/// How many more files and folders a volume takes, if it has such a limit.
#[cfg(unix)]
pub(crate) fn free_entries(folder: &Path) -> io::Result<Option<u64>> {
    let volume = rustix::fs::statvfs(folder)?;
    // One that took a probe and claims to have none left does not keep count.
    Ok(Some(volume.f_ffree).filter(|&free| free > 0))
}

#[cfg(windows)]
pub(crate) fn free_entries(_folder: &Path) -> io::Result<Option<u64>> {
    Ok(None)
}
