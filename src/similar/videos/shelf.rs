//! Viewings that are kept from a video's fingerprint for its close looks, while there is room.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use super::fingerprint::Video;
use crate::content::video::frames::{Request, Viewing};
use crate::model::FileId;

const MOST_BYTES: usize = 300 << 20;

/// One stream has the same frames in any container.
#[derive(PartialEq, Eq, Hash)]
enum Label {
    Stream(Option<u64>, [u8; 32]),
    File(FileId),
}

/// Locked while it is filled, so that a second file of one stream waits and is not decoded.
type Slot = Arc<Mutex<Option<Arc<Viewing>>>>;

#[derive(Default)]
pub(super) struct Shelf {
    slots: Mutex<HashMap<Label, Slot>>,
    bytes: AtomicUsize,
}

impl Shelf {
    fn slot(&self, video: &Video) -> Slot {
        let label = match video.fingerprint.streams() {
            Some(streams) => Label::Stream(video.fingerprint.opening, streams.picture),
            None => Label::File(video.file),
        };
        let mut slots = self.slots.lock().unwrap();
        slots.entry(label).or_default().clone()
    }

    /// For viewings of a whole video.
    pub(super) fn get_or_keep(
        &self,
        video: &Video,
        view: impl FnOnce() -> io::Result<Viewing>,
    ) -> io::Result<Arc<Viewing>> {
        let slot = self.slot(video);
        let mut slot = slot.lock().unwrap();
        if let Some(kept) = &*slot {
            return Ok(kept.clone());
        }
        let viewing = Arc::new(view()?);
        let frames = (viewing.footage.iter()).flat_map(|it| it.small.iter().chain(&it.stills));
        let bytes: usize = frames.map(|it| it.pixels.len()).sum();
        if self.bytes.fetch_add(bytes, Ordering::Relaxed) + bytes <= MOST_BYTES {
            *slot = Some(viewing.clone());
        }
        Ok(viewing)
    }

    pub(super) fn get(&self, video: &Video, request: &Request) -> Option<Arc<Viewing>> {
        let kept = self.slot(video).lock().unwrap().clone()?;
        let ([held], [asked]) = (&kept.request.stretches[..], &request.stretches[..]) else {
            return None;
        };
        // Containers differ a little in the length that they give one stream.
        let serves = held.stills == asked.stills && held.length.abs_diff(asked.length) < 200;
        (serves && kept.request.still_size == request.still_size).then_some(kept)
    }
}
