use image::ImageFormat;
use jiff::civil::date;

use super::*;

fn read(bytes: impl AsRef<[u8]>) -> Notes {
    let mut file = tempfile::tempfile().unwrap();
    std::io::Write::write_all(&mut file, bytes.as_ref()).unwrap();
    Notes::of(&file)
}

/// A big-endian directory of texts, which is `at` bytes from where its offsets count.
fn directory(at: usize, entries: &[(u16, &[u8])]) -> Vec<u8> {
    let mut table = (entries.len() as u16).to_be_bytes().to_vec();
    let mut values = Vec::new();
    for (tag, value) in entries {
        let value = [value, &[0; 5][..]].concat();
        table.extend(tag.to_be_bytes());
        table.extend([0, 2]);
        table.extend((value.len() as u32).to_be_bytes());
        table.extend(((at + 6 + 12 * entries.len() + values.len()) as u32).to_be_bytes());
        values.extend(value);
    }
    [table, vec![0; 4], values].concat()
}

fn tiff(entries: &[(u16, &[u8])]) -> Vec<u8> {
    [&b"MM\0*\0\0\0\x08"[..], &directory(8, entries)].concat()
}

fn with_exif(entries: &[(u16, &[u8])]) -> Notes {
    read(jpeg_with(&[(
        0xe1,
        &[&b"Exif\0\0"[..], &tiff(entries)].concat(),
    )]))
}

fn boxed(kind: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 8).to_be_bytes()[..], kind, &body].concat()
}

/// A HEIC, a JPEG XL, a CR3 and a raw file whose directory is far from its start.
fn other_containers() -> Vec<Vec<u8>> {
    let entries: &[(u16, &[u8])] = &[(0x110, b"EOS R6"), (0x9003, b"2019:07:04 12:30:15")];
    let exif = [&[0; 4][..], &tiff(entries)].concat();
    let packet = xmp(&caption("Anna"));
    let item = |id: u8, kind: &[u8]| boxed(b"infe", &[&[2, 0, 0, 0, 0, id, 0, 0], kind]);
    let place = |id: u8, start: usize, length: usize| {
        let numbers = [start, length].map(|it| (it as u32).to_be_bytes()).concat();
        [&[0, id, 0, 1, 0, 0, 0, 1][..], &numbers].concat()
    };
    let kinds = [item(1, b"Exif\0"), item(2, b"mime\0application/rdf+xml\0")].concat();
    let places = [place(1, 0, exif.len()), place(2, exif.len(), packet.len())].concat();
    let meta = [
        boxed(b"iinf", &[&[0, 0, 0, 0, 0, 2], &kinds]),
        boxed(b"iloc", &[&[1, 0, 0, 0, 0x44, 0, 0, 2], &places]),
        boxed(b"idat", &[&exif, packet.as_bytes()]),
    ];
    let heic = [
        boxed(b"ftyp", &[b"heic"]),
        boxed(b"meta", &[&[0; 4], &meta.concat()]),
    ];
    // Brotli's header for a block that is stored as it is.
    let stored = ((packet.len() as u32 - 1) << 4 | 1 << 20).to_le_bytes();
    let jxl = [
        boxed(b"JXL ", &[b"\r\n\x87\n"]),
        boxed(b"Exif", &[&exif]),
        boxed(b"brob", &[b"xml ", &stored[..3], packet.as_bytes(), &[3]]),
    ];
    let canon = 0x85c0b687_820f_11e0_8111_f4ce462b6a48_u128.to_be_bytes();
    let adobe = 0xbe7acfcb_97a9_42e8_9c71_999491e3afac_u128.to_be_bytes();
    let cr3 = [
        boxed(b"ftyp", &[b"crx "]),
        boxed(
            b"moov",
            &[&boxed(
                b"uuid",
                &[&canon, &boxed(b"CMT1", &[&tiff(entries)])],
            )],
        ),
        boxed(b"uuid", &[&adobe, packet.as_bytes()]),
    ];
    let mut raw = b"MMOR\0\x20\0\0".to_vec();
    raw.resize(2 << 20, 0);
    raw.extend(directory(
        2 << 20,
        &[entries[0], entries[1], (0x2bc, packet.as_bytes())],
    ));
    vec![heic.concat(), jxl.concat(), cr3.concat(), raw]
}

