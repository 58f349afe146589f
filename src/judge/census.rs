//! What kinds of file each folder holds, by their names.

use rayon::prelude::*;

use super::names::{self, Sign, Signs};
use crate::model::{DirId, FileKind, Kind, Tree, name_from_bytes};
use crate::platform::Folder;

/// What one file says about the folder that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// It describes a project, as `Makefile` does.
    Manifest,
    Program,
    SharedLibrary,
    Code,
    Page,
    Disc,
    /// Named by a digest, as in a backup repository or a cache.
    Hashed,
    Support,
    Asset,
    /// A photo, song or film under a name that a program and a person might both give.
    PlainMedia,
    Personal,
    /// Personal beyond doubt: an office document, or what a camera made.
    Own,
    /// With no ending. It may be a program.
    Bare,
    /// With an ending that is not known.
    Unknown,
    /// Notes, archives and installers, which lie everywhere.
    Neutral,
}

const CLASSES: usize = Class::Neutral as usize + 1;

impl Class {
    /// `lower` is the name in lower case.
    pub(crate) fn of(name: &[u8], lower: &[u8]) -> Self {
        let (stem, ending) = names::split_ending(lower);
        let signs = names::of_ending(ending);
        if signs.has(Sign::Manifest) {
            Self::Manifest
        } else if signs.has(Sign::Program) {
            if names::is_installer(stem) {
                Self::Neutral
            } else {
                Self::Program
            }
        } else if signs.has(Sign::SharedLibrary) || is_versioned_library(lower, ending) {
            Self::SharedLibrary
        } else if signs.has(Sign::Code) {
            Self::Code
        } else if signs.has(Sign::Page) {
            Self::Page
        } else if signs.has(Sign::Disc) {
            Self::Disc
        } else if signs.has(Sign::Support) {
            Self::Support
        } else if signs.has(Sign::Own) {
            Self::Own
        } else if signs.has(Sign::Assets) {
            if has_words(name) || longest_number(name) >= 6 {
                Self::Personal
            } else {
                Self::Asset
            }
        } else {
            Self::of_other(name, stem, ending)
        }
    }

    fn of_other(name: &[u8], stem: &[u8], ending: &[u8]) -> Self {
        let has_number = longest_number(name) >= 4;
        match FileKind::of(name) {
            FileKind::Photo | FileKind::Video if has_number => Self::Own,
            FileKind::Photo | FileKind::Video | FileKind::Audio => {
                let is_plain = !has_words(name) && !name[0].is_ascii_uppercase();
                if is_plain {
                    Self::PlainMedia
                } else {
                    Self::Personal
                }
            }
            FileKind::Document if matches!(ending, b"txt" | b"md" | b"csv") => Self::Neutral,
            FileKind::Document if has_number || has_words(name) => Self::Own,
            FileKind::Document => Self::Personal,
            FileKind::Archive => Self::Neutral,
            _ if is_a_digest(stem) => Self::Hashed,
            _ if name[0] == b'.' => Self::Neutral,
            _ if ending.is_empty() => Self::Bare,
            _ => Self::Unknown,
        }
    }

    pub(crate) fn is_machine(self) -> bool {
        MACHINE.contains(&self)
    }
}

const MACHINE: [Class; 6] = [
    Class::Manifest,
    Class::Program,
    Class::SharedLibrary,
    Class::Code,
    Class::Disc,
    Class::Hashed,
];

/// From 128 to 512 bits, in hex.
pub(super) fn is_a_digest(stem: &[u8]) -> bool {
    (32..=128).contains(&stem.len()) && stem.iter().all(u8::is_ascii_hexdigit)
}

/// `libz.so.1.2`.
fn is_versioned_library(lower: &[u8], ending: &[u8]) -> bool {
    ending.first().is_some_and(u8::is_ascii_digit) && lower.windows(4).any(|part| part == b".so.")
}

fn has_words(name: &[u8]) -> bool {
    name.contains(&b' ') || !name.is_ascii()
}

fn longest_number(name: &[u8]) -> usize {
    name.split(|byte| !byte.is_ascii_digit())
        .map(<[u8]>::len)
        .max()
        .unwrap_or(0)
}

/// How many files there are of each class.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts([u32; CLASSES]);

impl Counts {
    pub(crate) fn add(&mut self, class: Class) {
        self.0[class as usize] += 1;
    }

    pub(crate) fn of(&self, class: Class) -> u32 {
        self.0[class as usize]
    }

    pub(crate) fn files(&self) -> u32 {
        self.0.iter().sum()
    }

