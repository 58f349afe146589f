//! Colour profiles.

use image::{RgbImage, RgbaImage};
use moxcms::{
    CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients, TransferCharacteristics,
    TransformOptions,
};

/// Keeps a profile only if it is for red, green and blue, and says something other than sRGB.
pub(super) fn unless_srgb(profile: Option<Vec<u8>>) -> Option<Vec<u8>> {
    profile.filter(|bytes| {
        ColorProfile::new_from_slice(bytes)
            .is_ok_and(|profile| profile.color_space == DataColorSpace::Rgb && !is_srgb(&profile))
    })
}

/// A profile for the wide gamuts among the primaries that video standards number. It has the curve
/// of sRGB even for an HDR picture, whose own would make it nearly black.
pub(super) fn of_primaries(number: u16) -> Option<Vec<u8>> {
    const BT_2020: u16 = 9;
    const DISPLAY_P3: u16 = 12;
    if !matches!(number, BT_2020 | DISPLAY_P3) {
        return None;
    }
    let profile = ColorProfile::new_from_cicp(CicpProfile {
        color_primaries: (number as u8).try_into().ok()?,
        transfer_characteristics: TransferCharacteristics::Srgb,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    });
    profile.encode().ok()
}

/// There are dozens of sRGB profiles, under as many names, so this goes by their numbers.
fn is_srgb(profile: &ColorProfile) -> bool {
    const COLORANTS: [[f64; 3]; 3] = [
        [0.436, 0.222, 0.014],
        [0.385, 0.717, 0.097],
        [0.143, 0.061, 0.714],
    ];
    /// Levels, and how much light they stand for.
    const CURVE: [(f32, f32); 2] = [(0.125, 0.0143), (0.5, 0.214)];
    let colorants = [
        profile.red_colorant,
        profile.green_colorant,
        profile.blue_colorant,
    ];
    let has_colorants = colorants
        .iter()
        .zip(COLORANTS)
        .all(|(own, [x, y, z])| (own.x - x).abs() + (own.y - y).abs() + (own.z - z).abs() < 0.005);
    let Some(Ok(curve)) = profile
        .green_trc
        .as_ref()
        .map(|trc| trc.make_linear_evaluator())
    else {
        return false;
    };
    let fits = |&(level, light): &(f32, f32)| (curve.evaluate_value(level) - light).abs() < 0.002;
    has_colorants && CURVE.iter().all(fits)
}

/// Converts pixels that have the given ICC profile. One that cannot be used leaves them as they are.
pub fn to_srgb(pixels: &mut RgbImage, profile: &[u8]) {
    let row_bytes = pixels.width() as usize * 3;
    convert(pixels, row_bytes, Layout::Rgb, profile);
}

pub(super) fn to_srgb_with_alpha(pixels: &mut RgbaImage, profile: &[u8]) {
    let row_bytes = pixels.width() as usize * 4;
    convert(pixels, row_bytes, Layout::Rgba, profile);
}

fn convert(levels: &mut [u8], row_bytes: usize, layout: Layout, profile: &[u8]) {
    let transform = ColorProfile::new_from_slice(profile).and_then(|profile| {
        let srgb = ColorProfile::new_srgb();
        profile.create_transform_8bit(layout, &srgb, layout, TransformOptions::default())
    });
    let Ok(transform) = transform else {
        return;
    };
    let mut converted = vec![0; row_bytes];
    for row in levels.chunks_exact_mut(row_bytes.max(1)) {
        if transform.transform(row, &mut converted).is_ok() {
            row.copy_from_slice(&converted);
        }
    }
}
