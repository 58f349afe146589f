//! Finding look-alike photos among the files of a walk.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;

use super::{Fingerprint, Strictness};
use crate::content::picture;
use crate::error::Result;
use crate::model::{Control, FileId, FileKind, Findings, Problem, Stage, Time, Zone};
use crate::plan::Chooser;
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

impl Album {
    pub fn read(
        findings: &Findings,
        chooser: &Chooser,
        options: &ScanOptions,
        home: &Home,
        control: &Control,
    ) -> Result<Self> {
        let (tree, started) = (&*findings.tree, Time::now());
        let mut album = Self {
            problems: findings.problems.clone(),
            ..Self::default()
        };
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        for file in tree
            .file_ids()
            .filter(|&file| tree.zone(file) < Zone::AppData)
        {
            let name = tree.name_bytes(file);
            if picture::is_decodable(name) {
                files.extend(seen.insert(tree.file(file).identity).then_some(file));
            } else if FileKind::of(name) == FileKind::Photo {
                *album
                    .unsupported
                    .entry(FileKind::with_extension(name, str::to_owned))
                    .or_default() += 1;
            }
        }
        control.begin(
            Stage::Looking,
            files.len() as u64,
            files.iter().map(|&file| tree.file(file).size).sum(),
        );
        let cores = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MOST_DECODERS);
        let pool = scan::pool(&ScanOptions {
            threads: options.for_volume_of(tree).threads.or(Some(cores)),
            ..options.clone()
        })?;
        // The index only saves time, so it is no error if it fails.
        let mut index = options.use_index.then(|| Index::open(home).ok()).flatten();
        let mut volumes = BTreeMap::new();
        for batch in files.chunks(FILES_PER_SAVE) {
            let mut unknown = Vec::new();
            for &file in batch {
                match index
                    .as_ref()
                    .and_then(|index| index.fingerprint(&tree.path(file), tree.file(file).stamp()))
                {
                    Some(fingerprint) => album.photos.push(Photo { file, fingerprint }),
                    None => unknown.push(file),
                }
            }
            control.advance((batch.len() - unknown.len()) as u64, 0);
            unknown.sort_by_key(|&file| Reverse(tree.file(file).size));
            let results = Mutex::new(Vec::new());
            let decode = |&file: &FileId| {
                let result = platform::open_file(&tree.path(file))
                    .and_then(|opened| Fingerprint::of_file(&opened));
                results.lock().unwrap().push((file, result));
                control.advance(1, tree.file(file).size);
                control.check()
            };
            pool.install(|| scan::in_order(&unknown, decode))?;
            let known = album.photos.len();
            for (file, result) in results.into_inner().unwrap() {
                match result {
                    Ok(fingerprint) => album.photos.push(Photo { file, fingerprint }),
                    Err(error) => album.problems.push(Problem::new(tree.path(file), &error)),
                }
            }
            album.decoded += unknown.len();
            let settled = album.photos[known..].iter().filter(|photo| {
                let dir = tree.dir_of(photo.file);
                let volume = *volumes
                    .entry(tree.dir(dir).identity.device)
                    .or_insert_with(|| platform::volume(&tree.dir_path(dir)));
                scan::is_settled(tree.file(photo.file), volume, started)
            });
            let _ = index.as_mut().map(|index| {
                index.store_fingerprints(settled.map(|it| {
                    (
                        tree.path(it.file),
                        tree.file(it.file).stamp(),
                        &it.fingerprint,
                    )
                }))
            });
        }
        let _ = index.map(|index| {
            findings
                .roots
                .iter()
                .try_for_each(|&root| index.prune_fingerprints(&tree.dir_path(root)))
        });
        album.problems.sort();
        album
            .photos
            .sort_by_cached_key(|Photo { file, fingerprint }| {
                let (entry, name) = (tree.file(*file), tree.name_bytes(*file));
                let naturalness = (
                    chooser.folder_preference(tree.dir_of(*file)),
                    crate::plan::names::is_copy_name(name),
                    name,
                );
                (
                    Reverse(fingerprint.pixel_count()),
                    Reverse(entry.size),
                    naturalness,
                )
            });
        let mut distinct = HashSet::new();
        let is_first: Vec<bool> = album
            .photos
            .iter()
            .map(|photo| distinct.insert((tree.file(photo.file).size, &photo.fingerprint)))
            .collect();
        let mut is_first = is_first.into_iter();
        album.photos.retain(|_| is_first.next() == Some(true));
        Ok(album)
    }

    /// Decodes nothing. The groups with the most to get back come first.
    pub fn look_alikes(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<LookAlikes>> {
        let (tree, fingerprints) = (
            chooser.tree(),
            self.photos
                .iter()
                .map(|photo| &photo.fingerprint)
                .collect::<Vec<_>>(),
        );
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
        let mut groups: Vec<_> = super::group(&fingerprints, strictness, control)?
            .into_iter()
            .map(describe)
            .collect();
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
}
