//! What photos hold besides their pixels: reading it, weighing it, and saving it in a run.

mod reading;
mod saving;
mod weighing;

use std::fs::File;
use std::io::Cursor;
use std::sync::Arc;

use image::ImageFormat;
use twinfold::content::notes::Notes;
use twinfold::model::{Detail, FileId};
use twinfold::plan::{Chooser, NearCopy, Plan, Seen};
use twinfold::platform::Place;
use twinfold::similar::Holding;
use twinfold::similar::holdings::{self, Holder};

use crate::pictures::scene;
use crate::world::World;

/// 4 July 2019 at 10:30:15 UTC, when a camera in Paris showed `TAKEN`.
const INSTANT: i64 = 1_562_236_215;
const TAKEN: &str = r#"exif:DateTimeOriginal="2019-07-04T12:30:15""#;
const PARIS: &str = r#"exif:GPSLatitude="48,51.504N" exif:GPSLongitude="2,17.67E""#;

fn picture(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    scene(1, 48, 32).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg_with(segments: &[(u8, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![0xff, 0xd8];
    for (marker, body) in segments {
        bytes.extend([0xff, *marker]);
        bytes.extend((body.len() as u16 + 2).to_be_bytes());
        bytes.extend(*body);
    }
    bytes.extend(&picture(ImageFormat::Jpeg)[2..]);
    bytes
}

/// `properties` are attributes, or else elements.
fn xmp(properties: &str) -> String {
    let (attributes, elements) =
        properties.split_at(properties.find('<').unwrap_or(properties.len()));
    format!(
        r#"<x:xmpmeta xmlns:x="adobe:ns:meta/">
        <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
          xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:exif="http://ns.adobe.com/exif/1.0/"
          xmlns:tiff="http://ns.adobe.com/tiff/1.0/" xmlns:mm="http://ns.adobe.com/xap/1.0/mm/"
          xmlns:crs="http://ns.adobe.com/camera-raw-settings/1.0/" xmlns:own="urn:example:own"
          {attributes}>{elements}</rdf:Description></rdf:RDF></x:xmpmeta>"#
    )
}

fn caption(text: &str) -> String {
    format!(
        r#"<dc:description><rdf:Alt><rdf:li xml:lang="x-default">{text}</rdf:li></rdf:Alt></dc:description>"#
    )
}

fn keywords(words: &str) -> String {
    let items = words.replace(' ', "</rdf:li><rdf:li>");
    format!("<dc:subject><rdf:Bag><rdf:li>{items}</rdf:li></rdf:Bag></dc:subject>")
}

fn photo(properties: &str) -> Vec<u8> {
    let segment = format!("http://ns.adobe.com/xap/1.0/\0{}", xmp(properties));
    jpeg_with(&[(0xe1, segment.as_bytes())])
}

pub fn takeout(description: &str) -> String {
    let json = serde_json::json!({
        "title": "IMG_1.jpg",
        "description": description,
        "imageViews": "3",
        "creationTime": { "timestamp": "1600000000" },
        "photoTakenTime": { "timestamp": INSTANT.to_string() },
        "geoData": { "latitude": 48.85843, "longitude": 2.29447, "altitude": 35.5 },
        "geoDataExif": { "latitude": 0.0, "longitude": 0.0, "altitude": 0.0 },
    });
    json.to_string()
}

fn notes_of(world: &World, name: &str) -> Notes {
    Notes::of(&File::open(world.at(name)).unwrap())
}

/// Some versions, of which the first is the best.
struct Weighing {
    chooser: Chooser,
    files: Vec<FileId>,
    holdings: Vec<Holding>,
}

impl Weighing {
    fn new(world: &World, names: &[&str]) -> Self {
        Self::by(world.chooser(&world.scan()), world, names)
    }

    fn by(chooser: Chooser, world: &World, names: &[&str]) -> Self {
        let paths: Vec<_> = names.iter().map(|name| world.at(name)).collect();
        let files = chooser
            .tree()
            .find_files(paths.iter().map(|it| it.as_path()));
        let files: Vec<FileId> = files.into_iter().map(Option::unwrap).collect();
        let notes: Vec<Notes> = names.iter().map(|name| notes_of(world, name)).collect();
        let holders = files.iter().zip(&notes).map(|(&file, notes)| Holder {
            file,
            notes,
            extras: Vec::new(),
        });
        let holders: Vec<Holder> = holders.collect();
        let holdings = holdings::weigh(&holders[0], &holders[1..], &chooser);
        Self {
            chooser,
            files,
            holdings,
        }
    }

    /// For each lesser version, what only it has and whether it can go.
    fn verdicts(&self) -> Vec<(Vec<Detail>, bool)> {
        let verdict = |it: &Holding| (it.only_here.clone(), it.baggage.is_some());
        self.holdings.iter().map(verdict).collect()
    }

    fn copies(&self) -> Vec<NearCopy> {
        let seen = |file| {
            let path = self.chooser.tree().path(file);
            let stamp = Place::at(&path).unwrap().stat().unwrap().stamp();
            Seen { path, stamp }
        };
        let copy = |(&file, holding): (&FileId, &Holding)| NearCopy {
            last_look: None,
            file,
            stamp: seen(file).stamp,
            keepers: Arc::new([seen(self.files[0])]),
            baggage: holding.baggage.clone().unwrap(),
        };
        self.files[1..]
            .iter()
            .zip(&self.holdings)
            .map(copy)
            .collect()
    }

    fn plan(&self) -> Plan {
        Plan::for_near_copies(&self.chooser, &self.copies(), None)
    }
}

/// What it prints. Nothing, and the test counts as skipped, where it is not installed.
fn exiftool(world: &World, args: &[&str]) -> Option<String> {
    let mut command = std::process::Command::new("exiftool");
    let Ok(output) = command.current_dir(&world.home.folder).args(args).output() else {
        crate::world::skipped("exiftool is not installed");
        return None;
    };
    assert!(output.status.success(), "{output:?}");
    Some(String::from_utf8(output.stdout).unwrap())
}
