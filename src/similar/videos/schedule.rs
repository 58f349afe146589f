//! Which parts of a video are decoded for what. Times are in milliseconds, and work is in pixels.

use crate::content::video::frames::{Pace, Request, Stretch};
use crate::content::video::header::Header;

/// Fixed times rather than shares of the length, on which two copies would not quite agree.
const GLANCE_TIMES: [u32; 10] = [
    0, 500, 1500, 4000, 12_000, 36_000, 108_000, 324_000, 972_000, 2_916_000,
];
const MOST_GLANCES: usize = 3;
pub(super) const GLANCE: u32 = 300;

/// Up to these, one viewing holds every frame.
const LONGEST_WATCHED_WHOLE: u32 = 40_000;
const MOST_WORK_WATCHED_WHOLE: u64 = 4_000_000_000;
/// Up to this, decoding all of it costs about as much as a few seeks.
const MOST_LIGHT_WORK: u64 = 700_000_000;
const STRETCHES: u32 = 12;
const STRETCH: u32 = 2000;
const MOST_STILLS: u32 = 6;
/// A little more than 4K.
const MOST_STILL_PIXELS: f64 = 9e6;
/// Enough to read small text, for stills that are taken every second.
const MOST_PAGE_PIXELS: f64 = 6e5;

pub(super) const TRACE_STEP: u32 = 190;
const LONGEST_TRACED: u32 = 300_000;
/// In bytes, for a video of which only the key frames are decoded.
const LARGEST_TRACED: u64 = 300_000_000;

/// Up to these, a search compares two videos from end to end. Others are left to the run that would
/// remove one. The work is that of a little over two minutes of 1080p at 30 frames a second.
const LONGEST_IN_SEARCH: u32 = 600_000;
const MOST_WORK_IN_SEARCH: u64 = 8_000_000_000;
/// Each piece is one run of ffmpeg, well within its limits of time and output.
const LONGEST_PIECE: u32 = 30_000;
const MOST_WORK_IN_A_PIECE: f64 = 2e9;
const MOST_FRAMES_IN_A_PIECE: f64 = 4000.0;
/// The edges of a piece are not compared, so it runs into the next.
const OVERLAP: u32 = 2000;

const LONGEST_HEARD_AT_ONCE: u32 = 180_000;
const HEARD_STRETCHES: u32 = 6;
const HEARD_STRETCH: u32 = 30_000;

pub(super) fn glance_times(length: u32) -> Vec<u32> {
    let within = GLANCE_TIMES.into_iter().rev();
    let within = within.filter(|&at| at == 0 || at + at / 16 + GLANCE < length);
    within.take(MOST_GLANCES).collect()
}

/// Whether one viewing of all of it serves for its glances, its trace and the close looks.
pub(super) fn is_light(header: &Header) -> bool {
    header.length <= LONGEST_WATCHED_WHOLE && header.work() <= MOST_LIGHT_WORK
}

pub(super) fn glances(header: &Header) -> Request {
    let around = |at: u32| plain(at.saturating_sub(GLANCE / 2), GLANCE);
    let times = glance_times(header.length).into_iter();
    request(header, times.map(around).collect(), Pace::Every)
}

/// `None` for a video that is too long to be searched for excerpts.
pub(super) fn trace(header: &Header, size: u64) -> Option<Request> {
    let pace = match header.work() {
        _ if header.length > LONGEST_TRACED => return None,
        ..=MOST_LIGHT_WORK => Pace::Spaced(TRACE_STEP),
        _ if size <= LARGEST_TRACED => Pace::Keys(TRACE_STEP),
        _ => return None,
    };
    Some(request(header, vec![plain(0, header.length)], pace))
}

pub(super) fn whole(header: &Header) -> Request {
    // In whole seconds, where the frames of most rates coincide.
    let seconds = header.length.saturating_sub(GLANCE) / 1000;
    let step = seconds.div_ceil(MOST_STILLS).max(1) as usize;
    let stretch = Stretch {
        stills: (seconds.min(1)..=seconds)
            .step_by(step)
            .map(|it| 1000 * it)
            .collect(),
        ..plain(0, header.length + GLANCE)
    };
    request(header, vec![stretch], Pace::Every)
}

pub(super) fn is_short(pair: [&Header; 2]) -> bool {
    pair.iter()
        .all(|it| it.length <= LONGEST_WATCHED_WHOLE && it.work() <= MOST_WORK_WATCHED_WHOLE)
}

pub(super) fn is_heard_in_search(pair: [&Header; 2]) -> bool {
    shorter(pair) <= LONGEST_IN_SEARCH
}

