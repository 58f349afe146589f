//! Pictures as a medium.

mod blocks;
mod close_look;
mod damage;
mod difference;
mod fingerprint;
mod fit;
mod glance;
mod glimpse;
mod graphic;
pub mod holdings;
mod likeness;
mod lineage;
mod matching;
mod means;
mod planes;
mod relation;
mod series;
mod sketch_index;
mod twins;
mod view;
mod warp;

use std::io;

use super::medium::{Comparison, Family, Item, Medium, Recognition, Source, Strictness};
use super::version::{Facts, Holding, Merit, PhotoFacts};
use crate::content::notes::Notes;
use crate::content::picture::{self, Format, Want};
use crate::model::{Control, Detail, FileKind, Stopped};
use crate::plan::Chooser;
use crate::platform::Home;
use close_look::{CloseLook, Workbench};
use fingerprint::{Fingerprint, GLANCE_EDGE};
use glimpse::Glimpses;
use holdings::Holder;

/// Those of `rank` up to the resolution.
const TESTS_OF_PROVENANCE: usize = 6;

pub(super) struct Photos {
    home: Home,
    glimpses: Glimpses,
}

impl Photos {
    pub(super) fn new(home: &Home) -> Self {
        Self {
            home: home.clone(),
            glimpses: Glimpses::default(),
        }
    }
}

type Photo = Item<Fingerprint>;

impl Medium for Photos {
    type Fingerprint = Fingerprint;
    type Workbench = Workbench;

    const CACHE_NAME: &str = "picture";
    /// Release 0.1.0 stored fingerprints in the clear, with no version.
    const CACHE_VERSION: u8 = 4;
    /// Each may hold a picture of up to `picture::MEMORY_LIMIT`.
    const MOST_DECODERS: usize = 4;

    fn recognise(name: &[u8]) -> Recognition {
        if picture::is_decodable(name) {
            Recognition::Readable
        } else if FileKind::of(name) == FileKind::Photo {
            Recognition::Unsupported
        } else {
            Recognition::Other
        }
    }

    fn fingerprint(&self, source: &Source, control: &Control) -> io::Result<Fingerprint> {
        let file = source.file;
        let picture = picture::decode(file, Want::Glance(GLANCE_EDGE), &self.home, control)?;
        let fingerprint = Fingerprint::of(&picture, Notes::of(file));
        self.glimpses.offer(source.id, picture, &fingerprint);
        Ok(fingerprint)
    }

    fn rank(it: &Fingerprint) -> Vec<(Merit, i64)> {
        let marks = i64::from(it.notes.camera_marks());
        let additions = i64::from(it.notes.additions());
        let seconds =
            |taken: jiff::civil::DateTime| taken.duration_since(Default::default()).as_secs();
        vec![
            (Merit::Undamaged, (!it.is_damaged).into()),
            (Merit::FromCamera, marks),
            (Merit::FromCamera, it.is_cameras_own().into()),
            (Merit::Source, (!it.is_grey()).into()),
            (
                Merit::FromCamera,
                (marks > 0 && it.format == Format::Heic).into(),
            ),
            (Merit::HighestResolution, it.pixel_count() as i64),
            (Merit::LeastCompressed, -(16.0 * it.coarseness()) as i64),
            (Merit::MostMetadata, it.extras.len() as i64),
            // A caption that was added to a copy can be saved beside the camera's own file.
            (Merit::FromCamera, -additions * i64::from(marks > 0)),
            (
                Merit::MostMetadata,
                additions + i64::from(it.profile_sum.is_some()),
            ),
            (
                Merit::Oldest,
                it.notes.taken().map_or(i64::MIN, |taken| -seconds(taken)),
            ),
        ]
    }

    fn neighbours(all: &[&Fingerprint], control: &Control) -> Result<Vec<Vec<usize>>, Stopped> {
        twins::neighbours(all, control)
    }

    fn distance(first: &Fingerprint, second: &Fingerprint) -> Option<f32> {
        twins::distance(first, second)
    }

    fn compare(
        &self,
        pair: [&Photo; 2],
        workbench: &mut Workbench,
        control: &Control,
    ) -> io::Result<Comparison> {
        let home = &self.home;
        let glimpses = &self.glimpses;
        CloseLook {
            workbench,
            glimpses,
            home,
            control,
        }
        .compare(pair)
    }

    fn families(
        photos: &[&Photo],
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Family>, Stopped> {
        // An edit may be saved more finely than the camera did, but it is saved later.
        let mut order: Vec<usize> = (0..photos.len()).collect();
        let tier = |at: &usize| {
            let it = &photos[*at].fingerprint;
            (it.notes.camera_marks() > 0).then(|| Self::rank(it)[..TESTS_OF_PROVENANCE].to_vec())
        };
        for equals in order.chunk_by_mut(|a, b| tier(a).is_some() && tier(a) == tier(b)) {
            equals.sort_by_key(|&at| (photos[at].fingerprint.notes.taken(), photos[at].modified));
        }
        let fingerprints: Vec<_> = order.iter().map(|&at| &photos[at].fingerprint).collect();
        let mut families = matching::families(&fingerprints, strictness, control)?;
        for family in &mut families {
            family.first = order[family.first];
            for (at, _) in &mut family.relatives {
                *at = order[*at];
            }
            family
                .relatives
                .retain(|&(at, _)| !is_one_set([photos[family.first], photos[at]]));
        }
        Ok(families)
    }

    fn holdings(best: &Photo, lesser: &[&Photo], chooser: &Chooser) -> Vec<Holding> {
        let lesser: Vec<_> = lesser.iter().map(|photo| holder(photo, best)).collect();
        holdings::weigh(&holder(best, best), &lesser, chooser)
    }

    /// Blur shows from afar, and what is too fine for that makes the file smaller.
    fn sharpness(photo: &Photo) -> u64 {
        u64::from(photo.fingerprint.crispness) * photo.size
    }

    fn facts(fingerprint: &Fingerprint) -> Facts {
        let [width, height] = fingerprint.size;
        Facts::Photo(PhotoFacts {
            width,
            height,
            format: fingerprint.format,
            is_damaged: fingerprint.is_damaged,
            notes: fingerprint.notes.clone(),
        })
    }
}

fn holder<'a>(photo: &'a Photo, best: &Photo) -> Holder<'a> {
    let mut extras = photo.fingerprint.extras.clone();
    extras.retain(|&extra| !has_extra_of(best, photo, extra));
    Holder {
        file: photo.file,
        notes: &photo.fingerprint.notes,
        extras,
    }
}

/// Only transparency is compared. The camera's own file has the film and the maps that its copies
/// have, unless it is the smaller in one format, as it is once a part was cut out of it.
fn has_extra_of(best: &Photo, lesser: &Photo, extra: Detail) -> bool {
    /// What a program may add to a file's notes.
    const SLACK_BYTES: u64 = 16 << 10;
    let held = &best.fingerprint;
    let is_cut = held.format == lesser.fingerprint.format && best.size + SLACK_BYTES < lesser.size;
    held.extras.contains(&extra)
        && match extra {
            Detail::Transparency => true,
            Detail::Motion | Detail::MorePictures => held.is_cameras_own() && !is_cut,
            _ => false,
        }
}

/// A raw file and the picture that the camera made along with it.
fn is_one_set([first, second]: [&Photo; 2]) -> bool {
    let is_raw = |photo: &Photo| photo.fingerprint.format == Format::Raw;
    is_raw(first) != is_raw(second) && first.path.file_stem() == second.path.file_stem()
}
