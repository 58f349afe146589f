//! Laying one plane over another that was trimmed a little.

use super::fingerprint::SIDE;

const MIDDLE: f32 = (SIDE as f32 - 1.0) / 2.0;
const MOST_STEPS: usize = 12;
/// Of a side. Past this the search has lost its way.
const MOST_REACH: f32 = 0.25;
/// In cells. A step this small ends the search.
const SETTLED: f32 = 0.04;

/// Both are in cells; the stretch is as much as it moves the plane's edge.
#[derive(Clone, Copy, Default)]
struct Axis {
    stretch: f32,
    shift: f32,
}

impl Axis {
    fn place(self, at: usize) -> f32 {
        at as f32 + self.stretch * (at as f32 - MIDDLE) / MIDDLE + self.shift
    }

    fn reach(self) -> f32 {
        self.stretch.abs() + self.shift.abs()
    }

    /// Gives how far that moved it.
    fn advance(&mut self, step: Self) -> f32 {
        self.stretch += step.stretch;
        self.shift += step.shift;
        step.reach()
    }
}

/// The sums of a weighted least-squares fit for one axis.
#[derive(Default)]
struct Fit {
    stretch_by_stretch: f32,
    stretch_by_shift: f32,
    shift_by_shift: f32,
    stretch_by_error: f32,
    shift_by_error: f32,
}

impl Fit {
    /// `slope` is how fast the brightness changes along the axis, at the cell `at`.
    fn add(&mut self, at: usize, slope: f32, error: f32, weight: f32) {
        let lever = (at as f32 - MIDDLE) / MIDDLE;
        let pull = weight * slope;
        self.stretch_by_stretch += pull * (slope * lever * lever);
        self.stretch_by_shift += pull * (slope * lever);
        self.shift_by_shift += pull * slope;
        self.stretch_by_error += pull * (error * lever);
        self.shift_by_error += pull * error;
    }

    fn solve(&self) -> Axis {
        // The ones keep a flat picture from dividing by zero.
        let stretch = self.stretch_by_stretch + 1.0;
        let shift = self.shift_by_shift + 1.0;
        let both = self.stretch_by_shift;
        let determinant = stretch * shift - both * both;
        Axis {
            stretch: (shift * self.stretch_by_error - both * self.shift_by_error) / determinant,
            shift: (stretch * self.shift_by_error - both * self.stretch_by_error) / determinant,
        }
    }
}

/// A cell of the fixed plane, and the brightness that the moving one has over it.
struct Point {
    x: usize,
    y: usize,
    wanted: f32,
    found: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Warp {
    across: Axis,
    down: Axis,
}

impl Warp {
    /// How far it moves an edge, as a share of the side.
    pub(crate) fn reach(self) -> f32 {
        self.across.reach().max(self.down.reach()) / SIDE as f32
    }

    /// `None` outside the plane.
    pub(crate) fn sample(self, plane: &[f32], x: usize, y: usize) -> Option<f32> {
        let x = self.across.place(x);
        let y = self.down.place(y);
        let inside = 0.0..=SIDE as f32 - 1.0;
        if !inside.contains(&x) || !inside.contains(&y) {
            return None;
        }
        let left = (x as usize).min(SIDE - 2);
        let top = (y as usize).min(SIDE - 2);
        let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let along = |row: usize| {
            let at = row * SIDE + left;
            mix(plane[at], plane[at + 1], x - left as f32)
        };
        Some(mix(along(top), along(top + 1), y - top as f32))
    }

    /// Gauss-Newton steps towards the warp that lays `moving` over `fixed`, each axis by itself.
    pub(crate) fn between(fixed: &[f32], moving: &[f32]) -> Option<Self> {
        let mut warp = Self::default();
        for _ in 0..MOST_STEPS {
            let step = best_step(fixed, &warp.points(fixed, moving));
            let moved_across = warp.across.advance(step.across);
            let moved = moved_across.max(warp.down.advance(step.down));
            if !moved.is_finite() || warp.reach() > MOST_REACH {
                return None;
            }
            if moved < SETTLED {
                break;
            }
        }
        Some(warp)
    }

    /// Every other inner cell, as on a chessboard.
    fn points(self, fixed: &[f32], moving: &[f32]) -> Vec<Point> {
        let mut points = Vec::with_capacity(SIDE * SIDE / 2);
        for y in 1..SIDE - 1 {
            for x in (1 + y % 2..SIDE - 1).step_by(2) {
                if let Some(found) = self.sample(moving, x, y) {
                    let wanted = fixed[y * SIDE + x];
                    points.push(Point {
                        x,
                        y,
                        wanted,
                        found,
                    });
                }
            }
        }
        points
    }
}

fn best_step(fixed: &[f32], points: &[Point]) -> Warp {
    let wanted: f32 = points.iter().map(|point| point.wanted).sum();
    let found: f32 = points.iter().map(|point| point.found).sum();
    let brightening = wanted / found.max(1.0);
    let error_at = |point: &Point| point.wanted - brightening * point.found;
    let all_errors: f32 = points.iter().map(|point| error_at(point).abs()).sum();
    let typical_error = all_errors / points.len() as f32 + 0.5;
    let mut across = Fit::default();
    let mut down = Fit::default();
    for point in points {
        let error = error_at(point);
        // Large errors count for less, so that a stamp does not pull.
        let weight = 1.0 / (1.0 + (error / (3.0 * typical_error)).powi(2));
        let at = point.y * SIDE + point.x;
        let slope = |stride: usize| (fixed[at + stride] - fixed[at - stride]) / 2.0;
        across.add(point.x, slope(1), error, weight);
        down.add(point.y, slope(SIDE), error, weight);
    }
    Warp {
        across: across.solve(),
        down: down.solve(),
    }
}
