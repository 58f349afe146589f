//! The fine detail in the stills of two videos, at the size of the smaller.

use fast_image_resize::Resizer;
use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::F32;

use super::agreement::{Agreement, frame_gap};
use crate::content::video::frames::{Footage, Frame, Viewing};

/// Stills that are further apart in time are of different bursts.
const BURST: u32 = 200;
const BLOCK: usize = 4;
/// How far a block may differ beyond the worst hundredth of all, and for the span of its levels.
const MOST_TIMES_NOISE: f32 = 5.5;
const MOST_OF_SPAN: f32 = 0.25;
/// The side of the squares that are told apart as flat or busy.
const PATCH: usize = 8;

/// Summed over the stills, and for each of the two where there is a pair.
#[derive(Debug, Default)]
pub(super) struct Grain {
    stills: usize,
    /// The energy of the finest detail.
    pub energy: [f64; 2],
    /// Like that, but faint detail counts for as much as edges do.
    pub amount: [f64; 2],
    pub shared: f64,
    /// The same two at half the size, where encoding changes little and sharpening does.
    pub coarse_energy: [f64; 2],
    pub coarse_shared: f64,
    /// The mean of how much more energy the first has, where the picture is flat and where it is busy.
    pub surplus: [f64; 2],
    /// The energy that the larger has beyond what the smaller could hold, over its `energy`.
    pub beyond: f64,
    /// How much more the levels step at the edges of an encoder's blocks than between them.
    pub blockiness: [f32; 2],
    /// The same, once both have one size.
    pub common_blockiness: [f32; 2],
    /// Such as other text, or a small figure.
    pub differs_in_a_place: bool,
}

struct Plane {
    width: usize,
    levels: Vec<f32>,
}

impl Grain {
    /// `None` if no still of the one shows the same frame as a still of the other.
    pub(super) fn of(viewings: [&Viewing; 2], agreement: &Agreement) -> Option<Self> {
        let sizes = viewings.map(|it| it.request.still_size);
        let common = [0, 1].map(|side| sizes[0][side].min(sizes[1][side]));
        let mut resizer = Resizer::new();
        let mut grain: Option<Self> = None;
        for whole in paired_stills(viewings, agreement) {
            let planes = whole.each_ref().map(|it| it.resized(common, &mut resizer));
            let fine = planes.each_ref().map(Plane::finest);
            let grain = grain.get_or_insert_with(|| {
                let larger = usize::from(whole[1].levels.len() > whole[0].levels.len());
                let again = planes[larger].resized(sizes[larger], &mut resizer);
                let lost = again.levels.iter().zip(&whole[larger].levels);
                let lost: Vec<f32> = lost.map(|(a, b)| a - b).collect();
                Self {
                    beyond: mean_product(&lost, &lost)
                        / (mean_product(&fine[larger], &fine[larger]) + 1.0),
                    ..Self::default()
                }
            });
            grain.stills += 1;
            let share = (grain.stills as f32).recip();
            for (side, fine) in fine.iter().enumerate() {
                let join =
                    |mean: &mut f32, plane: &Plane| *mean += share * (plane.blockiness() - *mean);
                join(&mut grain.blockiness[side], &whole[side]);
                join(&mut grain.common_blockiness[side], &planes[side]);
                grain.energy[side] += mean_product(fine, fine);
                grain.amount[side] += fine.iter().map(|it| f64::from(it.abs())).sum::<f64>();
            }
            grain.shared += mean_product(&fine[0], &fine[1]);
            let half = common.map(|side| side / 2);
            let coarse = [0, 1].map(|side| planes[side].resized(half, &mut resizer).finest());
            for (energy, coarse) in grain.coarse_energy.iter_mut().zip(&coarse) {
                *energy += mean_product(coarse, coarse);
            }
            grain.coarse_shared += mean_product(&coarse[0], &coarse[1]);
            for (mean, surplus) in grain.surplus.iter_mut().zip(surplus(&planes, &fine)) {
                *mean += f64::from(share) * (surplus - *mean);
            }
            grain.differs_in_a_place |= differ_in_a_block(&planes);
        }
        grain
    }
}

/// For viewings whose stills have one size.
pub(super) fn stills_differ(viewings: [&Viewing; 2], agreement: &Agreement) -> bool {
    paired_stills(viewings, agreement).any(|planes| differ_in_a_block(&planes))
}

fn paired_stills(
    viewings: [&Viewing; 2],
    agreement: &Agreement,
) -> impl Iterator<Item = [Plane; 2]> {
    let footage = viewings[0].footage.iter().zip(&viewings[1].footage);
    let pairs = footage.flat_map(|(a, b)| same_stills([a, b], agreement));
    pairs.map(move |pair| {
        [0, 1].map(|side| Plane {
            width: viewings[side].request.still_size[0] as usize,
            levels: pair[side].pixels.iter().map(|&it| it.into()).collect(),
        })
    })
}

