//! The packets of a video's tracks, which are the same in whatever container they are put.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::packet::Packet;
use xxhash_rust::xxh3::Xxh3;

use super::header::{Container, Header, TrackKind};
use crate::model::Control;

/// The demuxer keeps what it reads, so this bounds its memory for the header and for each packet.
const MOST_AT_ONCE: u64 = 128 << 20;
const MOST_PACKETS: u64 = 20_000_000;
/// Enough to get past a black opening.
const OPENING_BYTES: usize = 128 << 10;
const MOST_OPENING_PACKETS: usize = 20_000;
/// H.264 and HEVC never have three zeros in a row, but an unfinished download has.
const HOLE: [u8; 512] = [0; 512];

/// The digests of whole tracks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Streams {
    pub picture: [u8; 32],
    /// Of sound and of further pictures. Subtitles are written anew for each container.
    pub others: Vec<[u8; 32]>,
    pub has_holes: bool,
}

struct Metered<'a, R> {
    inner: R,
    size: u64,
    allowance: &'a AtomicU64,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        let rest = self.allowance.load(Ordering::Relaxed);
        let rest = rest.checked_sub(count as u64);
        let rest = rest.ok_or(io::ErrorKind::OutOfMemory)?;
        self.allowance.store(rest, Ordering::Relaxed);
        Ok(count)
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

impl<R: Read + Seek + Send + Sync> MediaSource for Metered<'_, R> {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.size)
    }
}

/// Says whether all went well. A file that trips the demuxer up may still be one that ffmpeg can play.
pub(super) fn visit(
    mut inner: impl Read + Seek + Send + Sync,
    control: &Control,
    mut take: impl FnMut(Packet) -> ControlFlow<()>,
) -> io::Result<bool> {
    let size = inner.seek(SeekFrom::End(0))?;
    inner.rewind()?;
    let allowance = &AtomicU64::new(MOST_AT_ONCE);
    let source = Metered {
        inner,
        size,
        allowance,
    };
    let read = || {
        let stream = MediaSourceStream::new(Box::new(source), Default::default());
        let (formats, metadata) = Default::default();
        let probe = symphonia::default::get_probe();
        let mut reader = (probe.probe(&Default::default(), stream, formats, metadata)).ok()?;
        // Packets may be made to overlap, so that a small file never ends.
        let mut unread = size;
        for _ in 0..MOST_PACKETS {
            control.check().ok()?;
            allowance.store(MOST_AT_ONCE, Ordering::Relaxed);
            let Some(packet) = reader.next_packet().ok()? else {
                return Some(());
            };
            unread = unread.checked_sub(packet.data.len() as u64)?;
            if take(packet).is_break() {
                return Some(());
            }
        }
        None
    };
    let outcome = catch_unwind(AssertUnwindSafe(read));
    control.check()?;
    Ok(matches!(outcome, Ok(Some(()))))
}

/// A hash of its first frames and of the way that they are turned. Files that differ in it are not the
/// same stream. `None` if its packets cannot stand for it.
pub(crate) fn opening(file: &File, header: &Header, control: &Control) -> io::Result<Option<u64>> {
    let is_demuxed = !matches!(header.container, Container::Unindexed | Container::Other);
    let (Some(picture), true) = (&header.picture, is_demuxed && !header.hides_part) else {
        return Ok(None);
    };
    let mut hasher = Xxh3::new();
    hasher.update(&[picture.quarter_turns, picture.is_mirrored.into()]);
    let (mut bytes, mut packets) = (0, 0);
    let is_read = visit(file, control, |packet| {
        if packet.track_id == picture.id {
            hasher.update(&packet.data);
            bytes += packet.data.len();
            packets += 1;
        }
        if bytes < OPENING_BYTES && packets < MOST_OPENING_PACKETS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok((is_read && bytes > 0).then(|| hasher.digest()))
}

/// Reads the whole file. `None` if the demuxer cannot.
pub(crate) fn streams(
    file: &File,
    header: &Header,
    control: &Control,
) -> io::Result<Option<Streams>> {
    let Some(picture) = &header.picture else {
        return Ok(None);
    };
    let shows_holes = matches!(picture.codec.as_str(), "H.264" | "HEVC");
    let holes = memchr::memmem::Finder::new(&HOLE);
    let mut has_holes = false;
    let mut hashers = BTreeMap::<u32, blake3::Hasher>::new();
    let is_read = visit(file, control, |packet| {
        let data = &packet.data[..];
        hashers.entry(packet.track_id).or_default().update(data);
        if shows_holes && packet.track_id == picture.id {
            // Zeros at the end are padding.
            let end = data.iter().rposition(|&it| it != 0).unwrap_or(data.len());
            has_holes |= data.starts_with(&[0; 4]) || holes.find(&data[..end]).is_some();
        }
        ControlFlow::Continue(())
    })?;
    let digest = |id| Some(*hashers.get(&id)?.finalize().as_bytes());
    let others = header
        .tracks
        .iter()
        .filter(|it| matches!(it.kind, TrackKind::Sound { .. } | TrackKind::Picture));
    let others: Option<Vec<_>> = others.map(|track| digest(track.id)).collect();
    let (true, Some(picture), Some(others)) = (is_read, digest(picture.id), others) else {
        return Ok(None);
    };
    Ok(Some(Streams {
        picture,
        others,
        has_holes,
    }))
}
