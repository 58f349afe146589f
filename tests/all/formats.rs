//! Decoding pictures: every format, what is told about a file, damage, and decoders that fail.
//! `tests/media/make.py` wrote the files that are read from that folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::Path;
use std::time::Duration;

use heifer::EncodeOptions;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use twinfold::content::picture::{self, Compression, Format, Picture, Want};
use twinfold::model::{Control, Detail};
use twinfold::platform::{Finished, Process, Unfinished};

use crate::world::World;

const QUARTERS: [[u8; 3]; 4] = [[200, 40, 40], [40, 180, 60], [40, 60, 200], [230, 220, 90]];
const UPRIGHT: [usize; 4] = [0, 1, 2, 3];
const EXACT: Compression = Compression::Exact { bits: 8 };
/// The first box of an MP4 file.
pub const FILM: &[u8] = b"\0\0\0\x10ftypmp42\0\0\0\0";

pub fn media(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/media")
            .join(name),
    )
    .unwrap()
}

fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb(QUARTERS[(y * 2 / height * 2 + x * 2 / width) as usize])
    })
}

/// As hard to compress as a photo.
fn grainy(seed: u64) -> RgbImage {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut pixels = quarters(320, 240);
    for level in pixels.iter_mut() {
        *level = *level - 20 + random.u8(..40);
    }
    pixels
}

fn jpeg(pixels: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality)
        .encode_image(pixels)
        .unwrap();
    bytes
}

