//! A folder whose path was found to lead through no link. Win32 has no calls relative to an open folder, so
//! the path itself is what is kept.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use windows::Win32::Foundation::*;
use windows::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows::Win32::Security::{PSECURITY_DESCRIPTOR, SECURITY_ATTRIBUTES};
use windows::Win32::Storage::FileSystem::*;

use super::attributes::{check_encryption, is_encrypted};
use super::stat::{file_stat, is_placeholder, open_entry, open_followed};
use super::{os_error, verbatim, wide};
use crate::error::OrLog;
use crate::model::{Attributes, Feature, Identity, Kind, Skip, Stat, Time};

pub struct Folder {
    path: PathBuf,
    /// Only a listing tells of a file that would be fetched by the mere opening.
    placeholders: Mutex<HashSet<OsString>>,
}

fn link_in_the_way() -> io::Error {
    io::Error::from_raw_os_error(ERROR_STOPPED_ON_SYMLINK.0 as i32)
}

pub(crate) fn open_file(path: &Path) -> io::Result<File> {
    let (folder, name) = path
        .parent()
        .zip(path.file_name())
        .ok_or(io::ErrorKind::InvalidInput)?;
    Folder::open(folder)?.open_file(name)
}

impl Folder {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let path = verbatim(path);
        // The quick way fails on a name in another case, and on a share where a folder above may not be read.
        let has_link = || {
            Ok::<_, io::Error>(!path.metadata()?.is_dir() || path.ancestors().any(Path::is_symlink))
        };
        if path.canonicalize().is_ok_and(|real| real == path) || !has_link()? {
            Ok(Self {
                path,
                placeholders: Mutex::default(),
            })
        } else {
            Err(link_in_the_way())
        }
    }

    pub(crate) fn open_to_list(path: &Path) -> io::Result<Self> {
        Self::open(path)
    }

    pub(crate) fn open_child_to_list(&self, name: &OsStr) -> io::Result<Self> {
        Self::open(&self.at(name))
    }

    fn at(&self, name: &OsStr) -> PathBuf {
        self.path.join(name)
    }

    /// A listing has no file ids here, so each is given as zero.
    pub(crate) fn list(&self, mut each: impl FnMut(&[u8], u64, Option<Kind>)) -> io::Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name();
            let listed = entry.metadata()?;
            if is_placeholder(listed.file_attributes()) && !listed.is_dir() {
                self.placeholders.lock().unwrap().insert(name.clone());
            }
            // Junctions and mount points count as symlinks, and so are never followed.
            let kind = match () {
                () if listed.is_symlink() => Kind::Symlink,
                () if listed.is_dir() => Kind::Folder,
                () => Kind::File,
            };
            each(name.as_encoded_bytes(), 0, Some(kind));
        }
        Ok(())
    }

    pub(crate) fn own_stat(&self) -> io::Result<Stat> {
        file_stat(&open_entry(&self.path)?)
    }

    pub(crate) fn stat(&self, name: &OsStr) -> io::Result<Stat> {
        if !self.placeholders.lock().unwrap().contains(name) {
            return self.fresh_stat(name);
        }
        Ok(Stat {
            kind: Kind::File,
            identity: Identity::default(),
            size: 0,
            allocated: 0,
            links: 1,
            modified: Time::default(),
            changed: Time::default(),
            hidden: false,
            placeholder: true,
            mount_root: false,
        })
    }

    pub(in crate::platform) fn fresh_stat(&self, name: &OsStr) -> io::Result<Stat> {
        file_stat(&open_entry(&self.at(name))?)
    }

    pub(crate) fn link_target(&self, name: &OsStr) -> Option<Identity> {
        let target = file_stat(&open_followed(&self.at(name)).ok()?).ok()?;
        (target.kind == Kind::File).then_some(target.identity)
    }

    /// A cloud or deduplicated file is a reparse point whose data only a plain opening gives. So links are not
    /// refused by a flag but afterwards, by what was opened being another file than the entry.
    pub(crate) fn open_file(&self, name: &OsStr) -> io::Result<File> {
        let flags =
            FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_SEQUENTIAL_SCAN | FILE_FLAG_OPEN_NO_RECALL;
        let entry = self.fresh_stat(name)?;
        let file = File::options()
            .read(true)
            .custom_flags(flags.0)
            .open(self.at(name))?;
        if entry.kind != Kind::Symlink && entry.identity == file_stat(&file)?.identity {
            Ok(file)
        } else {
            Err(link_in_the_way())
        }
    }

    /// An opening that does not share the right to write fails while anybody has that right.
    pub(super) fn has_writer(&self, name: &OsStr) -> bool {
        let opened = File::options()
            .read(true)
            .share_mode((FILE_SHARE_READ | FILE_SHARE_DELETE).0)
            .custom_flags((FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_OPEN_NO_RECALL).0)
            .open(self.at(name));
        opened.is_err_and(|error| is_one_of(&error, &[ERROR_SHARING_VIOLATION]))
    }

    /// NTFS logs changes to folders in order, and renames are written through.
    pub(crate) fn sync(&self) -> io::Result<()> {
        crate::platform::faults::step()
    }

    /// Only an administrator may flush a volume.
    pub(crate) fn sync_volume(&self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(in crate::platform) fn read_link(&self, name: &OsStr) -> io::Result<PathBuf> {
        fs::read_link(self.at(name))
    }

    pub(in crate::platform) fn create(&self, name: &OsStr) -> io::Result<File> {
        self.create_with(name, FILE_ATTRIBUTE_NORMAL)
    }

    pub(in crate::platform) fn create_like(
        &self,
        name: &OsStr,
        attributes: &Attributes,
    ) -> io::Result<File> {
        if !is_encrypted(attributes) {
            return self.create(name);
        }
        let file = self
            .create_with(name, FILE_ATTRIBUTE_ENCRYPTED)
            .map_err(encryption_error)?;
        // A volume or an edition without encryption may pass over the request in silence.
        if let Err(error) = check_encryption(&file, attributes) {
            drop(file);
            self.remove(name)?;
            return Err(error);
        }
        Ok(file)
    }

    fn create_with(&self, name: &OsStr, bits: FILE_FLAGS_AND_ATTRIBUTES) -> io::Result<File> {
        let mut options = File::options();
        options.write(true).create_new(true).attributes(bits.0);
        open_to_restore(&mut options, FILE_GENERIC_WRITE, &self.at(name)).map_err(naming_error)
    }

    /// At NTFS's limit of 1,024 names the error is `TooManyLinks`, as elsewhere.
    pub(in crate::platform) fn link(
        &self,
        name: &OsStr,
        from: &Self,
        existing: &OsStr,
    ) -> io::Result<()> {
        fs::hard_link(from.at(existing), self.at(name))
            .map_err(|error| linking_error(error, Feature::HardLinks))
    }

    pub(in crate::platform) fn symlink(&self, name: &OsStr, target: &Path) -> io::Result<()> {
        std::os::windows::fs::symlink_file(target, self.at(name))
            .map_err(|error| linking_error(error, Feature::Symlinks))
    }

    pub(in crate::platform) fn rename_over(
        &self,
        name: &OsStr,
        to: &Self,
        new_name: &OsStr,
    ) -> io::Result<()> {
        fs::rename(self.at(name), to.at(new_name))
    }

    /// Without `MOVEFILE_REPLACE_EXISTING` and `MOVEFILE_COPY_ALLOWED`, it neither overwrites nor leaves its volume.
    pub(in crate::platform) fn rename_new(
        &self,
        name: &OsStr,
        to: &Self,
        new_name: &OsStr,
    ) -> io::Result<()> {
        // SAFETY: both paths outlive the call.
        unsafe {
            MoveFileExW(
                &wide(&self.at(name)),
                &wide(&to.at(new_name)),
                MOVEFILE_WRITE_THROUGH,
            )
        }
        .map_err(os_error)
    }

    pub(in crate::platform) fn remove(&self, name: &OsStr) -> io::Result<()> {
        let path = self.at(name);
        fs::remove_file(&path).or_else(|error| {
            // FAT removes no read-only file. The bit is shared by all of a file's names, so it must have just one.
            let before = path.symlink_metadata()?.permissions();
            let stat = self.fresh_stat(name)?;
            if !before.readonly() || stat.links > 1 || stat.kind != Kind::File {
                return Err(error);
            }
            let mut writable = before.clone();
            #[expect(
                clippy::permissions_set_readonly_false,
                reason = "on Windows it clears just that bit"
            )]
            writable.set_readonly(false);
            fs::set_permissions(&path, writable)?;
            let removed = fs::remove_file(&path);
            if removed.is_err() {
                fs::set_permissions(&path, before).or_log("make a file read-only again");
            }
            removed
        })
    }

    pub(in crate::platform) fn make_private_folder(&self, name: &OsStr) -> io::Result<()> {
        // For its owner, the system and the administrators alone, as a profile is.
        let list = windows::core::w!("D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)");
        let mut descriptor = PSECURITY_DESCRIPTOR::default();
        // SAFETY: every argument outlives its call, and the descriptor is freed once, after its use.
        let made = unsafe {
            let to = &raw mut descriptor;
            ConvertStringSecurityDescriptorToSecurityDescriptorW(list, SDDL_REVISION_1, to, None)
                .map_err(os_error)?;
            let security = SECURITY_ATTRIBUTES {
                nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
                lpSecurityDescriptor: descriptor.0,
                bInheritHandle: false.into(),
            };
            let made = CreateDirectoryW(&wide(&self.at(name)), Some(&raw const security));
            LocalFree(Some(HLOCAL(descriptor.0)));
            made
        };
        made.map_err(os_error).map_err(naming_error)
    }

    pub(in crate::platform) fn make_special(&self, _name: &OsStr, _mode: u32) -> io::Result<()> {
        Err(Skip::Unsupported(Feature::SpecialFiles).into())
    }

    pub(in crate::platform) fn special_mode(&self, _name: &OsStr) -> io::Result<u32> {
        Err(Skip::Unsupported(Feature::SpecialFiles).into())
    }

    pub(in crate::platform) fn remove_folder(&self, name: &OsStr) -> io::Result<()> {
        fs::remove_dir(self.at(name))
    }

    pub(in crate::platform) fn set_folder_attributes(
        &self,
        name: &OsStr,
        attributes: &Attributes,
    ) -> io::Result<()> {
        if is_encrypted(attributes) {
            // SAFETY: the path outlives the call. A refusal exposes nothing, as each file is encrypted by itself.
            let _ = unsafe { EncryptFileW(&wide(&self.at(name))) };
        }
        let flags = FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT;
        let folder = open_to_restore(
            File::options().custom_flags(flags.0),
            FILE_WRITE_ATTRIBUTES,
            &self.at(name),
        )?;
        super::set_attributes(&folder, attributes)
    }
}

