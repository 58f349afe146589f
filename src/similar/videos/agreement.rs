//! Whether two videos show the same, frame by frame, with nothing between them but compression.
//!
//! Each frame of the one with fewer is set beside its likest in the other. A copy's frames are all made
//! from frames of its source, so motion leaves no difference, and the limits can be tight.

use super::grid::summed_gap;
use crate::content::video::frames::{Frame, SMALL, Viewing};

const WIDTH: usize = SMALL[0];
const LUMA: usize = SMALL[0] * SMALL[1];
/// How far apart in time the same frame may be.
const REACH: u32 = 300;
/// At the end of a whole video, where a frame's counterpart may be missing.
const MARGIN: u32 = 120;
/// How long before and after a frame nothing may move for it to be in a calm.
const NEAR: u32 = 120;
/// Of a faster video, only some frames are looked at.
const LEAST_STEP: u32 = 30;
/// Over minutes, any encoder spoils a frame here and drops one there. So where a viewing is only a part
/// of a video, frames that last this long in all may differ.
const BLINK: usize = 130;

/// How a place may stand out from the noise of its plane, in levels.
struct Limits {
    /// A larger difference counts as this in the noise, so that an edit does not excuse itself.
    clip: f32,
    most_noise: f32,
    least_noise: f32,
    most_times_noise: f32,
}

const IN_ONE_FRAME: Limits = Limits {
    clip: 10.0,
    most_noise: 5.0,
    least_noise: 0.5,
    most_times_noise: 9.0,
};
/// Noise evens out over time, and a logo does not.
const ON_AVERAGE: Limits = Limits {
    clip: 5.0,
    most_noise: 3.2,
    least_noise: 0.3,
    most_times_noise: 7.5,
};
/// However noisy a copy is.
const WIDEST_GAP: f32 = 26.0;
/// Where the levels around a place span this much, twice the difference is allowed.
const BUSY: f32 = 40.0;
/// Tone is judged by the means of so many pixels, since lost grain is lost contrast too.
const RUN: usize = 12;
/// For brightness and for colour.
const MOST_OFFSET: f32 = 1.6;
const MOST_GAIN: [f32; 2] = [0.03, 0.08];
/// In small pixels. More is a crop.
const MOST_SHIFT: f32 = 0.2;
/// In levels, summed over two by two pixels: a change that is not noise.
const LEAST_MOTION: f32 = 14.0;
const FEWEST_MOVING_PLACES: usize = 10;
const MOST_UNSHARED_MOTION: f32 = 0.1;

#[derive(Debug)]
pub(super) struct Agreement {
    /// Without that, two clips from one fixed camera look the same.
    pub has_motion: bool,
    /// As slides and screens are, where a small change matters.
    pub is_mostly_still: bool,
    /// For each, whether it has frames that the other has dropped.
    pub has_more_frames: [bool; 2],
    /// The usual `frame_gap` between a frame and its counterpart.
    pub usual_gap: f32,
}

/// Why two are not the same, for the log.
#[derive(Debug)]
pub(super) enum Difference {
    Length,
    Frame,
    Overlay,
    Tone,
    Framing,
    Motion,
}

type Pair<'a> = [&'a Frame; 2];

