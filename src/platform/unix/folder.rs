//! An open folder. Names are resolved relative to it, which is both faster and safer than whole paths.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustix::fs::{self, Access, AtFlags, CWD, FileType, Mode, OFlags, RenameFlags};
use rustix::io::Errno;

use super::{flavour, kind};
use crate::model::{Attributes, Feature, Identity, Kind, Skip, Stat};

/// Not blocking matters if a pipe has taken a file's place.
pub(in crate::platform) const READ: OFlags = OFlags::NOFOLLOW
    .union(OFlags::NONBLOCK)
    .union(OFlags::NOCTTY)
    .union(OFlags::CLOEXEC);
const FOLDER: OFlags = OFlags::DIRECTORY
    .union(OFlags::NOFOLLOW)
    .union(OFlags::CLOEXEC);

pub struct Folder {
    fd: OwnedFd,
    /// Only a file's owner may ask to leave its access time alone; after one refusal, stop asking.
    spare_access_time: AtomicBool,
}

/// Opens an absolute path of any length, refusing a link in any part of it.
fn open_without_links(path: &Path, flags: OFlags) -> rustix::io::Result<OwnedFd> {
    match flavour::open_without_links(path, flags) {
        Err(Errno::NAMETOOLONG | Errno::NOSYS) => {}
        // Some sandboxes refuse the call itself.
        Err(Errno::PERM) => {}
        other => return other,
    }
    let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else {
        return fs::open(path, flags, Mode::empty());
    };
    let mut above: Option<OwnedFd> = None;
    for part in parent.components() {
        let at = above.as_ref().map_or(CWD, AsFd::as_fd);
        above = Some(fs::openat(
            at,
            part.as_os_str(),
            FOLDER | flavour::SEARCH_ONLY,
            Mode::empty(),
        )?);
    }
    fs::openat(
        above.as_ref().map_or(CWD, AsFd::as_fd),
        name,
        flags,
        Mode::empty(),
    )
}

pub(crate) fn open_file(path: &Path) -> io::Result<File> {
    let fd = match open_without_links(path, READ | flavour::SPARE_ACCESS_TIME) {
        Err(Errno::PERM) => open_without_links(path, READ),
        other => other,
    };
    Ok(fd?.into())
}

pub(crate) fn file_stat(file: &File) -> io::Result<Stat> {
    flavour::stat_open(file.as_fd())
}

/// FAT and SMB refuse some characters, and other volumes refuse names that are not UTF-8.
fn naming_error(error: Errno) -> io::Error {
    match error {
        Errno::INVAL | Errno::ILSEQ => Skip::UnfitName.into(),
        _ => error.into(),
    }
}

