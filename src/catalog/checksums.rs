//! A listing of every file with its checksums.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use foldhash::HashMap;

use crate::content::checksums::{self, Checksum};
use crate::error::Result;
use crate::model::{Control, Identity, Kind, Problem, ScanNote, Stage};
use crate::platform::{self, Home, Place};
use crate::scan::sameness::PlainDevices;
use crate::scan::{self, Purpose, ScanOptions};

pub struct SummedFile {
    pub path: PathBuf,
    /// A symlink stands here with its target's size and checksums.
    pub is_link: bool,
    pub size: u64,
    /// In the order that was asked for.
    pub checksums: Vec<Box<[u8]>>,
    /// How many listed files have this content, itself included.
    pub same_content: usize,
}

pub struct ChecksumList {
    pub kinds: Vec<Checksum>,
    /// In path order.
    pub files: Vec<SummedFile>,
    pub problems: Vec<Problem>,
    pub notes: Vec<ScanNote>,
}

/// One physical file, however many names and links lead to it.
struct Source {
    path: PathBuf,
    size: u64,
    checksums: OnceLock<io::Result<Vec<Box<[u8]>>>>,
}

/// What the names of one physical file have in common.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Key {
    Identity(Identity),
    /// For a link's target off plain volumes, whose numbers no walk has vouched for.
    RealPath(PathBuf),
}

fn target(link: &Path, plain: &mut PlainDevices) -> Option<(PathBuf, Key, u64)> {
    let real = platform::real_path(link).ok()?;
    let stat = Place::at(&real)
        .and_then(|place| place.stat())
        .ok()
        .filter(|it| it.kind == Kind::File && !it.placeholder)?;
    let key = if plain.has(stat.identity.device, real.parent()?) {
        Key::Identity(stat.identity)
    } else {
        Key::RealPath(real.clone())
    };
    Some((real, key, stat.size))
}

pub fn list(
    options: ScanOptions,
    kinds: &[Checksum],
    home: &Home,
    control: &Control,
) -> Result<ChecksumList> {
    let options = ScanOptions {
        purpose: Purpose::Inventory(PathBuf::new()),
        ..options
    };
    let findings = scan::list(&options, home, control)?;
    let tree = &findings.tree;
    let mut sources = HashMap::<Key, Source>::default();
    let mut names = Vec::with_capacity(tree.file_count());
    let files = tree.file_ids().map(|file| {
        (
            tree.path(file),
            None,
            Key::Identity(tree.file(file).identity),
            tree.file(file).size,
        )
    });
    let links = tree
        .unscanned
        .iter()
        .filter(|entry| entry.kind == Kind::Symlink);
    let mut plain = PlainDevices::default();
    let links = links.filter_map(|link| {
        target(&link.path, &mut plain)
            .map(|(real, key, size)| (link.path.clone(), Some(real), key, size))
    });
    for (path, real, key, size) in files
        .chain(links)
        .filter(|(.., size)| (options.min_size..=options.max_size).contains(size))
    {
        names.push((path.clone(), real.is_some(), key.clone()));
        sources.entry(key).or_insert(Source {
            path: real.unwrap_or(path),
            size,
            checksums: OnceLock::new(),
        });
    }

    names.sort_by(|a, b| a.0.as_os_str().cmp(b.0.as_os_str()));

    // Equal MD5s do not make equal files, so a sound checksum is taken too if none was asked for.
    let mut computed = kinds.to_vec();
    computed.extend((!kinds.iter().any(|kind| kind.is_sound())).then_some(Checksum::Blake3));
    let sound = computed
        .iter()
        .position(|kind| kind.is_sound())
        .unwrap_or_default();
    // Large files go first, so that none is left to one core at the end; the rest go in disk order.
    let mut queue: Vec<_> = sources.iter().collect();
    queue.sort_unstable_by_key(|(key, source)| (Reverse(source.size >> 24), *key));
    control.begin(
        Stage::Hashing,
        queue.len() as u64,
        queue.iter().map(|(_, source)| source.size).sum(),
    );
    let read = |(_, source): &(&Key, &Source)| {
        source.checksums.get_or_init(|| {
            checksums::compute(
                &platform::open_file(&source.path)?,
                source.size,
                &computed,
                control,
            )
        });
        control.advance(1, 0);
        control.check()
    };
    scan::pool(&options.for_volume_of(tree))?.install(|| scan::in_order(&queue, read))?;

    let result = |key: &Key| sources[key].checksums.get().expect("every source was read");
    let mut counts = HashMap::<&[u8], usize>::default();
    names
        .iter()
        .filter_map(|(.., key)| result(key).as_ref().ok())
        .for_each(|it| *counts.entry(&it[sound]).or_default() += 1);

    let mut listing = ChecksumList {
        kinds: kinds.to_vec(),
        files: Vec::new(),
        problems: findings.problems.clone(),
        notes: findings.notes.clone(),
    };
    for (path, is_link, key) in &names {
        match result(key) {
            Err(error) => listing.problems.push(Problem::new(path, error)),
            Ok(all) => listing.files.push(SummedFile {
                path: path.clone(),
                is_link: *is_link,
                size: sources[key].size,
                checksums: all[..kinds.len()].to_vec(),
                same_content: counts[&*all[sound]],
            }),
        }
    }
    Ok(listing)
}