#[test]
fn boxes_and_raw_files_are_read() {
    for bytes in other_containers() {
        let notes = read(&bytes);
        assert_eq!(
            (
                notes.caption.as_deref(),
                notes.camera.as_deref(),
                notes.taken()
            ),
            (
                Some("Anna"),
                Some("EOS R6"),
                Some(date(2019, 7, 4).at(12, 30, 15, 0))
            ),
            "{:?}",
            &bytes[..12]
        );
    }
}

#[test]
fn what_another_program_wrote_is_read_from_every_block() {
    let world = World::new();
    let shot = [
        "-n",
        "-GPSLatitude=33.5",
        "-GPSLatitudeRef=S",
        "-GPSLongitude=70.25",
        "-GPSLongitudeRef=W",
    ];
    let cases: [(&str, &[&str]); 5] = [
        (
            "jpg png webp tiff",
            &[
                "-EXIF:ImageDescription=Zoë & Al",
                "-EXIF:DateTimeOriginal=2019:07:04 12:30:15",
            ],
        ),
        (
            "jpg png webp tiff gif",
            &[
                "-XMP:Title=Zoë & Al",
                "-XMP:DateCreated=2019:07:04 12:30:15+02:00",
            ],
        ),
        (
            "jpg png tiff",
            &[
                "-IPTC:Caption-Abstract=Zoë & Al",
                "-IPTC:DateCreated=2019:07:04",
                "-IPTC:TimeCreated=12:30:15+02:00",
            ],
        ),
        (
            "jpg png gif",
            &[
                "-Comment=Zoë & Al",
                "-XMP:DateTimeOriginal=2019:07:04 12:30:15",
            ],
        ),
        (
            "jpg",
            &[
                "-XPTitle=Zoë & Al",
                "-UserComment=Zoë & Al",
                "-EXIF:CreateDate=2019:07:04 12:30:15",
            ],
        ),
    ];
    for (at, (endings, tags)) in cases.into_iter().enumerate() {
        let names: Vec<String> = endings.split(' ').map(|it| format!("{at}.{it}")).collect();
        let mut args = [
            tags,
            &["-XMP:Rating=4"],
            if at == 0 { &shot[..] } else { &[] },
        ]
        .concat();
        for name in &names {
            world.put(name, picture(ImageFormat::from_path(name).unwrap()));
            assert_eq!(notes_of(&world, name), Notes::default(), "{name}");
            args.push(name);
        }
        if exiftool(&world, &args).is_none() {
            return;
        }
        for name in &names {
            let notes = notes_of(&world, name);
            assert_eq!(
                (
                    notes.caption.as_deref(),
                    notes.taken(),
                    notes.rating,
                    notes.additions()
                ),
                (
                    Some("Zoë & Al"),
                    Some(date(2019, 7, 4).at(12, 30, 15, 0)),
                    Some(4),
                    2
                ),
                "{name}"
            );
            assert_eq!(
                notes.place(),
                (at == 0).then_some([-33.5, -70.25]),
                "{name}"
            );
            assert_eq!(
                postcard::from_bytes(&postcard::to_stdvec(&notes).unwrap()),
                Ok(notes)
            );
        }
    }
}

#[test]
fn xmp_that_spans_segments_is_joined() {
    let packet = xmp(&caption("Anna"));
    let piece = |start: usize, end: usize| {
        let header = [&b"http://ns.adobe.com/xmp/extension/\0"[..], &[b'0'; 36]].concat();
        [
            &header[..],
            &(start as u32).to_be_bytes(),
            &packet.as_bytes()[start..end],
        ]
        .concat()
    };
    let notes = read(jpeg_with(&[
        (0xe1, &piece(99, packet.len())),
        (0xe1, &piece(0, 99)),
    ]));
    assert_eq!(notes.caption.as_deref(), Some("Anna"));
}