impl Folder {
    /// Needs no right to read the folder, only to pass through it.
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self::new(open_without_links(
            path,
            FOLDER | flavour::SEARCH_ONLY,
        )?))
    }

    pub(crate) fn open_to_list(path: &Path) -> io::Result<Self> {
        Ok(Self::new(open_without_links(path, FOLDER)?))
    }

    pub(crate) fn open_child_to_list(&self, name: &OsStr) -> io::Result<Self> {
        Ok(Self::new(fs::openat(
            &self.fd,
            name,
            FOLDER,
            Mode::empty(),
        )?))
    }

    fn new(fd: OwnedFd) -> Self {
        Self {
            fd,
            spare_access_time: AtomicBool::new(true),
        }
    }

    pub(in crate::platform) fn fd(&self) -> BorrowedFd<'_> {
        self.fd.as_fd()
    }

    /// Gives each entry's name and inode number, and its kind where the listing tells it.
    pub(crate) fn list(&self, mut each: impl FnMut(&[u8], u64, Option<Kind>)) -> io::Result<()> {
        flavour::list(self.fd(), |name, inode, file_type| {
            if name != b"." && name != b".." {
                each(
                    name,
                    inode,
                    (file_type != FileType::Unknown).then(|| kind(file_type)),
                );
            }
        })
    }

    pub(crate) fn own_stat(&self) -> io::Result<Stat> {
        flavour::stat_open(self.fd())
    }

    pub(crate) fn stat(&self, name: &OsStr) -> io::Result<Stat> {
        flavour::stat(self.fd(), name, false)
    }

    pub(in crate::platform) fn fresh_stat(&self, name: &OsStr) -> io::Result<Stat> {
        flavour::stat(self.fd(), name, true)
    }

    /// The regular file that a symlink leads to.
    #[allow(clippy::unnecessary_cast)] // The field types differ between systems.
    pub(crate) fn link_target(&self, name: &OsStr) -> Option<Identity> {
        let stat = fs::statat(&self.fd, name, AtFlags::empty()).ok()?;
        let identity = Identity {
            device: stat.st_dev as u64,
            inode: stat.st_ino as u64,
        };
        (FileType::from_raw_mode(stat.st_mode) == FileType::RegularFile).then_some(identity)
    }

    pub(crate) fn open_file(&self, name: &OsStr) -> io::Result<File> {
        if self.spare_access_time.load(Relaxed) {
            match fs::openat(
                &self.fd,
                name,
                READ | flavour::SPARE_ACCESS_TIME,
                Mode::empty(),
            ) {
                Err(Errno::PERM) => self.spare_access_time.store(false, Relaxed),
                other => return Ok(other?.into()),
            }
        }
        Ok(fs::openat(&self.fd, name, READ, Mode::empty())?.into())
    }

    /// Makes this folder's entries durable.
    pub(crate) fn sync(&self) -> io::Result<()> {
        crate::platform::faults::step()?;
        match super::sync(&self.reopened()?) {
            // Some network file systems have no such call, as they write entries through.
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => Ok(()),
            other => other,
        }
    }

    /// Makes everything on this folder's volume durable. Where that cannot be had, it fails with `Unsupported`.
    pub fn sync_volume(&self) -> io::Result<()> {
        flavour::sync_volume(&self.reopened()?)
    }

    fn reopened(&self) -> io::Result<File> {
        Ok(fs::openat(&self.fd, ".", FOLDER, Mode::empty())?.into())
    }

    pub(in crate::platform) fn read_link(&self, name: &OsStr) -> io::Result<PathBuf> {
        Ok(OsStr::from_bytes(fs::readlinkat(&self.fd, name, Vec::new())?.as_bytes()).into())
    }

    pub(in crate::platform) fn create(&self, name: &OsStr) -> io::Result<File> {
        let flags = OFlags::RDWR | OFlags::CREATE | OFlags::EXCL | OFlags::CLOEXEC;
        let created = fs::openat(&self.fd, name, flags, Mode::RUSR | Mode::WUSR);
        Ok(created.map_err(naming_error)?.into())
    }

    pub(in crate::platform) fn create_like(
        &self,
        name: &OsStr,
        _: &Attributes,
    ) -> io::Result<File> {
        self.create(name)
    }

    pub(in crate::platform) fn link(
        &self,
        name: &OsStr,
        from: &Self,
        existing: &OsStr,
    ) -> io::Result<()> {
        match fs::linkat(&from.fd, existing, &self.fd, name, AtFlags::empty()) {
            Err(Errno::PERM) if !from.may_link_to(existing) => Err(Errno::PERM.into()),
            Err(Errno::PERM) if flavour::is_locked(from.fd(), existing) => Err(Skip::Locked.into()),
            linked => linked.map_err(|error| self.making_error(error, Feature::HardLinks)),
        }
    }

    /// Linux's `protected_hardlinks` keeps a user from linking to a stranger's file that they could not change.
    fn may_link_to(&self, name: &OsStr) -> bool {
        let Ok(stat) = fs::statat(&self.fd, name, AtFlags::SYMLINK_NOFOLLOW) else {
            return false;
        };
        let user = rustix::process::geteuid();
        if user.is_root() || user.as_raw() == stat.st_uid {
            return true;
        }
        let access = Access::READ_OK | Access::WRITE_OK;
        FileType::from_raw_mode(stat.st_mode) == FileType::RegularFile
            && !Mode::from_raw_mode(stat.st_mode).intersects(Mode::SUID | Mode::SGID)
            && fs::accessat(&self.fd, name, access, AtFlags::empty()).is_ok()
    }

    /// Drivers have three ways of saying that they lack a kind of entry, and a locked folder gives one of them too.
    fn making_error(&self, error: Errno, feature: Feature) -> io::Error {
        match error {
            Errno::PERM if flavour::is_locked(self.fd(), ".".as_ref()) => {
                Skip::ReadOnlyFolder.into()
            }
            Errno::PERM | Errno::NOSYS | Errno::NOTSUP => Skip::Unsupported(feature).into(),
            _ => naming_error(error),
        }
    }

    pub(in crate::platform) fn symlink(&self, name: &OsStr, target: &Path) -> io::Result<()> {
        fs::symlinkat(target, &self.fd, name)
            .map_err(|error| self.making_error(error, Feature::Symlinks))
    }

    pub(in crate::platform) fn make_special(&self, name: &OsStr, mode: u32) -> io::Result<()> {
        let file_type = FileType::from_raw_mode(mode as _);
        if !matches!(file_type, FileType::Fifo | FileType::Socket) {
            return Err(Skip::Unsupported(Feature::SpecialFiles).into());
        }
        let made =
            flavour::make_special(self.fd(), name, file_type, Mode::from_raw_mode(mode as _));
        // exFAT's FUSE driver makes an empty file in its place, which the kernel reports as an I/O error.
        let is_empty_file = |stat: Stat| stat.kind == Kind::File && stat.size == 0;
        if made == Err(Errno::IO) && self.fresh_stat(name).is_ok_and(is_empty_file) {
            self.remove(name)?;
            return Err(Skip::Unsupported(Feature::SpecialFiles).into());
        }
        made.map_err(|error| self.making_error(error, Feature::SpecialFiles))
    }

    #[allow(clippy::unnecessary_cast)] // The field's type differs between systems.
    pub(in crate::platform) fn special_mode(&self, name: &OsStr) -> io::Result<u32> {
        let mode = fs::statat(&self.fd, name, AtFlags::SYMLINK_NOFOLLOW)?.st_mode;
        if kind(FileType::from_raw_mode(mode)) != Kind::Special {
            return Err(Skip::Changed.into());
        }
        Ok(mode as u32)
    }

    pub(in crate::platform) fn rename_over(
        &self,
        name: &OsStr,
        to: &Self,
        new_name: &OsStr,
    ) -> io::Result<()> {
        Ok(fs::renameat(&self.fd, name, &to.fd, new_name)?)
    }

    pub(in crate::platform) fn rename_new(
        &self,
        name: &OsStr,
        to: &Self,
        new_name: &OsStr,
    ) -> io::Result<()> {
        match fs::renameat_with(&self.fd, name, &to.fd, new_name, RenameFlags::NOREPLACE) {
            // NFS and many FUSE file systems lack the flag, which leaves looking first.
            Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => match to.fresh_stat(new_name) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    self.rename_over(name, to, new_name)
                }
                Err(error) => Err(error),
                Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
            },
            other => Ok(other?),
        }
    }

    pub(in crate::platform) fn remove(&self, name: &OsStr) -> io::Result<()> {
        Ok(fs::unlinkat(&self.fd, name, AtFlags::empty())?)
    }

    pub(in crate::platform) fn make_private_folder(&self, name: &OsStr) -> io::Result<()> {
        fs::mkdirat(&self.fd, name, Mode::RWXU).map_err(naming_error)
    }

    pub(in crate::platform) fn remove_folder(&self, name: &OsStr) -> io::Result<()> {
        Ok(fs::unlinkat(&self.fd, name, AtFlags::REMOVEDIR)?)
    }

    pub(in crate::platform) fn set_folder_attributes(
        &self,
        name: &OsStr,
        attributes: &Attributes,
    ) -> io::Result<()> {
        super::set_attributes(
            &fs::openat(&self.fd, name, FOLDER, Mode::empty())?.into(),
            attributes,
        )
    }
}