/// With the right to set the access list if that is granted, which many shares do not.
fn open_to_restore(
    options: &mut fs::OpenOptions,
    access: FILE_ACCESS_RIGHTS,
    path: &Path,
) -> io::Result<File> {
    let access = access | FILE_GENERIC_READ;
    match options.access_mode((access | WRITE_DAC).0).open(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            options.access_mode(access.0).open(path)
        }
        other => other,
    }
}

pub(super) fn is_one_of(error: &io::Error, codes: &[WIN32_ERROR]) -> bool {
    codes
        .iter()
        .any(|code| error.raw_os_error() == Some(code.0 as i32))
}

/// FAT has no links, and symbolic ones need Developer Mode.
fn linking_error(error: io::Error, feature: Feature) -> io::Error {
    let refusals = [
        ERROR_INVALID_FUNCTION,
        ERROR_NOT_SUPPORTED,
        ERROR_PRIVILEGE_NOT_HELD,
    ];
    if is_one_of(&error, &refusals) {
        return Skip::Unsupported(feature).into();
    }
    naming_error(error)
}

fn encryption_error(error: io::Error) -> io::Error {
    let refusals = [
        ERROR_NOT_SUPPORTED,
        ERROR_ENCRYPTION_FAILED,
        ERROR_NO_EFS,
        ERROR_NO_USER_KEYS,
        ERROR_DIR_EFS_DISALLOWED,
        ERROR_VOLUME_NOT_SUPPORT_EFS,
        ERROR_EFS_DISABLED,
    ];
    if is_one_of(&error, &refusals) {
        return Skip::Unsupported(Feature::Encryption).into();
    }
    error
}

fn naming_error(error: io::Error) -> io::Error {
    if is_one_of(&error, &[ERROR_INVALID_NAME]) {
        return Skip::UnfitName.into();
    }
    error
}
