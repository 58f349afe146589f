//! Opening and reading many small files in a few calls, where the system has a way.
//!
//! It is only a short cut. It reports no failure: whatever it
//! leaves undone, the caller reads in the plain way.

#[cfg(target_os = "linux")]
mod ring;

use super::Folder;

/// One read from the start of a file.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) struct BatchedRead<'a> {
    pub folder: &'a Folder,
    pub name: &'a [u8],
    pub buffer: &'a mut [u8],
    /// How many bytes it gave, if it was done.
    pub count: Option<usize>,
}

/// Takes one descriptor, from its first use on.
#[derive(Default)]
pub(crate) struct BatchReader {
    #[cfg(target_os = "linux")]
    ring: std::cell::OnceCell<Option<ring::Ring>>,
}

impl BatchReader {
    pub(crate) const MOST_READS: usize = 64;

    /// Does the reads that it can, and has the disk begin on the others.
    #[cfg(target_os = "linux")]
    pub(crate) fn try_reads(&mut self, reads: &mut [BatchedRead]) {
        use ring::Ring;
        /// Fewer are read sooner one by one.
        const FEWEST_READS: usize = 4;
        let usable = |ring: std::io::Result<Ring>| {
            ring.inspect_err(|error| log::debug!("reading without io_uring: {error}"))
                .ok()
        };
        if reads.len() < FEWEST_READS {
            return;
        }
        self.ring
            .get_or_init(|| usable(Ring::new(Self::MOST_READS)));
        if let Some(ring) = self.ring.get_mut() {
            *ring = ring.take().and_then(|ring| usable(ring.try_reads(reads)));
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn try_reads(&mut self, _: &mut [BatchedRead]) {}
}