    pub(crate) fn machine(&self) -> u32 {
        MACHINE.iter().map(|&class| self.of(class)).sum()
    }

    pub(crate) fn personal(&self) -> u32 {
        self.of(Class::Personal) + self.of(Class::Own)
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        for (sum, count) in self.0.iter_mut().zip(other.0) {
            *sum += count;
        }
    }
}

/// One folder, without those below it.
#[derive(Default)]
pub(super) struct Census {
    /// What its own name says.
    pub name: Signs,
    /// What the names in it say, one by one.
    pub holds: Signs,
    /// What they say together.
    pub layout: Signs,
    pub counts: Counts,
    /// Its songs, photos, films and documents.
    kinds: [u32; FILED_KINDS.len()],
    /// The files in it that may name others.
    pub referrers: Vec<Box<[u8]>>,
    /// The first few files with no ending.
    pub bare: Vec<Box<[u8]>>,
}

const FILED_KINDS: [FileKind; 4] = [
    FileKind::Document,
    FileKind::Video,
    FileKind::Photo,
    FileKind::Audio,
];

impl Census {
    /// The kind of at least half of what is filed in it. A song and its cover make an album.
    pub(crate) fn main_kind(&self) -> Option<FileKind> {
        let (count, kind) = self
            .kinds
            .into_iter()
            .zip(FILED_KINDS)
            .max_by_key(|(count, _)| *count)?;
        (count > 0 && count * 2 >= self.kinds.iter().sum()).then_some(kind)
    }
}

/// With more of them, a folder holds data rather than a program and its notes.
pub(super) const MOST_BARE_FILES: u32 = 8;

/// One for each folder.
pub(super) fn take(tree: &Tree, home: Option<DirId>) -> Vec<Census> {
    let of_folder = |at: usize| {
        let id = DirId(at as u32);
        let dir = tree.dir(id);
        let mut counter = Counter::default();
        // What lies round the home folder says nothing of what is in it.
        let is_above_home = home.is_some_and(|home| id != home && tree.contains(id, home));
        let is_whole = dir.is_listed && dir.unseen == 0;
        if is_whole || (is_above_home && dir.parent.is_some()) || counter.list(tree, id).is_err() {
            for at in 0..dir.files.len() {
                counter.count_file(dir.file_name(at));
            }
            for child in tree.children(id) {
                counter.count_entry(&tree.dir(child).name);
            }
        }
        Census {
            name: names::of_folder(&dir.name),
            layout: names::layouts(counter.layout_bits),
            ..counter.census
        }
    };
    (0..tree.dirs.len())
        .into_par_iter()
        .with_min_len(64)
        .map(of_folder)
        .collect()
}

#[derive(Default)]
struct Counter {
    census: Census,
    layout_bits: u128,
    lower: Vec<u8>,
}

impl Counter {
    /// A scan's filters must not hide the evidence, so such a folder is listed again.
    fn list(&mut self, tree: &Tree, id: DirId) -> std::io::Result<()> {
        let folder = Folder::open_to_list(&tree.dir_path(id))?;
        folder.list(|name, _, listed| {
            let looked_up = || Some(folder.stat(&name_from_bytes(name)).ok()?.kind);
            let kind = listed.or_else(looked_up);
            if kind == Some(Kind::File) {
                self.count_file(name);
            } else {
                self.count_entry(name);
            }
        })
    }

    fn count_entry(&mut self, name: &[u8]) -> Signs {
        names::fold_into(name, &mut self.lower);
        let signs = names::of_entry(&self.lower);
        self.census.holds.join(signs);
        self.layout_bits |= names::layout_bit(&self.lower);
        signs
    }

    fn count_file(&mut self, name: &[u8]) {
        let signs = self.count_entry(name);
        let census = &mut self.census;
        let class = if signs.has(Sign::Manifest) {
            Class::Manifest
        } else {
            Class::of(name, &self.lower)
        };
        census.counts.add(class);
        if class == Class::Bare && census.counts.of(class) <= MOST_BARE_FILES {
            census.bare.push(name.into());
        }
        if class == Class::Bare && self.lower == b"config" {
            census.counts.add(Class::Support);
        }
        if matches!(
            class,
            Class::Own | Class::Personal | Class::PlainMedia | Class::Asset
        ) {
            let kind = FileKind::of(name);
            if let Some(at) = FILED_KINDS.iter().position(|&filed| filed == kind) {
                census.kinds[at] += 1;
            }
        }
        if names::of_ending(names::split_ending(&self.lower).1).has_any(&[Sign::List, Sign::Refers])
        {
            census.referrers.push(name.into());
        }
    }
}
