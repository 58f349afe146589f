//! Block clones on ReFS and Dev Drives, where Windows itself makes one for every copy.

use std::fs::File;
use std::io;

use windows::Win32::Foundation::{ERROR_HANDLE_EOF, ERROR_MORE_DATA};
use windows::Win32::System::IO::DeviceIoControl;
use windows::Win32::System::Ioctl::*;

use super::{file_stat, handle, os_error};
use crate::model::{Control, Feature, Skip};
use crate::platform::Place;

/// `RETRIEVAL_POINTERS_AND_REFCOUNT_BUFFER`, with room for more than one extent.
#[repr(C)]
#[derive(Default)]
struct Extents {
    count: u32,
    first_cluster: i64,
    extents: [RETRIEVAL_POINTERS_AND_REFCOUNT_BUFFER_0; 32],
}

/// The bytes that another file holds too. Where the volume does not tell, none are promised as the file's own.
pub(crate) fn shared_bytes(file: &File) -> u64 {
    count_shared(file).unwrap_or_else(|_| file_stat(file).map_or(0, |stat| stat.allocated))
}

fn count_shared(file: &File) -> io::Result<u64> {
    let mut about = FSCTL_GET_INTEGRITY_INFORMATION_BUFFER::default();
    ask(file, FSCTL_GET_INTEGRITY_INFORMATION, &(), &mut about).map_err(os_error)?;
    let mut shared_clusters = 0;
    let mut next = 0i64;
    loop {
        let mut reply = Extents::default();
        let has_more = match ask(
            file,
            FSCTL_GET_RETRIEVAL_POINTERS_AND_REFCOUNT,
            &next,
            &mut reply,
        ) {
            Ok(()) => false,
            Err(error) if error.code() == ERROR_MORE_DATA.to_hresult() => true,
            Err(error) if error.code() == ERROR_HANDLE_EOF.to_hresult() => break,
            Err(error) => return Err(os_error(error)),
        };
        for extent in reply.extents.iter().take(reply.count as usize) {
            // A hole has no place on the disk.
            if extent.Lcn >= 0 && extent.ReferenceCount > 1 {
                shared_clusters += extent.NextVcn.abs_diff(next);
            }
            next = extent.NextVcn;
        }
        if !has_more || reply.count == 0 {
            break;
        }
    }
    Ok(shared_clusters * u64::from(about.ClusterSizeInBytes))
}

fn ask<Q, R>(file: &File, code: u32, question: &Q, reply: &mut R) -> windows::core::Result<()> {
    // SAFETY: the handle is open, the call is told both sizes, and the replies used here hold only numbers.
    unsafe {
        DeviceIoControl(
            handle(file),
            code,
            (size_of::<Q>() > 0).then_some(std::ptr::from_ref(question).cast()),
            size_of::<Q>() as u32,
            Some(std::ptr::from_mut(reply).cast()),
            size_of::<R>() as u32,
            Some(&mut 0),
            None,
        )
    }
}

/// Windows has no call that compares and shares in one step.
pub(crate) fn share_extents(
    _keeper: &File,
    _extra: &File,
    _: [&Place; 2],
    _size: u64,
    _: &Control,
) -> Result<(), Skip> {
    Err(Skip::Unsupported(Feature::Clones))
}
