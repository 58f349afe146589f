//! Finding the files that are open for writing, through libproc.

use std::collections::HashSet;
use std::ffi::{c_int, c_void};
use std::fs::File;

use crate::model::Identity;

const PROC_PIDFDVNODEINFO: c_int = 1;
const FWRITE: u32 = 0x2;

/// `struct vnode_fdinfo` of `sys/proc_info.h`.
#[repr(C)]
struct OpenFile {
    open_flags: u32,
    rest_of_file_info: [u32; 5],
    vnode: libc::vnode_info,
}

const _: () = assert!(size_of::<OpenFile>() == 176);

/// The file itself does not tell here.
pub(crate) fn has_writer(_: &File) -> Option<bool> {
    None
}

/// The files that are open for writing in the processes that this user may look into.
pub(crate) fn files_being_written() -> HashSet<Identity> {
    const ALL_PROCESSES: u32 = 1;
    let mut files = HashSet::new();
    // SAFETY: each call writes no more than the room that it is told, and these types hold only numbers.
    unsafe {
        for process in list::<c_int>(|to, room| libc::proc_listpids(ALL_PROCESSES, 0, to, room)) {
            let ask = |to, room| libc::proc_pidinfo(process, libc::PROC_PIDLISTFDS, 0, to, room);
            for descriptor in list::<libc::proc_fdinfo>(ask) {
                if descriptor.proc_fdtype == libc::PROX_FDTYPE_VNODE as u32 {
                    files.extend(written_through(process, descriptor.proc_fd));
                }
            }
        }
    }
    files
}

/// Asks how many bytes a list needs, and then for the list.
///
/// # Safety
/// `ask` must fill as many bytes as it returns with values of `T`, and no more than it is given room for.
unsafe fn list<T>(ask: impl Fn(*mut c_void, c_int) -> c_int) -> Vec<T> {
    const GROWTH_MEANWHILE: usize = 64;
    let needed = ask(std::ptr::null_mut(), 0).max(0) as usize;
    let room = needed / size_of::<T>() + GROWTH_MEANWHILE;
    let mut items: Vec<T> = Vec::with_capacity(room);
    let filled = ask(items.as_mut_ptr().cast(), (room * size_of::<T>()) as c_int);
    // SAFETY: that many were written, by the caller's promise.
    unsafe { items.set_len(filled.max(0) as usize / size_of::<T>()) };
    items
}

fn written_through(process: c_int, descriptor: c_int) -> Option<Identity> {
    let size = size_of::<OpenFile>() as c_int;
    // SAFETY: the structure holds only numbers, and the call is told its size.
    let (file, filled) = unsafe {
        let mut file: OpenFile = std::mem::zeroed();
        let to = (&raw mut file).cast();
        let filled = libc::proc_pidfdinfo(process, descriptor, PROC_PIDFDVNODEINFO, to, size);
        (file, filled)
    };
    (filled == size && file.open_flags & FWRITE != 0).then_some(Identity {
        // By way of the signed type, as `stat` gives it.
        device: file.vnode.vi_stat.vst_dev as libc::dev_t as u64,
        inode: file.vnode.vi_stat.vst_ino,
    })
}