/// In the flatter half of the picture and in its busiest tenth. Only the slopes that both have make a
/// patch busy, and one without any detail, such as a black bar, is left out.
fn surplus(planes: &[Plane; 2], fine: &[Vec<f32>; 2]) -> [f64; 2] {
    let width = planes[0].width;
    let (across, down) = ((width - 2) / PATCH, (planes[0].height() - 2) / PATCH);
    let mut patches = Vec::new();
    for patch in 0..across * down {
        let (mut busyness, mut energy) = (0.0, [0.0_f32; 2]);
        for place in 0..PATCH * PATCH {
            let x = patch % across * PATCH + place % PATCH;
            let y = patch / across * PATCH + place / PATCH;
            let at = (y + 1) * width + x + 1;
            for step in [1, width] {
                let rise = |it: &Plane| it.levels[at + step] - it.levels[at - step];
                busyness += rise(&planes[0]) * rise(&planes[1]);
            }
            for (energy, fine) in energy.iter_mut().zip(fine) {
                *energy += fine[y * (width - 2) + x].powi(2);
            }
        }
        if energy[0] + energy[1] >= 1.0 {
            patches.push((busyness, f64::from(energy[0] - energy[1])));
        }
    }
    patches.sort_by(|a, b| a.0.total_cmp(&b.0));
    let count = patches.len();
    [&patches[..count / 2], &patches[count * 9 / 10..]].map(|patches| {
        let sum: f64 = patches.iter().map(|it| it.1).sum();
        sum / (patches.len().max(1) * PATCH * PATCH) as f64
    })
}

/// The likest pair of each burst, if their small frames are as alike as counterparts are.
fn same_stills<'a>(footage: [&'a Footage; 2], agreement: &Agreement) -> Vec<[&'a Frame; 2]> {
    let small = |side: usize, still: &Frame| {
        let frames = &footage[side].small;
        frames.get(frames.partition_point(|it| it.at < still.at))
    };
    let mut pairs = Vec::new();
    for burst in footage[0]
        .stills
        .chunk_by(|a, b| b.at.abs_diff(a.at) < BURST)
    {
        let mut likest = None;
        let mut least = 1.5 * agreement.usual_gap + 0.2;
        for own in burst {
            for other in (footage[1].stills.iter()).filter(|it| it.at.abs_diff(own.at) < BURST) {
                if let (Some(first), Some(second)) = (small(0, own), small(1, other))
                    && frame_gap([first, second]) < least
                {
                    least = frame_gap([first, second]);
                    likest = Some([own, other]);
                }
            }
        }
        pairs.extend(likest);
    }
    pairs
}

impl Plane {
    fn height(&self) -> usize {
        self.levels.len() / self.width
    }

    /// Without rounding, which would pass for detail.
    fn resized(&self, [width, height]: [u32; 2], resizer: &mut Resizer) -> Self {
        let pixels: Vec<F32> = self.levels.iter().map(|&it| F32::new(it)).collect();
        let source = TypedImageRef::new(self.width as u32, self.height() as u32, &pixels);
        let mut target = TypedImage::<F32>::new(width, height);
        resizer
            .resize_typed(&source.expect("it has that size"), &mut target, None)
            .expect("no side is empty");
        Self {
            width: width as usize,
            levels: target.pixels().iter().map(|it| it.0).collect(),
        }
    }

    /// Each level against its four neighbours.
    fn finest(&self) -> Vec<f32> {
        let rows: Vec<&[f32]> = self.levels.chunks(self.width).collect();
        let mut fine = Vec::with_capacity(self.levels.len());
        for rows in rows.windows(3) {
            let around = rows[1]
                .windows(3)
                .zip(rows[0][1..].iter().zip(&rows[2][1..]));
            fine.extend(around.map(|(row, (up, down))| 4.0 * row[1] - row[0] - row[2] - up - down));
        }
        fine
    }

    fn blockiness(&self) -> f32 {
        let mut steps = [1.0_f32; 8];
        for row in self.levels.chunks(self.width).step_by(2) {
            for (x, pair) in row.windows(2).enumerate() {
                steps[x % 8] += (pair[0] - pair[1]).abs().min(8.0);
            }
        }
        let at_edges = steps[7];
        steps.sort_by(f32::total_cmp);
        at_edges / steps[3]
    }

    fn block(&self, at: usize) -> impl Iterator<Item = f32> {
        let across = self.width / BLOCK;
        let corner = (at / across * self.width + at % across) * BLOCK;
        let rows = (0..BLOCK).map(move |row| corner + row * self.width);
        rows.flat_map(|start| self.levels[start..start + BLOCK].iter().copied())
    }
}

fn mean_product(first: &[f32], second: &[f32]) -> f64 {
    let products = first.iter().zip(second).map(|(a, b)| f64::from(a * b));
    products.sum::<f64>() / first.len().max(1) as f64
}

fn differ_in_a_block([first, second]: &[Plane; 2]) -> bool {
    let count = (first.width / BLOCK) * (first.height() / BLOCK);
    let gap = |at: usize| {
        let gaps = first.block(at).zip(second.block(at)).map(|(a, b)| a - b);
        gaps.map(|gap| gap * gap).sum::<f32>().sqrt() / BLOCK as f32
    };
    let mut gaps: Vec<(f32, usize)> = (0..count).map(|at| (gap(at), at)).collect();
    if gaps.is_empty() {
        return false;
    }
    let (_, &mut (noise, _), worst) =
        gaps.select_nth_unstable_by(count * 99 / 100, |a, b| a.0.total_cmp(&b.0));
    worst.iter().any(|&(gap, at)| {
        let levels = || first.block(at).chain(second.block(at));
        let span = levels().fold(f32::MIN, f32::max) - levels().fold(f32::MAX, f32::min);
        gap > MOST_TIMES_NOISE * (noise + 1.0) && gap > MOST_OF_SPAN * span
    })
}
