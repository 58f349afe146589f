//! A listing of every file with its checksums.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use foldhash::HashMap;

use crate::content::checksums::{self, Checksum};
use crate::error::Result;
use crate::model::{Control, FileId, Identity, Kind, Problem, ScanNote, Stage, Tree};
use crate::platform::{self, Home, Place};
use crate::scan::sameness::PlainDevices;
use crate::scan::{self, Purpose, ScanOptions};

/// One line of the list.
pub(crate) struct SummedFile {
    pub path: PathBuf,
    /// A symlink stands here with its target's size and checksums.
    pub is_link: bool,
    pub size: u64,
    /// In the order that was asked for.
    pub checksums: Vec<Box<[u8]>>,
    /// How many listed files have this content, itself included.
    pub same_content: usize,
}

pub(crate) struct ChecksumList {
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

/// One line to be: a file, or a symlink to one.
struct Name {
    path: PathBuf,
    /// Where it leads, if it is a symlink.
    target: Option<PathBuf>,
    key: Key,
    size: u64,
}

impl Name {
    fn of_file(tree: &Tree, file: FileId) -> Self {
        let entry = tree.file(file);
        Self {
            path: tree.path(file),
            target: None,
            key: Key::Identity(tree.identity(file)),
            size: entry.size,
        }
    }

    /// Nothing unless it leads to a regular file that is on the disk.
    fn of_link(link: &Path, plain: &mut PlainDevices) -> Option<Self> {
        let real = platform::real_path(link).ok()?;
        let stat = Place::at(&real).and_then(|place| place.stat()).ok()?;
        if stat.kind != Kind::File || stat.placeholder {
            return None;
        }
        let key = if plain.has(stat.identity.device, real.parent()?) {
            Key::Identity(stat.identity)
        } else {
            Key::RealPath(real.clone())
        };
        Some(Self {
            path: link.to_owned(),
            target: Some(real),
            key,
            size: stat.size,
        })
    }
}

/// Reads each physical file below the roots once, for all `kinds`.
pub(crate) fn list(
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
    let mut names = names(&findings.tree, &options);
    let mut sources = HashMap::<Key, Source>::default();
    for name in &names {
        sources.entry(name.key.clone()).or_insert_with(|| Source {
            path: name.target.as_ref().unwrap_or(&name.path).clone(),
            size: name.size,
            checksums: OnceLock::new(),
        });
    }
    names.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));

    // Equal MD5s do not make equal files, so a sound checksum is taken too if none was asked for.
    let mut computed = kinds.to_vec();
    let sound = kinds
        .iter()
        .position(|it| it.is_sound())
        .unwrap_or(kinds.len());
    if sound == kinds.len() {
        computed.push(Checksum::Blake3);
    }
    read_all(
        &sources,
        &computed,
        &options.for_volume_of(&findings.tree),
        control,
    )?;

    let result = |key: &Key| sources[key].checksums.get().expect("every source was read");
    let mut counts = HashMap::<&[u8], usize>::default();
    for name in &names {
        if let Ok(all) = result(&name.key) {
            *counts.entry(&all[sound]).or_default() += 1;
        }
    }
    let mut list = ChecksumList {
        kinds: kinds.to_vec(),
        files: Vec::new(),
        problems: findings.problems,
        notes: findings.notes,
    };
    for name in names {
        match result(&name.key) {
            Err(error) => list.problems.push(Problem::new(name.path, error)),
            Ok(all) => list.files.push(SummedFile {
                path: name.path,
                is_link: name.target.is_some(),
                size: sources[&name.key].size,
                checksums: all[..kinds.len()].to_vec(),
                same_content: counts[&*all[sound]],
            }),
        }
    }
    Ok(list)
}

fn names(tree: &Tree, options: &ScanOptions) -> Vec<Name> {
    let mut names: Vec<Name> = tree
        .file_ids()
        .map(|file| Name::of_file(tree, file))
        .collect();
    let mut plain = PlainDevices::default();
    for entry in &tree.unscanned {
        if entry.kind == Kind::Symlink {
            names.extend(Name::of_link(&entry.path, &mut plain));
        }
    }
    names.retain(|name| (options.min_size..=options.max_size).contains(&name.size));
    names
}

fn read_all(
    sources: &HashMap<Key, Source>,
    kinds: &[Checksum],
    options: &ScanOptions,
    control: &Control,
) -> Result<()> {
    // Large files go first, so that none is left to one core at the end; the rest go in disk order.
    let mut queue: Vec<_> = sources.iter().collect();
    queue.sort_unstable_by_key(|(key, source)| (Reverse(source.size >> 24), *key));
    let bytes = sources.values().map(|source| source.size).sum();
    control.begin(Stage::Hashing, queue.len() as u64, bytes);
    let read = |(_, source): &(&Key, &Source)| {
        source.checksums.get_or_init(|| {
            let file = platform::open_file(&source.path)?;
            checksums::compute(&file, source.size, kinds, control)
        });
        control.advance(1, 0);
        control.check()
    };
    Ok(scan::pool(options)?.install(|| scan::in_order(&queue, read))?)
}
