//! What a picture can hold that is easily overlooked, and that keeps it from being spare.

use image::codecs::gif::{GifEncoder, Repeat};
use image::codecs::jpeg::JpegEncoder;
use image::{Delay, DynamicImage, Frame, ImageEncoder, Rgb, RgbImage, imageops};

use crate::formats::{FILM, media, rgb_page, tiff};
use crate::pictures::{grainy, scene};
use crate::versions::{assert_said, exif, jpeg, opened, png, resized, said_of};

/// Those of the files that are called spare.
fn spare_of(files: &[(&str, Vec<u8>)]) -> Vec<String> {
    let said = said_of(files, &[]).into_iter();
    let spare = said.filter(|(_, said)| said.ends_with("spare"));
    spare.map(|(name, _)| name).collect()
}

fn photo() -> RgbImage {
    grainy(&scene(1, 256, 192), 1)
}

fn png_chunk(named_body: &[u8]) -> Vec<u8> {
    let mut sum = flate2::Crc::new();
    sum.update(named_body);
    let length = named_body.len() as u32 - 4;
    [&length.to_be_bytes(), named_body, &sum.sum().to_be_bytes()].concat()
}

#[test]
fn a_gif_that_plays_otherwise_is_another_version() {
    let gif = |delays: [u32; 3], repeat: Option<Repeat>| {
        let mut bytes = Vec::new();
        let mut encoder = GifEncoder::new_with_speed(&mut bytes, 30);
        if let Some(repeat) = repeat {
            encoder.set_repeat(repeat).unwrap();
        }
        for (seed, delay) in (1..).zip(delays) {
            let pixels = DynamicImage::from(scene(seed, 96, 64)).into_rgba8();
            let frame = Frame::from_parts(pixels, 0, 0, Delay::from_numer_denom_ms(delay, 1));
            encoder.encode_frame(frame).unwrap();
        }
        drop(encoder);
        bytes
    };
    let endless = Some(Repeat::Infinite);
    let plain = gif([20; 3], endless);
    let padded = [&plain[..], b"\0"].concat();
    assert_said(vec![
        ("a.gif", plain, "best"),
        ("b.gif", padded, "lesser metadata_only spare"),
        ("slower.gif", gif([30; 3], endless), "other_version"),
        ("held.gif", gif([20, 20, 900], endless), "other_version"),
        ("once.gif", gif([20; 3], None), "other_version"),
        (
            "twice.gif",
            gif([20; 3], Some(Repeat::Finite(1))),
            "other_version",
        ),
    ]);
}

#[test]
fn so_is_a_webp_or_a_png_that_plays_otherwise() {
    // For each, the chunk to change and the place in it, and the length of a PNG's.
    for (name, chunk, place, length) in [
        ("frames.webp", b"ANMF", 21, None),
        ("frames.webp", b"ANIM", 12, None),
        ("frames.png", b"fcTL", 25, Some(30)),
        ("frames.png", b"acTL", 11, Some(12)),
    ] {
        let plain = media(name);
        let mut other = plain.clone();
        let start = other.windows(4).rposition(|it| it == chunk).unwrap();
        other[start + place] += 50;
        if let Some(length) = length {
            let sound = png_chunk(&other[start..start + length]);
            other.splice(start - 4..start + length + 4, sound);
        }
        let padded = [&plain[..], b"\0\0"].concat();
        let said = said_of(
            &[("a.png", plain), ("b.png", padded), ("c.png", other)],
            &[],
        );
        let said: Vec<_> = said.into_values().collect();
        assert_eq!(
            said,
            ["best", "lesser metadata_only spare", "other_version"],
            "{chunk:?}"
        );
    }
}

#[test]
fn a_heic_of_ten_bits_is_not_given_up_for_a_picture_of_eight() {
    let small = resized(&photo(), 50);
    let heic = |bits: u8, exif: Option<Vec<u8>>| {
        let mut image = heifer::Image::filled(128, 96, bits, [(1 << bits) - 1; 4]);
        for (deep, pixel) in image.data.chunks_exact_mut(4).zip(small.pixels()) {
            let levels = pixel
                .0
                .map(|it| (u32::from(it) * ((1 << bits) - 1) / 255) as u16);
            deep[..3].copy_from_slice(&levels);
        }
        let metadata = heifer::Metadata {
            exif,
            ..Default::default()
        };
        heifer::encode_with_metadata(&image, &metadata, &Default::default()).unwrap()
    };
    assert_said(vec![
        ("a.jpg", jpeg(&photo(), 95, Some(exif(0))), "best"),
        ("eight.heic", heic(8, None), "lesser resized spare"),
        ("ten.heic", heic(10, None), "other_version"),
    ]);
    assert_said(vec![
        ("ten.heic", heic(10, Some(exif(0))), "best"),
        ("bare.heic", heic(10, None), "lesser metadata_only spare"),
        ("a.jpg", jpeg(&small, 92, None), "lesser converted spare"),
    ]);
}

