//! Comparing two songs from end to end. Nothing less makes one of them spare.

use std::collections::HashMap;
use std::io;

use super::blocks::Blocks;
use super::evidence::Evidence;
use super::fingerprint::Song;
use super::{alignment, lineage};
use crate::content::ffmpeg::Ffmpeg;
use crate::content::sound::Samples;
use crate::content::sound::spectrum::FRAME_RATE;
use crate::model::{Control, FileId};
use crate::similar::medium::Comparison;
use crate::similar::version::{Loss, Merit};

/// Six minutes of a CD, in 128 MB. A longer best version is decoded again for each of the others.
const MOST_KEPT: usize = 16 << 20;
/// After the onset, where a fade has got under way.
const ALIGNED_AFTER_SECONDS: f64 = 2.0;
/// Encoders add or drop so much at the ends.
const PADDING_SECONDS: f64 = 0.1;

#[derive(Default)]
pub(crate) struct Workbench {
    best: Option<(FileId, Samples)>,
    /// Of a file with a stream, which holds for every file that has that stream.
    heard: HashMap<(FileId, u128), Comparison>,
}

pub(super) fn compare(
    pair: [&Song; 2],
    ffmpeg: Option<&Ffmpeg>,
    workbench: &mut Workbench,
    control: &Control,
) -> io::Result<Comparison> {
    let [first, second] = pair;
    if first.fingerprint.has_stream_of(&second.fingerprint) {
        let [one, other] = pair.map(|it| it.path.extension().map(|it| it.to_ascii_lowercase()));
        return Ok(if one == other {
            Comparison::Equal
        } else {
            Comparison::FirstIsBetter(Loss::Repacked, Merit::Place)
        });
    }
    let key = second
        .fingerprint
        .stream()
        .map(|stream| (first.file, stream));
    if let Some(&known) = key.and_then(|key| workbench.heard.get(&key)) {
        return Ok(known);
    }
    let open = |song: &Song| {
        let samples = song.fingerprint.samples(&song.path, ffmpeg, f64::MAX)?;
        // An error is not kept in the index, so they are compared once there is an ffmpeg.
        samples.ok_or(io::Error::from(io::ErrorKind::Unsupported))
    };
    let mut best = match workbench.best.take() {
        Some((file, samples)) if file == first.file => samples,
        _ => open(first)?,
    };
    best.keep(MOST_KEPT);
    let comparison = listen(pair, [&mut best, &mut open(second)?], control)?;
    workbench.best = Some((first.file, best));
    workbench.heard.extend(key.map(|key| (key, comparison)));
    Ok(comparison)
}

fn listen(
    pair: [&Song; 2],
    mut sounds: [&mut Samples; 2],
    control: &Control,
) -> io::Result<Comparison> {
    let [first, second] = pair.map(|song| &song.fingerprint);
    let (Some(one), Some(other)) = (&first.header, &second.header) else {
        return Ok(Comparison::Different);
    };
    let (Some(opening), Some((roughly, _))) = (&first.opening, first.delay_of(second)) else {
        return Ok(Comparison::Different);
    };
    if sounds
        .iter()
        .any(|it| !it.rate().is_multiple_of(FRAME_RATE))
    {
        return Ok(Comparison::Different);
    }
    let seconds = one.seconds.min(other.seconds);
    let start = opening.onset + ALIGNED_AFTER_SECONDS.min(seconds / 2.0 - 1.3);
    // The listen then begins from the start again.
    sounds[1]
        .keep(((start + roughly + 4.0) * f64::from(other.rate)).min(MOST_KEPT as f64) as usize);
    let delay = alignment::delay(&mut sounds, start, roughly, control)?;
    let [best, rival] = sounds;
    let is_mono = one.channels.min(other.channels) == 1;
    let mut blocks = Blocks::new([&mut *best, &mut *rival], delay, is_mono);
    let mut evidence = Evidence::new(
        blocks.bands.clone(),
        one.rate.min(other.rate) as usize,
        one.bit_rate.min(other.bit_rate),
    );
    while let Some(block) = blocks.next(control)? {
        evidence.add(&block);
        if evidence.is_different(seconds) {
            return Ok(Comparison::Different);
        }
    }
    // A damaged or shorter file joins the family of the whole one, which it must not lead.
    let longer_by = (first.sounding_seconds() - second.sounding_seconds()).abs();
    let excused = usize::from(longer_by < PADDING_SECONDS);
    let is_partial = evidence.one_sided > excused || best.is_damaged() || rival.is_damaged();
    Ok(if is_partial || !evidence.is_mostly_related() {
        Comparison::Different
    } else if evidence.is_edited() {
        Comparison::Rivals
    } else {
        lineage::compare([one, other], &evidence)
    })
}
