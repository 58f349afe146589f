//! The cover art inside a song's tags.

use std::fs::File;
use std::io::Cursor;

use image::{ImageReader, Limits, RgbaImage};
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::{StandardVisualKey, Visual};

const MOST_MEMORY: u64 = 128 << 20;

/// The front, or else the first picture, with at most `edge` pixels a side. It only adorns a
/// preview, so one that cannot be read is as good as none.
pub(crate) fn read(song: File, edge: u32) -> Option<RgbaImage> {
    std::panic::catch_unwind(|| decode(song, edge)).ok()?
}

fn picture_in(song: File) -> Option<Visual> {
    let source = MediaSourceStream::new(Box::new(song), Default::default());
    let probe = symphonia::default::get_probe();
    let mut reader = probe
        .probe(&Hint::new(), source, Default::default(), Default::default())
        .ok()?;
    // A file may have several sets of tags.
    let mut sets = reader.metadata();
    let mut pictures = Vec::new();
    while let Some(set) = sets.pop() {
        pictures.extend(set.media.visuals);
    }
    pictures.extend(sets.current()?.media.visuals.iter().cloned());
    pictures
        .into_iter()
        .min_by_key(|it| it.usage != Some(StandardVisualKey::FrontCover))
}

fn decode(song: File, edge: u32) -> Option<RgbaImage> {
    let bytes = Cursor::new(picture_in(song)?.data);
    let mut reader = ImageReader::new(bytes).with_guessed_format().ok()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_MEMORY);
    reader.limits(limits);
    let mut cover = reader.decode().ok()?;
    if cover.width().max(cover.height()) > edge {
        cover = cover.thumbnail(edge, edge);
    }
    Some(cover.into_rgba8())
}