pub(super) fn between(viewings: [&Viewing; 2], is_part: bool) -> Result<Agreement, Difference> {
    let count = |it: &Viewing| it.footage.iter().map(|it| it.small.len()).sum::<usize>();
    let fewer = usize::from(count(viewings[1]) < count(viewings[0]));
    let (mut pairs, mut reversed) = (Vec::new(), Vec::new());
    let (mut length, mut added) = (0, 0);
    for (at, stretch) in viewings[0].request.stretches.iter().enumerate() {
        let [own, other] = [fewer, 1 - fewer].map(|it| &viewings[it].footage[at].small[..]);
        if own.is_empty() != other.is_empty() {
            return Err(Difference::Length);
        }
        length += stretch.length as usize;
        // At the edges of a part, a frame's counterpart may lie outside it.
        let start = if stretch.start == 0 { 0 } else { REACH };
        let margins = [start, if is_part { REACH } else { MARGIN }];
        pairs.extend(counterparts(own, other, margins));
        for [frame, likest] in counterparts(other, own, margins) {
            reversed.push([likest, frame]);
            // A screen recording has no frames while nothing changes, so the other may not change either.
            if frame.at.abs_diff(likest.at) > REACH {
                pairs.push([likest, frame]);
            } else if differ_in_a_place(&[likest, frame]) && is_calm(own, frame.at) {
                // Only where something moves can it be a frame that was dropped.
                added += 1;
            }
        }
    }
    let all = pairs.len();
    pairs.retain(|pair| !differ_in_a_place(pair));
    let forgiven = usize::from(is_part) * all * BLINK / length.max(1);
    if pairs.is_empty() || added.max(all - pairs.len()) > forgiven {
        return Err(Difference::Frame);
    }
    let means = [0, 1].map(|side| mean_frame(pairs.iter().map(|pair| pair[side])));
    if stands_out([&means[0], &means[1]], &ON_AVERAGE) {
        return Err(Difference::Overlay);
    } else if is_toned(&pairs) {
        return Err(Difference::Tone);
    } else if is_shifted(&pairs) {
        return Err(Difference::Framing);
    }
    let has_motion = shared_motion(&pairs, &means).ok_or(Difference::Motion)?;
    let mean_gap = |pairs: &[Pair]| {
        pairs.iter().map(|&it| frame_gap(it)).sum::<f32>() / pairs.len().max(1) as f32
    };
    let usual_gap = mean_gap(&pairs);
    let mut has_more_frames = [false; 2];
    has_more_frames[1 - fewer] = count(viewings[1 - fewer]) * 10 > count(viewings[fewer]) * 11
        && mean_gap(&reversed) > 1.05 * usual_gap;
    Ok(Agreement {
        has_motion,
        is_mostly_still: is_mostly_still(&pairs),
        has_more_frames,
        usual_gap,
    })
}

/// In levels of brightness, on average.
pub(super) fn frame_gap([first, second]: Pair) -> f32 {
    summed_gap(&first.pixels[..LUMA], &second.pixels[..LUMA]) as f32 / LUMA as f32
}

fn counterparts<'a>(own: &'a [Frame], other: &'a [Frame], [start, end]: [u32; 2]) -> Vec<Pair<'a>> {
    let [own_end, other_end] = [own, other].map(|it| it.last().map_or(0, |last| last.at));
    let mut pairs = Vec::new();
    let mut next = start;
    for frame in own {
        let is_past_other = frame.at + REACH >= own_end && frame.at + end > other_end;
        if frame.at < next || is_past_other {
            continue;
        }
        next = frame.at + LEAST_STEP;
        // The frame before those in reach may still be showing.
        let from = other.partition_point(|it| it.at + REACH < frame.at);
        let to = other.partition_point(|it| it.at <= frame.at + REACH);
        let near = other
            .get(from.saturating_sub(1)..to.max(1))
            .unwrap_or_default();
        let gap = |it: &&Frame| summed_gap(&frame.pixels[..LUMA], &it.pixels[..LUMA]);
        pairs.extend(near.iter().min_by_key(gap).map(|likest| [frame, likest]));
    }
    pairs
}

/// Whether no frame around that time stands out from the next.
fn is_calm(frames: &[Frame], time: u32) -> bool {
    let from = frames.partition_point(|it| it.at + NEAR < time);
    let to = frames.partition_point(|it| it.at <= time + NEAR);
    let around = &frames[from.saturating_sub(1)..frames.len().min(to + 1)];
    !(around.windows(2)).any(|it| differ_in_a_place(&[&it[0], &it[1]]))
}

fn levels(frame: &Frame) -> Vec<f32> {
    frame.pixels.iter().map(|&it| it.into()).collect()
}

fn mean_frame<'a>(frames: impl ExactSizeIterator<Item = &'a Frame>) -> Vec<f32> {
    let share = 1.0 / frames.len() as f32;
    let mut mean = vec![0.0; LUMA * 3 / 2];
    for frame in frames {
        for (sum, &level) in mean.iter_mut().zip(&frame.pixels) {
            *sum += share * f32::from(level);
        }
    }
    mean
}

fn differ_in_a_place(pair: &Pair) -> bool {
    stands_out([&levels(pair[0]), &levels(pair[1])], &IN_ONE_FRAME)
}

fn stands_out(frames: [&[f32]; 2], limits: &Limits) -> bool {
    let planes = [(0..LUMA, WIDTH), (LUMA..LUMA * 3 / 2, WIDTH / 2)];
    planes.into_iter().any(|(plane, width)| {
        let [first, second] = frames.map(|frame| &frame[plane.clone()]);
        let gaps = || first.iter().zip(second).map(|(a, b)| (a - b).abs());
        let power: f32 = gaps().map(|gap| gap.min(limits.clip).powi(2)).sum();
        let noise = (power / first.len() as f32).sqrt();
        let most = (limits.most_times_noise * (noise + limits.least_noise)).min(WIDEST_GAP);
        let is_too_wide = |(at, gap): (usize, f32)| {
            let busyness = || span(first, at, width).min(span(second, at, width)) / BUSY;
            gap > most && gap > most * (1.0 + busyness())
        };
        noise > limits.most_noise || gaps().enumerate().any(is_too_wide)
    })
}

