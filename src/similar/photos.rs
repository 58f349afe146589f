//! Finding look-alike photos among the files of a walk.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, Seek};
use std::sync::Mutex;

use serde_bytes::ByteBuf;

use super::sealed::Key;
use super::{Fingerprint, Strictness};
use crate::content::picture;
use crate::error::Result;
use crate::judge::Need;
use crate::model::{Control, FileId, FileKind, Findings, Problem, Stage, Time, Tree};
use crate::plan::{Chooser, lasting};
use crate::platform::{self, Home};
use crate::scan::{self, ScanOptions};
use crate::store::index::Index;

/// Each may hold a picture of up to `picture::MEMORY_LIMIT`.
const MOST_DECODERS: usize = 4;
const FILES_PER_SAVE: usize = 256;

pub struct Photo {
    pub file: FileId,
    pub fingerprint: Fingerprint,
}

#[derive(Default)]
pub struct Album {
    /// The best first. Of exact copies there is only one, as those are dealt with elsewhere.
    pub photos: Vec<Photo>,
    /// How many there are of each format that cannot be read, such as HEIC and raw.
    pub unsupported: BTreeMap<String, u64>,
    pub problems: Vec<Problem>,
    pub decoded: usize,
}

#[derive(Clone, Debug)]
pub struct Version {
    pub file: FileId,
    pub size: [u32; 2],
}

/// Versions of one picture, each of which resembles the first.
#[derive(Clone, Debug)]
pub struct LookAlikes {
    pub versions: Vec<Version>,
    /// Why the first is the best.
    pub reason: &'static str,
}

struct Look {
    fingerprint: Fingerprint,
    /// Its form for the index, unless it came from there.
    sealed: Option<Vec<u8>>,
}

fn look_at_all(
    files: &[FileId],
    tree: &Tree,
    index: Option<&Index>,
    pool: &rayon::ThreadPool,
    control: &Control,
) -> Result<Vec<(FileId, io::Result<Look>)>> {
    let mut queue = Vec::new();
    for &file in files {
        let stamp = tree.file(file).stamp();
        let stored: Option<ByteBuf> =
            index.and_then(|index| index.fingerprint(&tree.path(file), stamp));
        queue.push((file, stored));
    }
    // The largest are decoded first, so that none is left to one core at the end.
    queue.sort_by_key(|(file, stored)| Reverse(stored.is_none().then(|| tree.file(*file).size)));
    let looks = Mutex::new(Vec::new());
    pool.install(|| {
        scan::in_order(&queue, |(file, stored)| {
            let look = look_at(*file, stored.as_ref(), tree, control);
            looks.lock().unwrap().push((*file, look));
            control.advance(1, tree.file(*file).size);
            control.check()
        })
    })?;
    Ok(looks.into_inner().unwrap())
}

fn look_at(
    file: FileId,
    stored: Option<&ByteBuf>,
    tree: &Tree,
    control: &Control,
) -> io::Result<Look> {
    let mut opened = platform::open_file(&tree.path(file))?;
    let key = Key::of_file(&opened, tree.file(file).size, control)?;
    if let Some(fingerprint) = stored.and_then(|stored| key.open(stored)) {
        return Ok(Look {
            fingerprint,
            sealed: None,
        });
    }
    // On Windows, reading at an offset moves the file's position.
    opened.rewind()?;
    let fingerprint = Fingerprint::of_file(&opened)?;
    let sealed = Some(key.seal(&fingerprint));
    Ok(Look {
        fingerprint,
        sealed,
    })
}

