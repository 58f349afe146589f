//! The files of one medium among those of a walk, read and sorted into stacks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use super::grouping::{Collection, Grouping, is_offered};
use super::medium::{Item, Medium, Pass, Recognition};
use super::reading::{Reader, Record};
use super::{examination, last_look};
use crate::error::Result;
use crate::judge::names;
use crate::model::{Control, FileId, FileKind, Findings, Group, Problem, Tree};
use crate::plan::{Chooser, lasting};
use crate::platform::Home;
use crate::scan::ScanOptions;

/// What became of the files.
#[derive(Default)]
pub(super) struct Account {
    pub distinct_files: usize,
    pub unsupported: BTreeMap<String, u64>,
    pub problems: Vec<Problem>,
    pub decoded: HashSet<FileId>,
    pub wanting_ffmpeg: usize,
}

impl Account {
    /// Files that were decoded, or failed to be.
    fn add(&mut self, tree: &Tree, results: impl IntoIterator<Item = (FileId, io::Result<()>)>) {
        for (file, result) in results {
            self.decoded.insert(file);
            if let Err(error) = result {
                self.problems.push(Problem::new(tree.path(file), &error));
            }
        }
    }
}

pub(super) fn collect<M: Medium + 'static>(
    medium: &M,
    findings: &Findings,
    media: &[FileId],
    chooser: &Chooser,
    options: &ScanOptions,
    home: &Home,
    control: &Control,
) -> Result<(Box<dyn Grouping>, Account)> {
    let tree = &*findings.tree;
    let mut account = Account::default();
    account.problems.clone_from(&findings.problems);
    let mut reader = Reader::new(medium, tree, options, home, control)?;
    let mut files = readable_files::<M>(media, chooser, &mut account);
    files.sort_by_cached_key(|&file| place_rank(chooser, file));
    drop_proven_copies(&mut files, &findings.groups);
    files = reader.without_exact_copies(&files)?;
    files.sort_unstable();
    let (mut items, records) = fingerprinted(&files, &mut reader, chooser, &mut account)?;
    let all: Vec<usize> = (0..items.len()).collect();
    account.add(
        tree,
        reader.deepen(Pass::Versions, &all, &mut items, &records)?,
    );
    let mut ranked: Vec<_> = items.into_iter().zip(records).collect();
    ranked.sort_by_cached_key(|(item, _)| {
        let scores = M::rank(&item.fingerprint).into_iter().map(|test| test.1);
        (
            Reverse(scores.collect::<Vec<_>>()),
            place_rank(chooser, item.file),
        )
    });
    let (mut items, mut records): (Vec<_>, Vec<_>) = ranked.into_iter().unzip();
    let stacks = examination::stacks_of(&items, &mut records, &mut reader, &mut account.decoded)?;
    let bests: Vec<usize> = stacks.iter().map(|stack| stack.best).collect();
    account.add(
        tree,
        reader.deepen(Pass::Families, &bests, &mut items, &records)?,
    );
    account.problems.sort();
    account.problems.dedup();
    account.distinct_files = items.len();
    let wanting = items
        .iter()
        .filter(|it| medium.wants_ffmpeg(&it.fingerprint));
    account.wanting_ffmpeg = wanting.count();
    let home = options.use_index.then_some(home);
    let mut last_looks = HashMap::new();
    for stack in stacks.iter().filter(|stack| !stack.others.is_empty()) {
        if let Some(look) = last_look::owed_to(stack, &items, &records, &reader, home) {
            last_looks.insert(stack.best, look);
        }
    }
    let collection = Collection::<M> {
        items,
        stacks,
        last_looks,
    };
    Ok((Box::new(collection), account))
}

/// One name for each file that can be decoded. The others are counted.
fn readable_files<M: Medium>(
    media: &[FileId],
    chooser: &Chooser,
    account: &mut Account,
) -> Vec<FileId> {
    let tree = chooser.tree();
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    for &file in media {
        let name = tree.name_bytes(file);
        let matters = || lasting::lasts(chooser, file) || is_offered(chooser, file);
        match M::recognise(name) {
            Recognition::Readable if matters() && seen.insert(tree.identity(file)) => {
                files.push(file);
            }
            Recognition::Unsupported if matters() => {
                let format = FileKind::with_extension(name, str::to_owned);
                *account.unsupported.entry(format).or_default() += 1;
            }
            _ => {}
        }
    }
    files
}

/// Keeps the first of each group, which spares reading what a scan has just proven equal.
fn drop_proven_copies(files: &mut Vec<FileId>, groups: &[Group]) {
    let mut group_of = HashMap::new();
    for (at, group) in groups.iter().enumerate() {
        group_of.extend(group.files().iter().map(|&file| (file, at)));
    }
    let mut seen = HashSet::new();
    files.retain(|file| group_of.get(file).is_none_or(|&at| seen.insert(at)));
}

type Fingerprinted<F> = (Vec<Item<F>>, Vec<Record>);

fn fingerprinted<M: Medium>(
    files: &[FileId],
    reader: &mut Reader<M>,
    chooser: &Chooser,
    account: &mut Account,
) -> Result<Fingerprinted<M::Fingerprint>> {
    let tree = chooser.tree();
    let mut items = Vec::new();
    let mut records = Vec::new();
    for (file, reading) in reader.fingerprints(files)? {
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => {
                account.add(tree, [(file, Err(error))]);
                continue;
            }
        };
        if reading.is_new {
            account.decoded.insert(file);
        }
        items.push(Item {
            file,
            path: tree.path(file),
            size: tree.file(file).size,
            modified: tree.file(file).stamp().modified,
            fingerprint: reading.row.fingerprint.expect("it was asked for"),
        });
        records.push(Record {
            key: reading.key,
            checksum: reading.row.checksum,
            comparisons: reading.row.comparisons,
            lasts: lasting::lasts(chooser, file),
        });
    }
    Ok((items, records))
}

/// Lower for the file that is in the more natural place.
fn place_rank(chooser: &Chooser, file: FileId) -> impl Ord + '_ {
    let tree = chooser.tree();
    let name = tree.name_bytes(file);
    (
        !lasting::lasts(chooser, file),
        chooser.folder_preference(tree.dir_of(file)),
        names::is_copy_name(name),
        name,
        file,
    )
}