/// Then it is heard as well.
pub(super) fn is_watched_in_search(pair: [&Header; 2]) -> bool {
    is_heard_in_search(pair) && pair.iter().all(|it| it.work() <= MOST_WORK_IN_SEARCH)
}

/// The same parts of both.
pub(super) fn close_look(pair: [&Header; 2]) -> [Request; 2] {
    let length = shorter(pair);
    if is_short(pair) {
        // Lengths that round to different seconds would give stills at different times.
        let stills = whole(pair[0]).stretches.remove(0).stills;
        return pair.map(|header| {
            let mut request = whole(header);
            request.stretches[0].stills.clone_from(&stills);
            request
        });
    }
    let count = (length / STRETCH).clamp(1, STRETCHES);
    let mut stretches = spread(length / 1000 * 1000, count, STRETCH);
    for stretch in stretches
        .iter_mut()
        .step_by(count.div_ceil(MOST_STILLS) as usize)
    {
        stretch.stills.push(STRETCH.min(length) / 2);
    }
    pair.map(|header| request(header, stretches.clone(), Pace::Every))
}

/// The same parts again, with a still for every second, at a size that both have.
pub(super) fn pages(seen: &Request, other: &Request) -> Request {
    let mut request = seen.clone();
    let smaller = [0, 1].map(|side| seen.still_size[side].min(other.still_size[side]));
    request.still_size = limited(smaller, MOST_PAGE_PIXELS);
    for stretch in &mut request.stretches {
        stretch.stills = (GLANCE..stretch.length.max(GLANCE + 1))
            .step_by(1000)
            .collect();
    }
    request
}

/// Every frame and a still for every second, in pieces that are asked of both.
pub(super) fn all_pictures(pair: [&Header; 2]) -> Vec<Request> {
    let mut longest = LONGEST_PIECE;
    for picture in pair.iter().filter_map(|it| it.picture.as_ref()) {
        let frames = (MOST_WORK_IN_A_PIECE / picture.pixels() as f64).min(MOST_FRAMES_IN_A_PIECE);
        let seconds = frames / f64::from(picture.likely_frame_rate());
        longest = longest.min((1000.0 * seconds) as u32);
    }
    let of_both = |piece: Stretch| {
        let [own, other] = pair.map(|header| request(header, vec![piece.clone()], Pace::Every));
        pages(&own, &other)
    };
    let pieces = pieces(shorter(pair) + GLANCE, longest.max(OVERLAP));
    pieces.into_iter().map(of_both).collect()
}

pub(super) fn all_sound(pair: [&Header; 2]) -> Vec<Stretch> {
    pieces(shorter(pair), LONGEST_HEARD_AT_ONCE)
}

/// What a search compares of their sound.
pub(super) fn listening(pair: [&Header; 2]) -> Vec<Stretch> {
    match is_heard_in_search(pair) {
        true => all_sound(pair),
        false => spread(shorter(pair), HEARD_STRETCHES, HEARD_STRETCH),
    }
}

fn shorter(pair: [&Header; 2]) -> u32 {
    pair[0].length.min(pair[1].length)
}

/// All of the length in about equal parts, each beginning at a whole second.
fn pieces(length: u32, longest: u32) -> Vec<Stretch> {
    let count = u64::from(length.div_ceil(longest).max(1));
    let start = |at: u64| 1000 * (u64::from(length) * at / count / 1000) as u32;
    let end = |at: u64| length.min(start(at + 1) + OVERLAP);
    (0..count)
        .map(|at| plain(start(at), end(at) - start(at)))
        .collect()
}

/// From the very start to the very end, each beginning at a whole second.
fn spread(length: u32, count: u32, each: u32) -> Vec<Stretch> {
    let last_second = length.saturating_sub(each) / 1000;
    let start = |at: u32| 1000 * (last_second * at / (count - 1).max(1));
    (0..count).map(|at| plain(start(at), each)).collect()
}

fn plain(start: u32, length: u32) -> Stretch {
    Stretch {
        start,
        length,
        stills: Vec::new(),
    }
}

fn request(header: &Header, stretches: Vec<Stretch>, pace: Pace) -> Request {
    let size = header.picture.as_ref().map_or([0; 2], |it| it.size);
    Request {
        stretches,
        pace,
        still_size: limited(size, MOST_STILL_PIXELS),
    }
}

/// With even sides, as the planes of colour need.
fn limited(size: [u32; 2], most_pixels: f64) -> [u32; 2] {
    let scale = (most_pixels / (f64::from(size[0]) * f64::from(size[1]))).sqrt();
    size.map(|side| ((f64::from(side) * scale.min(1.0)) as u32 & !1).max(2))
}