#[test]
fn a_faint_tint_on_a_nearly_grey_photo_is_an_edit() {
    let grey = imageops::grayscale(&photo());
    let toned = |warmth: &dyn Fn(i16) -> i16| {
        RgbImage::from_fn(grey.width(), grey.height(), |x, y| {
            let level = i16::from(grey[(x, y)][0]);
            let warmth = warmth(level);
            Rgb([warmth, -warmth / 3, -warmth].map(|it| (level + it).clamp(0, 255) as u8))
        })
    };
    let original = jpeg(&toned(&|_| 3), 95, Some(exif(0)));
    for (name, picture, is_spare) in [
        ("plain.jpg", opened(&original), true),
        ("warmer.jpg", toned(&|_| 5), false),
        ("split.jpg", toned(&|level| 3 + (level - 110) / 12), false),
    ] {
        let files = [
            ("a.jpg", original.clone()),
            (name, jpeg(&picture, 88, None)),
        ];
        assert_eq!(spare_of(&files) == [name], is_spare, "{name}");
    }
}

#[test]
fn a_thin_line_on_a_sent_copy_keeps_it() {
    let original = jpeg(&scene(2, 2200, 400), 92, Some(exif(0)));
    let sent = resized(&opened(&original), 59);
    let drawn = |ink: &dyn Fn([u8; 3]) -> [u8; 3]| {
        let mut picture = sent.clone();
        for along in 0..60 {
            let pixel = &mut picture[(600 + along, 100 + along / 2)];
            pixel.0 = ink(pixel.0);
        }
        jpeg(&picture, 75, None)
    };
    let files = [
        ("a.jpg", original),
        ("plain.jpg", drawn(&|it| it)),
        (
            "pencil.jpg",
            drawn(&|it| it.map(|level| level.saturating_sub(40))),
        ),
        (
            "red.jpg",
            drawn(&|[r, g, b]| {
                [
                    r.saturating_add(90),
                    g.saturating_sub(40),
                    b.saturating_sub(40),
                ]
            }),
        ),
    ];
    assert_eq!(spare_of(&files), ["plain.jpg"]);
}

#[test]
fn a_version_that_alone_has_a_colour_profile_stays() {
    let wide = |picture: &RgbImage| {
        let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 92);
        encoder.set_icc_profile(profile).unwrap();
        encoder.encode_image(picture).unwrap();
        bytes
    };
    assert_said(vec![
        ("a.jpg", jpeg(&photo(), 92, Some(exif(0))), "best"),
        ("equal.jpg", wide(&photo()), "other_version"),
        ("small.jpg", wide(&resized(&photo(), 50)), "other_version"),
    ]);
    assert_said(vec![
        ("wide.jpg", wide(&photo()), "best"),
        (
            "bare.jpg",
            jpeg(&photo(), 92, None),
            "lesser metadata_only spare",
        ),
    ]);
}

#[test]
fn a_film_is_spare_only_beside_the_cameras_whole_one() {
    let with_film = |still: Vec<u8>, bytes: usize| [&still, FILM, &vec![1; bytes]].concat();
    let dated = || jpeg(&photo(), 92, Some(exif(0)));
    let bare = || jpeg(&photo(), 92, None);
    for (best, other, spare) in [
        (with_film(dated(), 90_000), with_film(bare(), 90_000), 1),
        (with_film(dated(), 30_000), with_film(bare(), 90_000), 0),
        (with_film(bare(), 30_001), with_film(bare(), 30_000), 0),
    ] {
        assert_eq!(spare_of(&[("a.jpg", best), ("b.jpg", other)]).len(), spare);
    }
}

#[test]
fn layers_keep_a_version_even_beside_one_with_layers_of_its_own() {
    const LAYERS: u16 = 37724;
    let layered = |layers| tiff(&photo(), &[&rgb_page(256, 192, &[(LAYERS, layers)])]);
    assert_said(vec![
        ("a.tif", layered(1), "best"),
        ("b.tif", layered(2), "lesser metadata_only"),
    ]);
    let with_chunk = |name: &[u8], bytes: usize| {
        let plain = png(resized(&photo(), 50));
        let (start, end) = plain.split_at(plain.len() - 12);
        [start, &png_chunk(&[name, &vec![1; bytes]].concat()), end].concat()
    };
    let files = [
        ("a.png", png(photo())),
        ("hinted.png", with_chunk(b"vpAg", 9)),
        ("layered.png", with_chunk(b"mkTS", 3000)),
    ];
    assert_eq!(spare_of(&files), ["hinted.png"]);
}

#[test]
fn a_scan_stays_if_any_of_its_pages_is_the_larger() {
    const STRIP: u16 = 273;
    let scan = |percents: [u32; 2]| {
        let mut data = Vec::new();
        let pages = percents.map(|percent| {
            let page = resized(&photo(), percent);
            let mut tags = rgb_page(page.width() as usize, page.height() as usize, &[]);
            tags.retain(|tag| tag.0 != STRIP);
            tags.push((STRIP, 8 + data.len()));
            data.extend(page.into_raw());
            tags
        });
        tiff(&data, &[&pages[0], &pages[1]])
    };
    let files = [
        ("a.tif", scan([100, 50])),
        ("mixed.tif", scan([50, 75])),
        ("small.tif", scan([50, 25])),
    ];
    assert_eq!(spare_of(&files), ["small.tif"]);
}
