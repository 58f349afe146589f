//! A file's attribute bits, times, access list and alternate streams.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};

use windows::Win32::Foundation::{ERROR_HANDLE_EOF, ERROR_INVALID_PARAMETER};
use windows::Win32::Security::Authorization::{SE_FILE_OBJECT, SetSecurityInfo};
use windows::Win32::Security::*;
use windows::Win32::Storage::FileSystem::*;
use windows::core::HSTRING;

use super::paths::until_nul;
use super::stat::{basics, ticks, time};
use super::{handle, os_error};
use crate::error::OrLog;
use crate::model::name_from_bytes;
use crate::model::{Attributes, Feature, Skip, Time};
use crate::platform::faults;

/// The bits that a user sets. The archive bit belongs to backup programs.
const KEPT_BITS: u32 =
    FILE_ATTRIBUTE_READONLY.0 | FILE_ATTRIBUTE_HIDDEN.0 | FILE_ATTRIBUTE_SYSTEM.0;
/// It is kept too, but no call sets it on an open file: a file has to be born with it.
const ENCRYPTED: u32 = FILE_ATTRIBUTE_ENCRYPTED.0;
/// Among the extended attributes, where the name of a stream starts with a colon.
const ACCESS_LIST: &[u8] = b"access list";
const LARGEST_STREAM: i64 = 16 << 20;

/// A stream holds data of its own, but for the one that only notes where a download came from.
pub(crate) fn is_content_attribute(name: &[u8]) -> bool {
    name.starts_with(b":") && !name.starts_with(b":Zone.Identifier:")
}

pub(crate) fn is_encrypted(attributes: &Attributes) -> bool {
    attributes.mode & ENCRYPTED != 0
}

/// Fails unless the file is encrypted wherever the attributes ask for it.
pub(crate) fn check_encryption(file: &File, attributes: &Attributes) -> io::Result<()> {
    if !is_encrypted(attributes) {
        return Ok(());
    }
    // A folder's bit only says what becomes of new files in it.
    if basics(file)?.FileAttributes & (ENCRYPTED | FILE_ATTRIBUTE_DIRECTORY.0) == 0 {
        return Err(Skip::Unsupported(Feature::Encryption).into());
    }
    Ok(())
}

fn path_of(file: &File) -> io::Result<OsString> {
    final_path(file, VOLUME_NAME_DOS).or_else(|_| {
        // A drive that the mount manager does not know has only its device's name.
        let mut path = OsString::from(r"\\?\GLOBALROOT");
        path.push(final_path(file, VOLUME_NAME_NT)?);
        Ok(path)
    })
}

fn final_path(file: &File, volume_name: GETFINALPATHNAMEBYHANDLE_FLAGS) -> io::Result<OsString> {
    let mut units = vec![0; 1 << 15];
    let flags = GETFINALPATHNAMEBYHANDLE_FLAGS(FILE_NAME_OPENED.0 | volume_name.0);
    // SAFETY: the handle is open, and the call is told the buffer's length.
    let length = unsafe { GetFinalPathNameByHandleW(handle(file), &mut units, flags) } as usize;
    if (1..units.len()).contains(&length) {
        Ok(until_nul(&units))
    } else {
        Err(io::Error::last_os_error())
    }
}

fn stream_path(file: &OsStr, stream: &OsStr) -> OsString {
    [file, stream].into_iter().collect()
}

fn streams(path: &OsStr) -> io::Result<Vec<(Vec<u8>, Vec<u8>)>> {
    let mut data = WIN32_FIND_STREAM_DATA::default();
    let mut found = Vec::new();
    // SAFETY: `data` is the structure that goes with this level, and the search is closed once, after its last use.
    let end = unsafe {
        match FindFirstStreamW(
            &HSTRING::from(path),
            FindStreamInfoStandard,
            (&raw mut data).cast(),
            None,
        ) {
            // The volume has no streams.
            Err(error) if error.code() == ERROR_INVALID_PARAMETER.to_hresult() => {
                return Ok(Vec::new());
            }
            Err(error) => error,
            Ok(search) => loop {
                found.push(data);
                if let Err(error) = FindNextStreamW(search, (&raw mut data).cast()) {
                    let _ = FindClose(search);
                    break error;
                }
            },
        }
    };
    // A list that breaks off would pass a file with streams for one without.
    if end.code() != ERROR_HANDLE_EOF.to_hresult() {
        return Err(os_error(end));
    }
    let mut streams = Vec::new();
    for data in found {
        let name = until_nul(&data.cStreamName);
        if name == "::$DATA" {
            continue;
        }
        if data.StreamSize > LARGEST_STREAM {
            return Err(Skip::LargeFork.into());
        }
        let bytes = fs::read(stream_path(path, &name))?;
        streams.push((name.into_encoded_bytes(), bytes));
    }
    Ok(streams)
}

/// The owner and the access list, in their self-relative form. FAT has neither.
fn access_list(file: &File) -> Option<Vec<u8>> {
    let mut words = vec![0u32; 1 << 15];
    let mut length = 0;
    let wanted = OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
    let buffer = PSECURITY_DESCRIPTOR(words.as_mut_ptr().cast());
    // SAFETY: the buffer is aligned and has the length that the call is told, and on success holds a descriptor.
    let used = unsafe {
        GetKernelObjectSecurity(
            handle(file),
            wanted.0,
            Some(buffer),
            1 << 17,
            &raw mut length,
        )
        .ok()?;
        GetSecurityDescriptorLength(buffer)
    };
    Some(
        words
            .iter()
            .flat_map(|word| word.to_ne_bytes())
            .take(used as usize)
            .collect(),
    )
}