/// Of the levels at a place and around it.
fn span(plane: &[f32], at: usize, width: usize) -> f32 {
    let (x, y) = (at % width, at / width);
    let (mut least, mut most) = (f32::MAX, f32::MIN);
    for row in plane.chunks(width).take(y + 2).skip(y.saturating_sub(1)) {
        for &level in &row[x.saturating_sub(1)..width.min(x + 2)] {
            (least, most) = (least.min(level), most.max(level));
        }
    }
    most - least
}

/// Enough of them for what concerns the whole picture.
fn some<'a>(pairs: &'a [Pair<'a>]) -> impl Iterator<Item = &'a Pair<'a>> {
    pairs.iter().step_by(pairs.len().div_ceil(32))
}

fn is_toned(pairs: &[Pair]) -> bool {
    let planes = [0..LUMA, LUMA..LUMA * 5 / 4, LUMA * 5 / 4..LUMA * 3 / 2];
    planes.into_iter().any(|plane| {
        let [first, second] = [0, 1].map(|side| {
            let runs = some(pairs).flat_map(|pair| pair[side].pixels[plane.clone()].chunks(RUN));
            let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
            for run in runs {
                let level = run.iter().map(|&it| f64::from(it)).sum::<f64>() / RUN as f64;
                count += 1.0;
                sum += level;
                squares += level * level;
            }
            let mean = sum / count;
            (
                mean as f32,
                (squares / count - mean * mean).max(0.0).sqrt() as f32,
            )
        });
        let most_gain = MOST_GAIN[usize::from(plane.start > 0)];
        (first.0 - second.0).abs() > MOST_OFFSET
            || (first.1 - second.1).abs() > 0.3 + most_gain * first.1.max(second.1)
    })
}

/// In any half of the picture, along the way to its edge.
fn is_shifted(pairs: &[Pair]) -> bool {
    let (mut along, mut slopes) = ([0.0_f32; 4], [1e4_f32; 4]);
    for pair in some(pairs) {
        let [first, second] = pair.map(levels);
        for at in (WIDTH..LUMA - WIDTH).filter(|at| (1..WIDTH - 1).contains(&(at % WIDTH))) {
            let halves = [at % WIDTH * 2 / WIDTH, 2 + at * 2 / LUMA];
            for (half, step) in halves.into_iter().zip([1, WIDTH]) {
                let rise = |it: &[f32]| it[at + step] - it[at - step];
                let slope = (rise(&first) + rise(&second)) / 4.0;
                along[half] += slope * (first[at] - second[at]);
                slopes[half] += slope * slope;
            }
        }
    }
    (0..4).any(|half| along[half].abs() > MOST_SHIFT * slopes[half])
}

/// Whether anything moves. `None` if it moves differently, however faint or small it is.
fn shared_motion(pairs: &[Pair], means: &[Vec<f32>; 2]) -> Option<bool> {
    let (mut places, mut unshared, mut all) = (0, 0.0, 0.0);
    for pair in pairs {
        let [first, second] = [0, 1].map(|side| {
            let levels = pair[side].pixels[..LUMA].iter().zip(&means[side]);
            let changes = levels.map(|(&level, mean)| f32::from(level) - mean);
            let changes: Vec<f32> = changes.collect();
            let below = changes.windows(2).zip(changes[WIDTH..].windows(2));
            below
                .map(|(a, b)| a[0] + a[1] + b[0] + b[1])
                .collect::<Vec<_>>()
        });
        for (a, b) in first.into_iter().zip(second) {
            let larger = a.abs().max(b.abs());
            if larger > LEAST_MOTION {
                places += 1;
                unshared += (a - b) * (a - b);
                all += larger * larger;
            }
        }
    }
    if places < FEWEST_MOVING_PLACES {
        return Some(false);
    }
    (unshared <= MOST_UNSHARED_MOTION * all).then_some(true)
}

fn is_mostly_still(pairs: &[Pair]) -> bool {
    let is_still = |steps: &&[Pair]| {
        let levels = steps[0][0].pixels[..LUMA].iter().zip(&steps[1][0].pixels);
        levels.filter(|(a, b)| a.abs_diff(**b) > 1).count() < LUMA / 100
    };
    4 * pairs.windows(2).filter(is_still).count() >= 3 * pairs.len().saturating_sub(1)
}
