//! Where two pictures differ to the eye. It only guides a look, and decides nothing.

use image::RgbaImage;
use image::imageops::{self, FilterType};

const CELLS_ALONG_EDGE: u32 = 32;
const CELL: u32 = 6;
/// Above what recompression does at this size.
const LEAST_STEP: u8 = 20;
const LEAST_PIXELS_IN_CELL: usize = 2;

pub(crate) enum Differences {
    None,
    /// The cells that differ, as column and row, in a grid of this size over each picture.
    InPlaces {
        grid: [u32; 2],
        cells: Vec<[u32; 2]>,
    },
    AllOver,
    /// They have other shapes, so no place in one is that place in the other.
    OtherFrame,
}

impl Differences {
    pub(crate) fn between(pictures: [&RgbaImage; 2]) -> Self {
        let [shape, other] = pictures.map(|it| it.width() as f32 / it.height() as f32);
        if !(0.98..1.02).contains(&(shape / other)) {
            return Self::OtherFrame;
        }
        let grid = [shape.min(1.0), shape.recip().min(1.0)]
            .map(|share| (share * CELLS_ALONG_EDGE as f32).ceil() as u32);
        let [first, second] = pictures
            .map(|it| imageops::resize(it, grid[0] * CELL, grid[1] * CELL, FilterType::Triangle));
        let mut cells = Vec::new();
        for row in 0..grid[1] {
            for column in 0..grid[0] {
                let pixels =
                    (0..CELL * CELL).map(|at| [column * CELL + at % CELL, row * CELL + at / CELL]);
                let differing = pixels.filter(|&at| {
                    stands_out(&first, &second, at) || stands_out(&second, &first, at)
                });
                if differing.count() >= LEAST_PIXELS_IN_CELL {
                    cells.push([column, row]);
                }
            }
        }
        if cells.is_empty() {
            Self::None
        } else if cells.len() as u32 * 2 > grid[0] * grid[1] {
            Self::AllOver
        } else {
            Self::InPlaces { grid, cells }
        }
    }
}

/// Against the neighbours too, as resizing shifts edges by a part of a pixel.
fn stands_out(picture: &RgbaImage, other: &RgbaImage, [x, y]: [u32; 2]) -> bool {
    let own = picture.get_pixel(x, y).0;
    let mut least = [u8::MAX; 4];
    let mut most = [0; 4];
    for y in y.saturating_sub(1)..(y + 2).min(other.height()) {
        for x in x.saturating_sub(1)..(x + 2).min(other.width()) {
            for (channel, level) in other.get_pixel(x, y).0.into_iter().enumerate() {
                least[channel] = least[channel].min(level);
                most[channel] = most[channel].max(level);
            }
        }
    }
    (0..4).any(|at| {
        own[at] < least[at].saturating_sub(LEAST_STEP)
            || own[at] > most[at].saturating_add(LEAST_STEP)
    })
}
