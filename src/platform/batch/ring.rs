//! Reading small files through io_uring, into registered slots that cost no descriptors.
//!
//! All the opens go in one call and all the reads in the next. Linking each read to its open would
//! save a call, but the kernel only merges the disk requests of reads that are submitted together.

use std::io;
use std::os::fd::AsRawFd;

use io_uring::types::{DestinationSlot, Fd, Fixed};
use io_uring::{IoUring, opcode, squeue};
use rustix::fs::OFlags;

use super::BatchedRead;
use crate::model::name_from_bytes;
use crate::platform::os::{READ, read_at};

pub(crate) struct Ring {
    ring: IoUring,
    slots: usize,
    /// The names of the present batch, each ended by a zero.
    names: Vec<u8>,
}

impl Ring {
    /// Fails before Linux 5.19, and where a sandbox or the administrator forbids it.
    pub(crate) fn new(slots: usize) -> io::Result<Self> {
        let ring = IoUring::builder()
            .setup_submit_all()
            .setup_coop_taskrun()
            .build(slots as u32)?;
        ring.submitter().register_files_sparse(slots as u32)?;
        Ok(Self {
            ring,
            slots,
            names: Vec::new(),
        })
    }

    /// A failure ends the ring, as it may still hold entries that were not submitted. So does a
    /// file system that cannot read without waiting, on which each file would be opened twice.
    pub(crate) fn try_reads(mut self, reads: &mut [BatchedRead]) -> io::Result<Self> {
        for batch in reads.chunks_mut(self.slots) {
            let opened = self.open(batch)?;
            let read = self.read_all(batch, &opened);
            // A file that stayed open would keep its volume from being ejected.
            let empty = vec![-1; batch.len()];
            self.ring.submitter().register_files_update(0, &empty)?;
            read?;
        }
        Ok(self)
    }

    /// Opens each file into the slot of its place in the batch, and gives the slots that were filled.
    fn open(&mut self, batch: &[BatchedRead]) -> io::Result<Vec<usize>> {
        self.names.clear();
        let mut starts = Vec::with_capacity(batch.len());
        for read in batch {
            starts.push(self.names.len());
            self.names.extend_from_slice(read.name);
            self.names.push(0);
        }
        let mut opened = Vec::with_capacity(batch.len());
        let mut waiting: Vec<usize> = (0..batch.len()).collect();
        // A slot is no descriptor, and the kernel refuses the flag that is about those.
        let plain = READ.difference(OFlags::CLOEXEC);
        for flags in [plain | OFlags::NOATIME, plain] {
            for slot in std::mem::take(&mut waiting) {
                let folder = Fd(batch[slot].folder.fd().as_raw_fd());
                let open = opcode::OpenAt::new(folder, self.names[starts[slot]..].as_ptr().cast())
                    .flags(flags.bits() as i32)
                    .file_index(DestinationSlot::try_from_slot_target(slot as u32).ok());
                // SAFETY: the name and the folder stand until `finish` returns.
                unsafe { self.push(open.build(), slot) }?;
            }
            self.finish(|slot, result| match result {
                0.. => opened.push(slot),
                // Only a file's owner may ask to leave its access time alone.
                _ if result == -libc::EPERM => waiting.push(slot),
                _ => {}
            })?;
        }
        Ok(opened)
    }

    /// A read that misses the cache still sends for its bytes. By the time that the last file's have
    /// come, so have most of the others', and those need not be opened again.
    fn read_all(&mut self, batch: &mut [BatchedRead], opened: &[usize]) -> io::Result<()> {
        let missed = self.read(batch, opened)?;
        if let [_, .., last] = missed[..] {
            let last = &mut batch[last];
            if let Ok(file) = last.folder.open_file(&name_from_bytes(last.name))
                && read_at(&file, last.buffer, 0).is_ok()
            {
                self.read(batch, &missed)?;
            }
        }
        Ok(())
    }

    /// Gives the slots whose bytes were not cached.
    fn read(&mut self, batch: &mut [BatchedRead], opened: &[usize]) -> io::Result<Vec<usize>> {
        for &slot in opened {
            let buffer = &mut *batch[slot].buffer;
            // Not waiting also keeps a pipe that has taken a file's place from holding up the scan.
            let read =
                opcode::Read::new(Fixed(slot as u32), buffer.as_mut_ptr(), buffer.len() as u32)
                    .rw_flags(libc::RWF_NOWAIT);
            // SAFETY: the buffer stands, and is not touched, until `finish` returns.
            unsafe { self.push(read.build(), slot) }?;
        }
        let mut is_supported = true;
        let mut missed = Vec::new();
        self.finish(|slot, result| {
            batch[slot].count = result.try_into().ok();
            is_supported &= result != -libc::EOPNOTSUPP;
            if result == -libc::EAGAIN {
                missed.push(slot);
            }
        })?;
        if !is_supported {
            return Err(io::ErrorKind::Unsupported.into());
        }
        Ok(missed)
    }

    /// # Safety
    ///
    /// What the entry points to must stand until `finish` has returned, or the ring is dropped.
    unsafe fn push(&mut self, entry: squeue::Entry, slot: usize) -> io::Result<()> {
        let entry = entry.user_data(slot as u64);
        // SAFETY: the caller's promise.
        unsafe { self.ring.submission().push(&entry) }.map_err(io::Error::other)
    }

    /// Submits the entries, and hands over each one's slot and result. Even if it fails, the kernel
    /// is done with all that it took.
    fn finish(&mut self, mut each: impl FnMut(usize, i32)) -> io::Result<()> {
        let pushed = self.ring.submission().len();
        if pushed == 0 {
            return Ok(());
        }
        let submitted = self.ring.submit()?;
        let mut running = submitted;
        loop {
            for done in self.ring.completion() {
                each(done.user_data() as usize, done.result());
                running -= 1;
            }
            if running == 0 {
                break;
            }
            // SAFETY: it submits nothing and passes no pointer.
            let waited = unsafe {
                let wait = io_uring::EnterFlags::GETEVENTS.bits();
                (self.ring.submitter()).enter::<libc::sigset_t>(0, running as u32, wait, None)
            };
            // The buffers are the kernel's until then, so a wait that a signal cut short begins again.
            if waited.is_err() {
                std::thread::yield_now();
            }
        }
        if submitted < pushed {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        Ok(())
    }
}