#[test]
fn boilerplate_is_no_caption() {
    let caption_of = |text: &str| {
        with_exif(&[
            (0x10e, text.as_bytes()),
            (0x10f, b"SONY"),
            (0x110, b"DSC-W5"),
        ])
        .caption
    };
    for text in [
        "      ",
        "SONY DSC",
        "OLYMPUS DIGITAL CAMERA",
        "default",
        "Created with GIMP",
        "File written by Adobe Photoshop 5.0",
        "CREATOR: gd-jpeg v1.0 (using IJG JPEG v62), quality = 90",
        "Lavc58.54.100",
        r"DCIM\100GOPRO\GOPR1785.",
        "filter: 0; filterMask: 0; sharpness: 0.5; scene: auto",
    ] {
        assert_eq!(caption_of(text), None, "{text}");
    }
    for text in [
        "Made with love",
        "Created by Anna",
        "Sony's birthday",
        "1987",
        "🎂",
        "海",
    ] {
        assert_eq!(caption_of(text).as_deref(), Some(text));
    }
    let nothing =
        r#"xmp:Rating="0" exif:GPSLatitude="0,0N" exif:GPSLongitude="0,0E" mm:DocumentID="1""#;
    assert_eq!(read(photo(nothing)), Notes::default());
}

#[test]
fn an_editor_is_told_from_firmware_and_its_date_from_the_cameras() {
    for (software, is_editor) in [
        ("Ver.1.00", false),
        ("16.3.1", false),
        ("G991BXXU5CVLL", false),
        ("Digital Camera FinePix S5000 Ver1.00", false),
        ("GIMP 2.10.30", true),
        ("Adobe Photoshop Camera Raw 9.1", true),
    ] {
        let notes = with_exif(&[
            (0x110, b"FinePix S5000"),
            (0x131, software.as_bytes()),
            (0x132, b"2021:01:02 03:04:05"),
        ]);
        assert_eq!(
            (notes.names_an_editor(), notes.taken().is_none()),
            (is_editor, is_editor),
            "{software}"
        );
    }
}

#[test]
fn shots_are_told_apart_by_their_moments_and_identifiers() {
    let at = |time: &str| {
        read(photo(&format!(
            r#"exif:DateTimeOriginal="2019-07-04T{time}""#
        )))
    };
    for (one, two, is_other) in [
        ("12:30:15.10", "12:30:15.35", true),
        ("12:30:15", "12:30:16", true),
        ("12:30:15.350", "12:30:15.35", false),
        ("12:30:15.35", "12:30:15", false),
        ("12:30:15+02:00", "10:30:15Z", false),
    ] {
        assert_eq!(
            at(one).is_other_moment_than(&at(two)),
            is_other,
            "{one} {two}"
        );
    }
    assert!(!at("12:30:15").is_other_moment_than(&Notes::default()));
    let frame =
        |fraction: &[u8]| with_exif(&[(0x9003, b"2019:07:04 12:30:15"), (0x9291, fraction)]);
    assert!(frame(b"045").is_other_moment_than(&frame(b"145")));
    let live = |id: &[u8]| {
        let note = [&b"Apple iOS\0\0\x01MM"[..], &directory(14, &[(0x11, id)])].concat();
        with_exif(&[(0x927c, &note)])
    };
    assert!(live(b"A1").is_other_moment_than(&live(b"B2")));
    assert!(!live(b"A1").is_other_moment_than(&live(b"A1")));
}

#[test]
fn damaged_files_give_what_is_left_of_their_notes() {
    let mut random = fastrand::Rng::with_seed(7);
    let exif = tiff(&[
        (0x10e, b"Anna"),
        (0x9003, b"2019:07:04 12:30:15"),
        (0x9286, b"UNICODE\0\0A"),
    ]);
    let mut samples = other_containers();
    samples.pop();
    samples.extend([photo(&caption("Anna")), exif, picture(ImageFormat::Gif)]);
    for sample in samples {
        let mut survivors = 0;
        for _ in 0..150 {
            let mut bytes = sample.clone();
            let at = random.usize(..bytes.len().min(300));
            bytes[at] = [0, 1, 0xff, random.u8(..)][random.usize(..4)];
            survivors += usize::from(read(&bytes).caption == read(&sample).caption);
        }
        assert!(survivors > 30, "{survivors} of {:?}", &sample[..12]);
    }
}
