//! Finding the points nearest to one of many, in a time that hardly grows with their number.
//!
//! A k-d tree that is searched from the likeliest leaf outwards, and only so far. However tightly the
//! points crowd, as screenshots of one program do, it splits them by what differs among them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

const LEAF_POINTS: usize = 8;
const MOST_LEAVES: usize = 24;
/// So many points are enough to tell along which axis a node's points spread most.
const SPREAD_SAMPLE: usize = 32;

pub(super) struct PointTree<'a, const AXES: usize> {
    points: &'a [[i16; AXES]],
    /// Each node has a range of these.
    order: Vec<usize>,
    /// The halves of the node at `n` are at `2n + 1` and `2n + 2`.
    splits: Vec<Split>,
}

#[derive(Clone, Copy, Default)]
struct Split {
    axis: usize,
    /// No point of the first half lies above it, and none of the second below.
    value: i16,
}

fn halves(range: &Range<usize>) -> [Range<usize>; 2] {
    let middle = range.start + range.len() / 2;
    [range.start..middle, middle..range.end]
}

impl<'a, const AXES: usize> PointTree<'a, AXES> {
    pub(super) fn new(points: &'a [[i16; AXES]]) -> Self {
        let mut tree = Self {
            points,
            order: (0..points.len()).collect(),
            splits: vec![Split::default(); points.len().div_ceil(LEAF_POINTS).next_power_of_two()],
        };
        tree.split(0, 0..points.len());
        tree
    }

    fn split(&mut self, node: usize, range: Range<usize>) {
        if range.len() <= LEAF_POINTS {
            return;
        }
        let points = self.points;
        let members = &mut self.order[range.clone()];
        let axis = widest_axis(points, members);
        let (_, median, _) =
            members.select_nth_unstable_by_key(range.len() / 2, |&at| points[at][axis]);
        let value = points[*median][axis];
        self.splits[node] = Split { axis, value };
        for (half, range) in halves(&range).into_iter().enumerate() {
            self.split(2 * node + 1 + half, range);
        }
    }

    /// Others that are within `reach` of it along every axis, the nearest first.
    pub(super) fn nearest(&self, at: usize, reach: i16) -> Vec<usize> {
        let point = &self.points[at];
        let mut found = Vec::new();
        let mut waiting = BinaryHeap::from([(Reverse(0), 0, 0, self.order.len())]);
        for _ in 0..MOST_LEAVES {
            let Some((Reverse(cost), mut node, start, end)) = waiting.pop() else {
                break;
            };
            let mut range = start..end;
            while range.len() > LEAF_POINTS {
                let Split { axis, value } = self.splits[node];
                let gap = point[axis] - value;
                let near = usize::from(gap >= 0);
                let halves = halves(&range);
                if gap.abs() <= reach {
                    let cost = cost + 1 + i32::from(gap).pow(2);
                    let far = &halves[1 - near];
                    waiting.push((Reverse(cost), 2 * node + 2 - near, far.start, far.end));
                }
                node = 2 * node + 1 + near;
                range = halves[near].clone();
            }
            for &other in self.order[range].iter().filter(|&&other| other != at) {
                let gaps = point.iter().zip(&self.points[other]).map(|(a, b)| a - b);
                if gaps.clone().all(|gap| gap.abs() <= reach) {
                    found.push((gaps.map(|gap| i32::from(gap).pow(2)).sum::<i32>(), other));
                }
            }
        }
        found.sort_unstable();
        found.into_iter().map(|(_, other)| other).collect()
    }
}

fn widest_axis<const AXES: usize>(points: &[[i16; AXES]], members: &[usize]) -> usize {
    let sample = members
        .iter()
        .step_by(members.len().div_ceil(SPREAD_SAMPLE));
    let mut spreads = [0; AXES];
    for (&one, &next) in sample.clone().zip(sample.skip(1)) {
        for (axis, spread) in spreads.iter_mut().enumerate() {
            *spread += u32::from(points[one][axis].abs_diff(points[next][axis]));
        }
    }
    (0..AXES).max_by_key(|&axis| spreads[axis]).unwrap_or(0)
}