/// Where the user may not set it, the file keeps what it inherits from its folder.
fn set_access_list(file: &File, stored: &[u8]) {
    let mut words: Vec<u32> = stored
        .chunks(4)
        .map(|part| {
            u32::from_ne_bytes(std::array::from_fn(|at| part.get(at).copied().unwrap_or(0)))
        })
        .collect();
    let descriptor = PSECURITY_DESCRIPTOR(words.as_mut_ptr().cast());
    let mut control = 0;
    let mut revision = 0;
    let mut list = std::ptr::null_mut();
    let (mut is_present, mut is_default) = Default::default();
    // SAFETY: the bytes are a descriptor that `access_list` gave, guarded since by the journal's checksum, and
    // `list` points into them.
    unsafe {
        let is_read = GetSecurityDescriptorControl(descriptor, &raw mut control, &raw mut revision)
            .is_ok()
            && GetSecurityDescriptorDacl(
                descriptor,
                &raw mut is_present,
                &raw mut list,
                &raw mut is_default,
            )
            .is_ok();
        let inherits = if control & SE_DACL_PROTECTED.0 == 0 {
            UNPROTECTED_DACL_SECURITY_INFORMATION
        } else {
            PROTECTED_DACL_SECURITY_INFORMATION
        };
        if is_read && !list.is_null() {
            let status = SetSecurityInfo(
                handle(file),
                SE_FILE_OBJECT,
                DACL_SECURITY_INFORMATION | inherits,
                None,
                None,
                Some(list),
                None,
            );
            status.ok().or_log("set an access list");
        }
    }
}

pub fn attributes(file: &File) -> io::Result<Attributes> {
    let basics = basics(file)?;
    let mut extended = streams(&path_of(file)?)?;
    extended.extend(access_list(file).map(|list| (ACCESS_LIST.to_vec(), list)));
    extended.sort();
    Ok(Attributes {
        mode: basics.FileAttributes & (KEPT_BITS | ENCRYPTED),
        accessed: time(basics.LastAccessTime),
        modified: time(basics.LastWriteTime),
        created: Some(time(basics.CreationTime)),
        sparse: basics.FileAttributes & FILE_ATTRIBUTE_SPARSE_FILE.0 != 0,
        extended,
        ..Attributes::default()
    })
}

pub(crate) fn set_attributes(file: &File, attributes: &Attributes) -> io::Result<()> {
    faults::step()?;
    check_encryption(file, attributes)?;
    for (name, bytes) in attributes
        .extended
        .iter()
        .filter(|(name, _)| name.starts_with(b":"))
    {
        let stream = File::create(stream_path(&path_of(file)?, &name_from_bytes(name)));
        let written =
            stream.and_then(|mut stream| stream.write_all(bytes).and_then(|()| stream.sync_all()));
        // Losing a stream's data would be a loss; losing a download's mark, as on FAT, is not.
        if is_content_attribute(name) {
            written?;
        }
    }
    let basics = FILE_BASIC_INFO {
        // Zero leaves a field as it is.
        CreationTime: attributes.created.map_or(0, ticks),
        LastAccessTime: ticks(attributes.accessed),
        LastWriteTime: ticks(attributes.modified),
        ChangeTime: 0,
        FileAttributes: (attributes.mode & KEPT_BITS) | FILE_ATTRIBUTE_ARCHIVE.0,
    };
    // SAFETY: the handle is open; `basics` goes with the class.
    unsafe {
        SetFileInformationByHandle(
            handle(file),
            FileBasicInfo,
            (&raw const basics).cast(),
            size_of_val(&basics) as u32,
        )
        .map_err(os_error)?;
    }
    for (name, list) in &attributes.extended {
        if name == ACCESS_LIST {
            set_access_list(file, list);
        }
    }
    Ok(())
}

pub(crate) fn writable(attributes: &Attributes) -> Attributes {
    Attributes {
        mode: attributes.mode & !FILE_ATTRIBUTE_READONLY.0,
        ..attributes.clone()
    }
}

/// For a vault's blob: with nothing of the original but its holes and its encryption.
pub(crate) fn private_read_only(original: &Attributes) -> Attributes {
    Attributes {
        sparse: original.sparse,
        ..dated_now(FILE_ATTRIBUTE_READONLY.0 | (original.mode & ENCRYPTED))
    }
}

/// For a folder that is made to stand for another: with that one's access list, and nothing from its new parent.
pub fn plain_folder_attributes(like: &Attributes) -> Attributes {
    let mut plain = dated_now(like.mode & ENCRYPTED);
    for (name, list) in &like.extended {
        // A descriptor starts with its revision, a spare byte and its control bits.
        if name == ACCESS_LIST
            && let [revision, spare, low, high, rest @ ..] = &list[..]
        {
            let control = u16::from_le_bytes([*low, *high]) | SE_DACL_PROTECTED.0;
            let list = [&[*revision, *spare], &control.to_le_bytes(), rest].concat();
            plain.extended.push((name.clone(), list));
        }
    }
    plain
}

fn dated_now(mode: u32) -> Attributes {
    let now = Time::now();
    Attributes {
        mode,
        accessed: now,
        modified: now,
        ..Attributes::default()
    }
}
