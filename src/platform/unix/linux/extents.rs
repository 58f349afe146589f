//! Where a file's blocks lie, which of them are shared, and sharing them: `FIEMAP` and `FIDEDUPERANGE`.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

use crate::model::{Control, Feature, Skip};
use crate::platform::{Place, faults};

const FS_IOC_FIEMAP: libc::Ioctl = libc::_IOWR::<[u64; 4]>(b'f' as u32, 11);
const FIDEDUPERANGE: libc::Ioctl = libc::_IOWR::<[u64; 3]>(0x94, 54);
const EXTENT_LAST: u32 = 0x1;
const EXTENT_INLINE: u32 = 0x200;
const EXTENT_SHARED: u32 = 0x2000;
const RANGE_DIFFERS: i32 = 1;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Extent {
    logical: u64,
    physical: u64,
    length: u64,
    reserved: [u64; 2],
    flags: u32,
    reserved_too: [u32; 3],
}

#[repr(C)]
struct ExtentMap<const ROOM: usize> {
    start: u64,
    length: u64,
    flags: u32,
    filled: u32,
    room: u32,
    reserved: u32,
    extents: [Extent; ROOM],
}

fn extents_from<const ROOM: usize>(file: &File, start: u64) -> Option<Vec<Extent>> {
    let extents = [Extent::default(); ROOM];
    let mut map = ExtentMap {
        start,
        length: u64::MAX - start,
        flags: 0,
        filled: 0,
        room: ROOM as u32,
        reserved: 0,
        extents,
    };
    // SAFETY: `map` has the layout of `struct fiemap`, followed by as many extents as `room` says.
    let status = unsafe { libc::ioctl(file.as_raw_fd(), FS_IOC_FIEMAP, &raw mut map) };
    (status == 0).then(|| map.extents[..map.filled as usize].to_vec())
}

/// Where the file starts on its disk, if the file system tells.
pub fn disk_position(file: &File) -> Option<u64> {
    Some(extents_from::<1>(file, 0)?.first()?.physical)
}

/// The bytes that are not to be promised as space: those that a clone or a snapshot holds too, and those of a
/// file so small that it lies among the volume's metadata, where no clone can share it.
pub(crate) fn shared_bytes(file: &File) -> u64 {
    let mut shared = 0;
    let mut start = 0;
    while let Some(extents) = extents_from::<64>(file, start) {
        for extent in &extents {
            if extent.flags & EXTENT_INLINE != 0 {
                // It is counted as a whole block, whatever length the extent has.
                shared += extent.length.next_multiple_of(4096);
            } else if extent.flags & EXTENT_SHARED != 0 {
                shared += extent.length;
            }
        }
        match extents.last() {
            Some(last) if last.flags & EXTENT_LAST == 0 => start = last.logical + last.length,
            _ => break,
        }
    }
    shared
}

/// `struct file_dedupe_range` with its one `file_dedupe_range_info`.
#[repr(C)]
#[derive(Default)]
struct DedupeRequest {
    source_offset: u64,
    length: u64,
    targets: u16,
    reserved: [u16; 3],
    target_fd: i64,
    target_offset: u64,
    bytes_shared: u64,
    status: i32,
    reserved_too: u32,
}

/// Makes `extra` use the blocks of `keeper`. The kernel compares each range under a lock, so nothing is overwritten.
pub(crate) fn share_extents(
    keeper: &File,
    extra: &File,
    _: [&Place; 2],
    size: u64,
    control: &Control,
) -> Result<(), Skip> {
    const MOST_AT_ONCE: u64 = 16 << 20;
    let mut offset = 0;
    while offset < size {
        control.check().map_err(|_| Skip::Stopped)?;
        faults::step()?;
        let mut request = DedupeRequest {
            source_offset: offset,
            length: MOST_AT_ONCE.min(size - offset),
            targets: 1,
            target_fd: extra.as_raw_fd().into(),
            target_offset: offset,
            ..DedupeRequest::default()
        };
        // SAFETY: `request` has the layout that the call expects for one target.
        let error =
            match unsafe { libc::ioctl(keeper.as_raw_fd(), FIDEDUPERANGE, &raw mut request) } {
                0 if request.status == RANGE_DIFFERS => return Err(Skip::Differs),
                0 if request.status == 0 && request.bytes_shared > 0 => {
                    offset += request.bytes_shared;
                    continue;
                }
                0 => io::Error::from_raw_os_error(-request.status),
                _ => io::Error::last_os_error(),
            };
        return Err(match error.raw_os_error() {
            Some(0 | libc::EOPNOTSUPP | libc::ENOTTY | libc::EINVAL) => {
                Skip::Unsupported(Feature::Clones)
            }
            _ => error.into(),
        });
    }
    Ok(())
}