impl Album {
    pub fn read(
        findings: &Findings,
        chooser: &Chooser,
        options: &ScanOptions,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let tree = &*findings.tree;
        let mut album = Self {
            problems: findings.problems.clone(),
            ..Self::default()
        };
        let files = album.readable_files(chooser);
        let bytes = files.iter().map(|&file| tree.file(file).size).sum();
        control.begin(Stage::Looking, files.len() as u64, bytes);
        let cores = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MOST_DECODERS);
        let pool = scan::pool(&ScanOptions {
            threads: options.for_volume_of(tree).threads.or(Some(cores)),
            ..options.clone()
        })?;
        // The index only saves time, so it is no error if it fails.
        let mut index = options.use_index.then(|| Index::open(home).ok()).flatten();
        if let Some(index) = &index {
            // Anywhere else, a picture that is not there may be on a drive that is unplugged.
            let outside = options
                .roots
                .iter()
                .filter(|root| !root.starts_with(&home.folder));
            for folder in outside.chain([&home.folder]) {
                let _ = index.prune_fingerprints(folder);
            }
        }
        let volumes = scan::volumes(tree, options);
        let started = Time::now();
        for batch in files.chunks(FILES_PER_SAVE) {
            let mut rows = Vec::new();
            for (file, look) in look_at_all(batch, tree, index.as_ref(), &pool, control)? {
                let Some(sealed) = album.add(file, look, tree) else {
                    continue;
                };
                let entry = tree.file(file);
                let volume = volumes[&tree.dir(tree.dir_of(file)).identity.device];
                if scan::is_settled(entry, volume, started) {
                    rows.push((tree.path(file), entry.stamp(), ByteBuf::from(sealed)));
                }
            }
            if let Some(index) = &mut index {
                let _ = index.store_fingerprints(rows.into_iter());
            }
        }
        album.problems.sort();
        album.put_best_first(chooser);
        Ok(album)
    }

    /// One name for each picture that can be decoded. The others are counted.
    fn readable_files(&mut self, chooser: &Chooser) -> Vec<FileId> {
        let tree = chooser.tree();
        let mut files = Vec::new();
        let mut seen = HashSet::new();
        for file in tree.file_ids() {
            let name = tree.name_bytes(file);
            if !lasting::lasts(chooser, file) && !is_offered(chooser, file) {
                continue;
            }
            if picture::is_decodable(name) {
                if seen.insert(tree.file(file).identity) {
                    files.push(file);
                }
            } else if FileKind::of(name) == FileKind::Photo {
                let format = FileKind::with_extension(name, str::to_owned);
                *self.unsupported.entry(format).or_default() += 1;
            }
        }
        files
    }

    /// Gives what the index should learn.
    fn add(&mut self, file: FileId, look: io::Result<Look>, tree: &Tree) -> Option<Vec<u8>> {
        if !matches!(look, Ok(Look { sealed: None, .. })) {
            self.decoded += 1;
        }
        match look {
            Ok(Look {
                fingerprint,
                sealed,
            }) => {
                self.photos.push(Photo { file, fingerprint });
                sealed
            }
            Err(error) => {
                self.problems.push(Problem::new(tree.path(file), &error));
                None
            }
        }
    }

    /// Of exact copies, only the best stays.
    fn put_best_first(&mut self, chooser: &Chooser) {
        let tree = chooser.tree();
        self.photos.sort_by_cached_key(|photo| {
            let name = tree.name_bytes(photo.file);
            let naturalness = (
                !lasting::lasts(chooser, photo.file),
                chooser.folder_preference(tree.dir_of(photo.file)),
                crate::judge::names::is_copy_name(name),
                name,
            );
            (
                Reverse(photo.fingerprint.pixel_count()),
                Reverse(tree.file(photo.file).size),
                naturalness,
            )
        });
        let mut distinct = HashSet::new();
        let is_first: Vec<bool> = self
            .photos
            .iter()
            .map(|photo| distinct.insert((tree.file(photo.file).size, &photo.fingerprint)))
            .collect();
        let mut is_first = is_first.into_iter();
        self.photos.retain(|_| is_first.next() == Some(true));
    }

    /// Decodes nothing. The groups with the most to get back come first.
    pub fn look_alikes(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<LookAlikes>> {
        let tree = chooser.tree();
        let describe = |members: Vec<usize>| {
            let [best, next] = [0, 1].map(|place| &self.photos[members[place]]);
            let reason = match () {
                () if best.fingerprint.pixel_count() > next.fingerprint.pixel_count() => {
                    "highest resolution"
                }
                () if tree.file(best.file).size > tree.file(next.file).size => "least compressed",
                () => "in the more natural place",
            };
            let version = |&at: &usize| Version {
                file: self.photos[at].file,
                size: self.photos[at].fingerprint.size,
            };
            LookAlikes {
                versions: members.iter().map(version).collect(),
                reason,
            }
        };
        let mut groups = Vec::new();
        for mut members in self.led_by_lasting_versions(chooser, strictness, control)? {
            let best = members[0];
            members.retain(|&at| at == best || is_offered(chooser, self.photos[at].file));
            if members.len() > 1 {
                groups.push(describe(members));
            }
        }
        groups.sort_by_cached_key(|group| {
            Reverse(
                group.versions[1..]
                    .iter()
                    .map(|it| tree.file(it.file).size)
                    .sum::<u64>(),
            )
        });
        Ok(groups)
    }

    /// A version that does not last is no reason to give up another, nor is it given up for a worse one.
    fn led_by_lasting_versions(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Vec<usize>>> {
        let lasts = |at: usize| lasting::lasts(chooser, self.photos[at].file);
        let all: Vec<usize> = (0..self.photos.len()).collect();
        let (mut groups, unsure): (Vec<_>, Vec<_>) = self
            .group(&all, strictness, control)?
            .into_iter()
            .partition(|members| lasts(members[0]));
        let mut rest: Vec<usize> = unsure
            .into_iter()
            .flatten()
            .filter(|&at| lasts(at))
            .collect();
        if rest.len() > 1 {
            rest.sort_unstable();
            groups.extend(self.group(&rest, strictness, control)?);
        }
        Ok(groups)
    }

    /// Photos are given by their places in the album.
    fn group(
        &self,
        photos: &[usize],
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Vec<usize>>> {
        let fingerprints: Vec<_> = photos
            .iter()
            .map(|&at| &self.photos[at].fingerprint)
            .collect();
        let mut groups = super::group(&fingerprints, strictness, control)?;
        for member in groups.iter_mut().flatten() {
            *member = photos[*member];
        }
        Ok(groups)
    }
}

/// Whether a photo is shown as a lesser version. One with companions, or in a place that the user
/// named, is shown although no suggestion ticks it.
fn is_offered(chooser: &Chooser, file: FileId) -> bool {
    match chooser.judge().need(file) {
        None | Some(Need::Companions) => true,
        Some(Need::PartOf(_, start)) => chooser
            .root_of(file)
            .is_some_and(|named| chooser.tree().contains(start, named)),
        Some(_) => false,
    }
}
