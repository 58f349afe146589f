//! Which parts of a video are decoded for what. Times are in milliseconds, and work is in pixels.

use crate::content::video::frames::{Pace, Request, Stretch};
use crate::content::video::header::Header;

/// Fixed times rather than shares of the length, on which two copies would not quite agree.
const GLANCE_TIMES: [u32; 10] = [
    0, 500, 1500, 4000, 12_000, 36_000, 108_000, 324_000, 972_000, 2_916_000,
];
const MOST_GLANCES: usize = 3;
pub(super) const GLANCE: u32 = 300;

/// Up to these, a close look sees every frame.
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

const LONGEST_HEARD_WHOLE: u32 = 180_000;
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

/// The same parts of both.
pub(super) fn close_look(pair: [&Header; 2]) -> [Request; 2] {
    let is_short =
        |it: &Header| it.length <= LONGEST_WATCHED_WHOLE && it.work() <= MOST_WORK_WATCHED_WHOLE;
    let length = pair[0].length.min(pair[1].length);
    if pair.into_iter().all(is_short) {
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

pub(super) fn listening(length: u32) -> Vec<Stretch> {
    match length {
        ..=LONGEST_HEARD_WHOLE => vec![plain(0, length)],
        _ => spread(length, HEARD_STRETCHES, HEARD_STRETCH),
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_is_decoded_of_two_hours_than_of_two_minutes() {
        let [minutes, hours] = [120_000, 7_200_000].map(|length| {
            let header = Header {
                length,
                ..Header::default()
            };
            let [look, _] = close_look([&header; 2]);
            let stretches = look.stretches.into_iter().chain(glances(&header).stretches);
            stretches.map(|it| it.length).sum::<u32>()
        });
        assert_eq!(minutes, hours);
    }
}
