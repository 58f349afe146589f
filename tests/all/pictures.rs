//! Made-up pictures, since other people's photos stay out of the project.

use image::{Rgb, RgbImage};

/// Clouds of colour at several scales, which to a fingerprint are much like a landscape.
pub fn scene(seed: u64, width: u32, height: u32) -> RgbImage {
    let mut random = fastrand::Rng::with_seed(seed);
    let layers = [3usize, 6, 12, 24].map(|cells| {
        (
            cells,
            (0..(cells + 1).pow(2))
                .map(|_| random.f32() - 0.5)
                .collect::<Vec<_>>(),
        )
    });
    let tint = [0; 3].map(|_| 0.75 + random.f32() * 0.25);
    RgbImage::from_fn(width, height, |x, y| {
        let layer = |(cells, heights): &(usize, Vec<f32>)| {
            let [x, y] = [(x, width), (y, height)]
                .map(|(at, side)| (at as f32 + 0.5) / side as f32 * *cells as f32);
            let along = |row: usize| {
                let at = row * (cells + 1) + x as usize;
                heights[at] + (heights[at + 1] - heights[at]) * x.fract()
            };
            (along(y as usize) + (along(y as usize + 1) - along(y as usize)) * y.fract()) * 260.0
                / (*cells as f32).sqrt()
        };
        let level = 128.0 + layers.iter().map(layer).sum::<f32>();
        Rgb(tint.map(|tint| (level * tint) as u8))
    })
}

/// With fine detail, down to single pixels, as leaves and gravel have.
pub fn grainy(picture: &RgbImage, seed: u64) -> RgbImage {
    let mut random = fastrand::Rng::with_seed(seed);
    let (width, height) = picture.dimensions();
    let mut noise = vec![0; (width * height) as usize];
    random.fill(&mut noise);
    mapped(picture, |x, y, level| {
        let at = |cell: u32| i16::from(noise[(y / cell * width + x / cell) as usize]) - 128;
        (i16::from(level) + at(1) / 16 + at(2) / 16 + at(5) / 12).clamp(0, 255) as u8
    })
}

pub fn mapped(picture: &RgbImage, level: impl Fn(u32, u32, u8) -> u8) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        Rgb(picture.get_pixel(x, y).0.map(|old| level(x, y, old)))
    })
}

/// A window with a side bar and lines of made-up letters, one for each byte.
pub fn screenshot(text: &[u8]) -> RgbImage {
    RgbImage::from_fn(960, 540, |x, y| {
        let (across, down) = (x.wrapping_sub(160), y.wrapping_sub(60));
        let letter = (across < 720 && down < 480)
            .then(|| text.get((down / 16 * 90 + across / 8) as usize))
            .flatten();
        let has_ink = |&letter: &u8| {
            across % 8 < 6
                && down % 16 < 9
                && (letter.wrapping_mul(157) >> ((across % 8 / 2 + down % 16 / 3 * 3) % 8)) & 1 == 1
        };
        Rgb([if y < 40 || x < 130 {
            90
        } else if letter.is_some_and(has_ink) {
            20
        } else {
            250
        }; 3])
    })
}