fn encoded(pixels: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn try_in(world: &World, bytes: &[u8], want: Want) -> io::Result<Picture> {
    let file = File::open(world.put("picture", bytes)).unwrap();
    picture::decode(&file, want, &world.home, &Control::default())
}

fn decode(bytes: &[u8], want: Want) -> Picture {
    try_in(&World::new(), bytes, want).unwrap()
}

fn whole(bytes: &[u8]) -> Picture {
    decode(bytes, Want::Whole)
}

fn refusal(world: &World, bytes: &[u8]) -> String {
    let decoded = try_in(world, bytes, Want::Whole);
    decoded.err().expect("it is refused").to_string()
}

fn frames(bytes: &[u8]) -> io::Result<Vec<RgbaImage>> {
    let world = World::new();
    let file = File::open(world.put("picture", bytes)).unwrap();
    let mut frames = Vec::new();
    picture::frames(&file, &world.home, &Control::default(), |frame| {
        frames.push(frame.pixels.into_rgba8());
        true
    })?;
    Ok(frames)
}

fn middles(pixels: &RgbaImage) -> [[u8; 4]; 4] {
    [(1, 1), (3, 1), (1, 3), (3, 3)]
        .map(|(x, y)| pixels[(pixels.width() * x / 4, pixels.height() * y / 4)].0)
}

#[track_caller]
fn assert_quarters(pixels: &RgbaImage, order: &[usize], name: &str) {
    for (seen, &index) in middles(pixels).iter().zip(order) {
        let is_close = seen
            .iter()
            .zip(QUARTERS[index])
            .all(|(a, b)| a.abs_diff(b) <= 8);
        assert!(is_close && seen[3] > 250, "{name}: {:?}", middles(pixels));
    }
}

/// A little-endian TIFF with a chain of directories, whose values are single numbers. The data begins at 8.
pub fn tiff(data: &[u8], directories: &[&[(u16, usize)]]) -> Vec<u8> {
    let mut bytes = [b"II*\0", &(8 + data.len() as u32).to_le_bytes(), data].concat();
    for (index, entries) in directories.iter().enumerate() {
        bytes.extend((entries.len() as u16).to_le_bytes());
        for &(tag, value) in *entries {
            bytes.extend(tag.to_le_bytes());
            bytes.extend([4, 0, 1, 0, 0, 0]);
            bytes.extend((value as u32).to_le_bytes());
        }
        let next = if index + 1 < directories.len() {
            bytes.len() + 4
        } else {
            0
        };
        bytes.extend((next as u32).to_le_bytes());
    }
    bytes
}

/// The tags of an RGB page in one strip at the start of the data.
pub fn rgb_page(width: usize, height: usize, more: &[(u16, usize)]) -> Vec<(u16, usize)> {
    let tags = [
        (256, width),
        (257, height),
        (258, 8),
        (262, 2),
        (273, 8),
        (277, 3),
        (279, width * height * 3),
    ];
    [more, &tags].concat()
}

#[test]
fn every_format_is_known_by_its_content_and_shows_its_colours() {
    let of_depth =
        |name, format, bits| (name, media(name), format, Some(Compression::Lossy { bits }));
    let lossy = |name, format| of_depth(name, format, 8);
    let with_steps = |name, format| (name, media(name), format, None);
    let exact = |name, format| (name, media(name), format, Some(EXACT));
    let written =
        |name, codec, format| (name, encoded(quarters(64, 48), codec), format, Some(EXACT));
    let deep = DynamicImage::from(quarters(64, 48)).into_rgb16();
    let sixteen = Some(Compression::Exact { bits: 16 });
    for (name, bytes, format, compression) in [
        with_steps("progressive.jpg", Format::Jpeg),
        with_steps("cmyk.jpg", Format::Jpeg),
        with_steps("restarts.jpg", Format::Jpeg),
        with_steps("repacked.jxl", Format::JpegXl),
        lossy("lossy.jxl", Format::JpegXl),
        lossy("lossy.webp", Format::WebP),
        of_depth("grid.avif", Format::Avif, 10),
        lossy("thumbnail.heic", Format::Heic),
        lossy("ycbcr.tif", Format::Tiff),
        lossy("rgb-jpeg.tif", Format::Tiff),
        exact("tiled.tif", Format::Tiff),
        exact("cmyk.tif", Format::Tiff),
        (
            "palette",
            media("palette.tif"),
            Format::Tiff,
            Some(Compression::Palette),
        ),
        written("png", ImageFormat::Png, Format::Png),
        written("bmp", ImageFormat::Bmp, Format::Bmp),
        written("webp", ImageFormat::WebP, Format::WebP),
        (
            "deep png",
            encoded(deep.clone(), ImageFormat::Png),
            Format::Png,
            sixteen.clone(),
        ),
        (
            "deep tiff",
            encoded(deep, ImageFormat::Tiff),
            Format::Tiff,
            sixteen,
        ),
    ] {
        for want in [Want::Whole, Want::AtLeast(16)] {
            let picture = decode(&bytes, want);
            assert_quarters(&picture.shown(64), &UPRIGHT, name);
            assert_eq!(picture.format, format, "{name}");
            match &compression {
                Some(compression) => assert_eq!(&picture.compression, compression, "{name}"),
                None => assert!(
                    matches!(picture.compression, Compression::Steps { .. }),
                    "{name}"
                ),
            }
            assert!(
                picture.pixels.as_rgb8().is_some() && picture.profile.is_none(),
                "{name}"
            );
            assert!(!picture.is_damaged && !picture.has_more_frames, "{name}");
            assert_eq!(picture.extras, [], "{name}");
        }
    }
}

#[test]
fn a_jpeg_at_an_eighth_is_the_means_of_its_blocks_and_tells_its_steps() {
    let bytes = jpeg(&grainy(1), 50);
    let (small, full) = (decode(&bytes, Want::Glance(40)), whole(&bytes));
    assert_eq!((small.reduction, small.stored_size), (8, [320, 240]));
    assert_eq!(decode(&bytes, Want::AtLeast(41)).reduction, 4);
    let full = full.pixels.into_rgb8();
    for (x, y, pixel) in small.pixels.as_rgb8().unwrap().enumerate_pixels() {
        let sum: u32 = (0..64)
            .map(|at| u32::from(full[(x * 8 + at % 8, y * 8 + at / 8)][1]))
            .sum();
        assert!((sum / 64).abs_diff(pixel[1].into()) <= 2);
    }
    let Compression::Steps {
        steps,
        has_coarse_colour,
    } = small.compression
    else {
        panic!("a JPEG has steps");
    };
    // The standard's own table.
    assert_eq!(steps[..10], [16, 11, 10, 16, 24, 40, 51, 61, 12, 12]);
    assert!(!has_coarse_colour);
    assert!(matches!(
        whole(&media("progressive.jpg")).compression,
        Compression::Steps {
            has_coarse_colour: true,
            ..
        }
    ));
}

#[test]
fn slight_faults_of_a_jpeg_are_no_damage() {
    for good in [
        jpeg(&grainy(1), 90),
        media("progressive.jpg"),
        media("restarts.jpg"),
        media("plain.jpg"),
    ] {
        let (body, end) = good.split_at(good.len() - 2);
        let expected = whole(&good).pixels;
        for (name, bytes) in [
            ("sound", good.clone()),
            ("no end", body.to_vec()),
            ("half an end", good[..good.len() - 1].to_vec()),
            ("trailer", [&good[..], &[7; 5000]].concat()),
            ("stray marker", [body, b"\xFF\x9A\0\0", end].concat()),
            (
                "stray bytes",
                [&good[..20], b"left over", &good[20..]].concat(),
            ),
            ("padded", [body, &[0; 3000], end].concat()),
        ] {
            // Zeros after blocks of zeros look like a zeroed end.
            if name == "padded" && body.len() == media("plain.jpg").len() - 2 {
                continue;
            }
            assert!(
                !decode(&bytes, Want::Glance(8)).is_damaged,
                "{name} of {}",
                good.len()
            );
            assert!(whole(&bytes).pixels == expected, "{name} of {}", good.len());
        }
    }
}

#[test]
fn a_damaged_jpeg_says_so_and_gives_what_is_left() {
    for seed in 0..6 {
        let good = jpeg(&grainy(seed), 90);
        let other = jpeg(&grainy(seed + 10), 70);
        let place = good.len() * 3 / 4;
        let with =
            |stretch: &[u8]| [&good[..place], stretch, &good[place + stretch.len()..]].concat();
        for (name, bytes) in [
            ("cut", good[..place].to_vec()),
            ("cut and ended", [&good[..place], b"\xFF\xD9"].concat()),
            ("zeroed", with(&[0; 512])),
            ("zeroed end", with(&vec![0; good.len() - place - 2])),
            (
                "zeroed end without marker",
                with(&vec![0; good.len() - place]),
            ),
            ("text", with(&b"Dear Sir or Madam, ".repeat(200))),
            ("of another photo", with(&other[2000..6096])),
            ("repeated", [&good[..place], &good[place - 4096..]].concat()),
        ] {
            for want in [Want::Whole, Want::Glance(40)] {
                let picture = decode(&bytes, want);
                assert!(picture.is_damaged, "{name}, seed {seed}");
                assert_quarters(&picture.shown(8), &UPRIGHT[..2], name);
            }
        }
    }
    let mut shuffled = media("restarts.jpg");
    let second = shuffled
        .windows(2)
        .rposition(|pair| pair == b"\xFF\xD1")
        .unwrap();
    shuffled[second + 1] = 0xD5;
    assert!(whole(&shuffled).is_damaged);
    let progressive = media("progressive-grain.jpg");
    assert!(!whole(&progressive).is_damaged);
    let last_scan = progressive
        .windows(2)
        .rposition(|pair| pair == b"\xFF\xC4")
        .unwrap();
    for end in (last_scan..progressive.len() - 30).step_by(37) {
        assert!(whole(&progressive[..end]).is_damaged);
        assert!(whole(&[&progressive[..end], b"\xFF\xD9"].concat()).is_damaged);
    }
}

#[test]
fn a_damaged_png_or_tiff_says_so() {
    let mut png = encoded(grainy(1), ImageFormat::Png);
    let cut = whole(&png[..png.len() * 9 / 10]);
    assert!(cut.is_damaged);
    assert_quarters(&cut.shown(8), &UPRIGHT[..2], "cut");
    let last_checksum = png.len() - 13;
    png[last_checksum] ^= 1;
    assert!(whole(&png).is_damaged);
    let short = tiff(
        &quarters(8, 8).as_raw()[..150],
        &[&rgb_page(8, 8, &[(279, 150)])],
    );
    assert!(whole(&short).is_damaged);
}

#[test]
fn films_other_views_and_layers_are_extras() {
    let heic = media("thumbnail.heic");
    for still in [jpeg(&quarters(64, 48), 80), heic] {
        assert_eq!(
            whole(&[&still, &b"MotionPhoto_Data"[..], FILM].concat()).extras,
            [Detail::Motion]
        );
    }
    let stereo = media("stereo.mpo");
    assert_eq!(whole(&stereo).extras, [Detail::MorePictures]);
    let second = stereo
        .windows(3)
        .rposition(|start| start == b"\xFF\xD8\xFF")
        .unwrap();
    assert_eq!(
        whole(&stereo[..second]).extras,
        [],
        "an editor kept only the index"
    );
    let layered = tiff(&quarters(8, 8), &[&rgb_page(8, 8, &[(37724, 0)])]);
    assert_eq!(whole(&layered).extras, [Detail::Edits]);
}

#[test]
fn transparency_is_kept_unless_there_is_none() {
    for name in ["alpha.avif", "alpha.heic", "exact.jxl", "grey-alpha.tif"] {
        let picture = whole(&media(name));
        assert_eq!(picture.extras, [Detail::Transparency], "{name}");
        let shown = picture.shown(64);
        assert_eq!(
            middles(&shown).map(|pixel| pixel[3] > 127),
            [true, true, true, false],
            "{name}"
        );
        if name.starts_with("alpha") {
            assert_eq!(picture.size(), [63, 47]);
            assert_quarters(&shown, &UPRIGHT[..3], name);
        }
    }
    assert_eq!(whole(&media("exact.jxl")).compression, EXACT);
    let opaque = DynamicImage::from(quarters(8, 8)).into_rgba8();
    let opaque = whole(&encoded(opaque, ImageFormat::Png));
    assert!(opaque.pixels.as_rgb8().is_some() && opaque.extras.is_empty());
}

#[test]
fn every_coding_of_a_fax_gives_the_page() {
    let page = whole(&media("fax.png")).pixels;
    for name in [
        "fax-aligned.tif",
        "fax-3.tif",
        "fax-3-mixed.tif",
        "fax-4.tif",
    ] {
        let fax = whole(&media(name));
        assert!(fax.pixels == page && !fax.is_damaged, "{name}");
        assert_eq!(fax.compression, Compression::Palette);
    }
}

#[test]
fn every_frame_and_page_is_given() {
    for name in ["frames.gif", "frames.png", "frames.webp", "frames.tif"] {
        assert!(whole(&media(name)).has_more_frames, "{name}");
        let frames = frames(&media(name)).unwrap();
        assert_eq!(frames.len(), 2, "{name}");
        assert_quarters(&frames[0], &UPRIGHT, name);
        assert_quarters(&frames[1], &[3, 2, 1, 0], name);
    }
    let with_thumbnail = tiff(
        &quarters(8, 8),
        &[&rgb_page(2, 2, &[(254, 1)]), &rgb_page(8, 8, &[(274, 3)])],
    );
    assert!(!whole(&with_thumbnail).has_more_frames);
    assert_quarters(&frames(&with_thumbnail).unwrap()[0], &[3, 2, 1, 0], "page");
    let sequence = [&media("p3.avif")[..], b"\0\0\0\x08moov"].concat();
    for sequence in [sequence, media("frames.jxl")] {
        assert!(whole(&sequence).has_more_frames && frames(&sequence).is_err());
    }
}

#[test]
fn a_heic_gives_its_thumbnail_only_for_a_glance_that_it_satisfies() {
    let bytes = media("thumbnail.heic");
    let glance = decode(&bytes, Want::Glance(320));
    assert!(glance.is_thumbnail);
    assert_eq!((glance.pixels.width(), glance.size()), (320, [640, 480]));
    assert_quarters(&glance.shown(64), &UPRIGHT, "thumbnail");
    for want in [Want::Glance(321), Want::AtLeast(100)] {
        assert_eq!(decode(&bytes, want).pixels.width(), 640);
    }
}

#[test]
fn the_container_turns_a_picture_and_names_its_gamut() {
    let turned = whole(&media("turned.avif"));
    assert_eq!(turned.size(), [48, 64]);
    assert_quarters(&turned.shown(64), &[3, 1, 2, 0], "turned");

    let wide = whole(&media("p3.avif"));
    let [red, green, ..] = middles(&wide.shown(64))[0];
    assert!(
        red > 212 && green < 20,
        "the red of Display P3 is purer: {red}, {green}"
    );
    let mut pixels = wide.pixels.into_rgb8();
    picture::to_srgb(&mut pixels, &wide.profile.unwrap());
    assert_eq!(pixels[(16, 12)][0], red);
}

#[test]
fn a_heic_of_ten_bits_is_not_turned_by_its_exif() {
    let mut image = heifer::Image::filled(64, 48, 10, [0; 4]);
    for (deep, pixel) in image
        .data
        .chunks_exact_mut(4)
        .zip(quarters(64, 48).pixels())
    {
        let [red, green, blue] = pixel.0.map(|level| u16::from(level) * 4);
        deep.copy_from_slice(&[red, green, blue, 1023]);
    }
    let metadata = heifer::Metadata {
        exif: Some(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".to_vec()),
        ..Default::default()
    };
    let bytes = heifer::encode_with_metadata(&image, &metadata, &EncodeOptions::default()).unwrap();
    assert_quarters(&whole(&bytes).shown(64), &UPRIGHT, "ten bits");
}

#[test]
fn a_raw_file_is_read_by_its_previews_and_is_never_a_tiff() {
    let [barred, small, large] =
        [(160, 160), (240, 160), (660, 440)].map(|(w, h)| jpeg(&quarters(w, h), 80));
    let data = [&barred[..], &small, &large].concat();
    let sensor = [(256, 3000), (257, 2010), (262, 32803)];
    let listed = tiff(
        &data,
        &[
            &[(274, 6), (513, 8), (514, barred.len())],
            &[(513, 8 + barred.len()), (514, small.len())],
            &[
                (259, 6),
                (273, 8 + barred.len() + small.len()),
                (279, large.len()),
            ],
            &sensor,
        ],
    );
    let tags = tiff(&[], &[&[(274, 6)]]);
    let boxed = [
        b"\0\0\0\x10ftypcrx \0\0\0\x01\0\0\0\0CMT1",
        &tags[..],
        &data,
    ]
    .concat();
    for (bytes, size) in [(listed, [2010, 3000]), (boxed, [440, 660])] {
        for (want, width) in [(Want::Glance(150), 240), (Want::Whole, 660)] {
            let raw = decode(&bytes, want);
            assert_eq!(
                (raw.format, raw.size(), raw.pixels.width()),
                (Format::Raw, size, width)
            );
            assert!(raw.is_thumbnail && !raw.is_damaged && !raw.has_more_frames);
            assert_quarters(&raw.shown(64), &[2, 0, 3, 1], "raw");
        }
    }
    let dng = tiff(&quarters(8, 8), &[&rgb_page(8, 8, &[(254, 1), (50706, 1)])]);
    assert_eq!(whole(&dng).format, Format::Raw);
    assert!(refusal(&World::new(), &tiff(&[], &[&sensor])).contains("no preview"));
}

#[test]
fn what_cannot_be_decoded_is_refused_with_its_cause() {
    let world = World::new();
    let mut huge_avif = media("p3.avif");
    let size = huge_avif
        .windows(4)
        .position(|name| name == b"ispe")
        .unwrap()
        + 8;
    huge_avif[size..size + 8].copy_from_slice(&[50_000_u32.to_be_bytes(); 2].concat());
    for (bytes, cause) in [
        (b"a letter".to_vec(), "no format"),
        (huge_avif, "too large"),
        (tiff(&[], &[&rgb_page(50_000, 50_000, &[])]), "too large"),
        (tiff(&[], &[&rgb_page(8, 8, &[(259, 34712)])]), "variety"),
        (media("thumbnail.heic")[..800].to_vec(), "cut short"),
        (media("lossy.jxl")[..300].to_vec(), "cut short"),
    ] {
        let refusal = refusal(&world, &bytes);
        assert!(refusal.contains(cause), "{refusal}, not {cause}");
    }
}

#[test]
fn a_decoder_that_fails_costs_only_its_file() {
    let mut world = World::new();
    for (program, cause) in [
        ("/bin/false", "gave up"),
        ("/bin/echo", "gave up"),
        ("/no/such/program", "could not be started"),
    ] {
        world.home.program = program.into();
        assert!(
            refusal(&world, &media("alpha.heic")).contains(cause),
            "{program}"
        );
        assert!(try_in(&world, &media("cmyk.jpg"), Want::Whole).is_ok());
    }
}

fn shell(script: &str, time_limit: Duration, control: &Control) -> Result<Finished, Unfinished> {
    let process = Process {
        program: Path::new("sh"),
        arguments: &["-c", script].map(OsString::from),
        input: None,
        time_limit,
        most_memory: Some(64 << 20),
        most_output: 1000,
        most_complaint: 2048,
    };
    process.run(control)
}

#[test]
fn a_process_is_held_to_its_limits() {
    let control = Control::default();
    let run = |script| shell(script, Duration::from_secs(600), &control);
    let finished = run("ulimit -d; ulimit -c; seq 9000 >&2; exit 3").unwrap();
    assert_eq!(
        (finished.status.code(), &finished.output[..]),
        (Some(3), &b"65536\n0\n"[..])
    );
    assert!(finished.complaint.ends_with("9000") && finished.complaint.len() <= 2048);
    assert!(matches!(run("exec yes"), Err(Unfinished::TooLarge)));
    for hanging in ["exec sleep 600", "exec sleep 600 >&- 2>&-"] {
        assert!(matches!(
            shell(hanging, Duration::ZERO, &control),
            Err(Unfinished::TooSlow)
        ));
    }
    control.stop();
    assert!(matches!(run("exec sleep 600"), Err(Unfinished::Stopped)));
}
