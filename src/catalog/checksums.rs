//! A listing of every file with its checksums.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use foldhash::HashMap;

use crate::content::checksums::{self, Checksum};
use crate::error::Result;
use crate::model::{Control, Identity, Kind, Problem, Stage};
use crate::platform::{self, Home, Place};
use crate::scan::{self, Purpose, ScanOptions};

pub struct Listed {
    pub path: PathBuf,
    /// A symlink stands here with its target's size and checksums.
    pub is_link: bool,
    pub size: u64,
    /// In the order that was asked for.
    pub checksums: Vec<Box<[u8]>>,
    /// How many listed files have this content, itself included.
    pub same_content: usize,
}

pub struct Listing {
    pub kinds: Vec<Checksum>,
    /// In path order.
    pub files: Vec<Listed>,
    pub problems: Vec<Problem>,
}

/// One physical file, however many names and links lead to it.
struct Source {
    path: PathBuf,
    size: u64,
    checksums: OnceLock<io::Result<Vec<Box<[u8]>>>>,
}

fn target(link: &Path) -> Option<(PathBuf, Identity, u64)> {
    let real = platform::real_path(link).ok()?;
    let stat = Place::at(&real)
        .and_then(|place| place.stat())
        .ok()
        .filter(|it| it.kind == Kind::File && !it.placeholder)?;
    Some((real, stat.identity, stat.size))
}

pub fn list(
    options: ScanOptions,
    kinds: &[Checksum],
    home: &Home,
    control: &Control,
) -> Result<Listing> {
    let options = ScanOptions {
        purpose: Purpose::Inventory(PathBuf::new()),
        ..options
    };
    let findings = scan::list(&options, home, control)?;
    let tree = &findings.tree;
    let mut sources = HashMap::<Identity, Source>::default();
    let mut names = Vec::with_capacity(tree.file_count());
    let files = tree.file_ids().map(|file| {
        (
            tree.path(file),
            None,
            tree.file(file).identity,
            tree.file(file).size,
        )
    });
    let links = tree
        .oddities
        .iter()
        .filter(|oddity| oddity.kind == Kind::Symlink);
    let links = links.filter_map(|link| {
        target(&link.path)
            .map(|(real, identity, size)| (link.path.clone(), Some(real), identity, size))
    });
    for (path, real, identity, size) in files
        .chain(links)
        .filter(|(.., size)| (options.min_size..=options.max_size).contains(size))
    {
        names.push((path.clone(), real.is_some(), identity));
        sources.entry(identity).or_insert(Source {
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
    queue.sort_unstable_by_key(|(identity, source)| (Reverse(source.size >> 24), **identity));
    control.begin(
        Stage::Hashing,
        queue.len() as u64,
        queue.iter().map(|(_, source)| source.size).sum(),
    );
    let read = |(_, source): &(&Identity, &Source)| {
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

    let result = |identity| {
        sources[identity]
            .checksums
            .get()
            .expect("every source was read")
    };
    let mut counts = HashMap::<&[u8], usize>::default();
    names
        .iter()
        .filter_map(|(.., identity)| result(identity).as_ref().ok())
        .for_each(|it| *counts.entry(&it[sound]).or_default() += 1);

    let mut listing = Listing {
        kinds: kinds.to_vec(),
        files: Vec::new(),
        problems: findings.problems.clone(),
    };
    for (path, is_link, identity) in &names {
        match result(identity) {
            Err(error) => listing.problems.push(Problem::new(path, error)),
            Ok(all) => listing.files.push(Listed {
                path: path.clone(),
                is_link: *is_link,
                size: sources[identity].size,
                checksums: all[..kinds.len()].to_vec(),
                same_content: counts[&*all[sound]],
            }),
        }
    }
    Ok(listing)
}
