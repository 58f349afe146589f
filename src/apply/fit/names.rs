//! The names in one folder of the target: those that are there, and those that the plan has claimed.

use std::io;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::sets::{self, NameSet};
use super::spelling::Folding;
use super::targets::Volume;
use crate::error::{At, Misfit, Result};
use crate::model::{Kind, companions};
use crate::platform::{self, Folder, name_from_bytes};

/// No common volume takes more bytes of plain letters in a name.
const LONGEST_NAME: usize = 255;

pub(super) struct Names<'a> {
    folder: &'a Path,
    /// Nothing where all that arrives is renamed within one mount, and so is known to be allowed.
    volume: Option<&'a mut Volume>,
    folding: Folding,
    /// Nothing in it may be renamed.
    is_fixed: bool,
    exists: bool,
    /// What is there, as the volume spells it.
    present: HashMap<Vec<u8>, Option<Kind>>,
    /// The keys of what is there or claimed, and of the databases that logs there would be taken for.
    taken: HashSet<Vec<u8>>,
    /// The same under every folding. A made-up name keeps clear of these.
    similar: HashSet<Vec<u8>>,
    next_numbers: HashMap<Vec<u8>, u32>,
    has_claims: bool,
}

pub(super) fn check_writable(folder: &Path) -> Result<()> {
    platform::check_writable(folder)
        .map_err(|cause| Misfit::FixedTarget(folder.to_owned(), cause).into())
}

impl<'a> Names<'a> {
    pub(crate) fn new(
        folder: &'a Path,
        volume: Option<&'a mut Volume>,
        is_fixed: bool,
    ) -> Result<Self> {
        let mut present = HashMap::default();
        let listed = Folder::open_to_list(folder).and_then(|it| {
            it.list(|name, _, kind| {
                present.insert(name.to_vec(), kind);
            })
        });
        let exists = match listed {
            Ok(()) => true,
            Err(error) if error.kind() == io::ErrorKind::NotFound => false,
            Err(cause) => return Err(Misfit::FixedTarget(folder.to_owned(), cause).into()),
        };
        let mut names = Self {
            folder,
            folding: volume.as_ref().map(|it| it.folding).unwrap_or_default(),
            volume,
            is_fixed,
            exists,
            present: HashMap::default(),
            taken: HashSet::default(),
            similar: HashSet::default(),
            next_numbers: HashMap::default(),
            has_claims: false,
        };
        for name in present.keys() {
            names.take(name);
            // A database that arrived beside a stranger's log would have that played into it.
            if let Some(database) = companions::database_name(name) {
                names.take(&database);
            }
        }
        names.present = present;
        Ok(names)
    }

    pub(crate) fn path(&self, name: &[u8]) -> PathBuf {
        self.folder.join(name_from_bytes(name))
    }

    /// A real folder of exactly this name.
    pub(crate) fn has_folder(&self, name: &[u8]) -> bool {
        self.present.contains_key(name)
            && self
                .path(name)
                .symlink_metadata()
                .is_ok_and(|it| it.is_dir())
    }

    pub(crate) fn check_writable(&self) -> Result<()> {
        if self.exists && self.has_claims {
            check_writable(self.folder)?;
        }
        Ok(())
    }

    fn take(&mut self, name: &[u8]) {
        self.taken.insert(self.folding.key(name));
        self.similar.insert(Folding::ALL.key(name));
    }

    pub(crate) fn is_allowed(&mut self, name: &[u8]) -> Result<bool> {
        match &mut self.volume {
            Some(volume) => volume.speller.holds(&volume.probe, name).at(self.folder),
            None => Ok(true),
        }
    }

    fn is_free(&self, name: &[u8]) -> bool {
        let is_strangers_log = companions::database_name(name)
            .and_then(|database| self.present.get(&database))
            .is_some_and(|&kind| kind != Some(Kind::Folder));
        // The volume has the last word on what is there, by whatever rules it compares names.
        let is_there = || self.exists && self.path(name).symlink_metadata().is_ok();
        !(is_strangers_log || self.taken.contains(&self.folding.key(name)) || is_there())
    }

    /// Takes all these names, or none.
    pub(crate) fn claim(&mut self, names: &[&[u8]]) -> Result<bool> {
        let mut keys = HashSet::default();
        for name in names {
            if !keys.insert(self.folding.key(name))
                || !self.is_free(name)
                || !self.is_allowed(name)?
            {
                return Ok(false);
            }
        }
        for name in names {
            self.take(name);
        }
        self.has_claims = true;
        Ok(true)
    }

    /// Claims other names for a set, which still show that it is one.
    pub(crate) fn rename(&mut self, set: &NameSet, wanted: &[&[u8]]) -> Result<Vec<PathBuf>> {
        if self.is_fixed || set.is_fixed {
            let mut culprit = wanted[0];
            for name in wanted {
                if !self.is_allowed(name)? {
                    culprit = name;
                }
            }
            return Err(Misfit::FixedName(self.path(culprit)).into());
        }
        let mut parts = Vec::new();
        for name in wanted {
            parts.push(self.allowed_parts(name, set.stem)?);
        }
        // Members that the volume cannot tell apart, such as `a.JPG` and `a.jpg`, must part.
        let mut keys = HashSet::default();
        let (together, apart): (Vec<usize>, Vec<usize>) =
            (0..parts.len()).partition(|&at| keys.insert(self.folding.key(&parts[at].1)));
        let mut paths = vec![PathBuf::new(); parts.len()];
        for members in std::iter::once(together.as_slice()).chain(apart.chunks(1)) {
            let own: Vec<_> = members.iter().map(|&at| &parts[at]).collect();
            let Some(names) = self.claim_numbered(&own)? else {
                return Err(Misfit::Name(self.path(wanted[members[0]])).into());
            };
            for (&at, name) in members.iter().zip(names) {
                paths[at] = self.path(&name);
            }
        }
        Ok(paths)
    }

    /// A name's stem and ending, without the characters that the volume refuses.
    fn allowed_parts(&mut self, name: &[u8], stem: usize) -> Result<(Vec<u8>, Vec<u8>)> {
        let (stem, ending) = name.split_at(stem);
        let is_allowed = self.is_allowed(name)?;
        let Some(volume) = self.volume.as_mut().filter(|_| !is_allowed) else {
            return Ok((stem.to_vec(), ending.to_vec()));
        };
        let mut substitute = |part| volume.speller.substitute(&volume.probe, part);
        let mut stem = substitute(stem).at(self.folder)?;
        let mut ending = substitute(ending).at(self.folder)?;
        if !self.is_allowed(&[stem.as_slice(), &ending].concat())? {
            if let Some(first @ b' ') = stem.first_mut() {
                *first = b'_';
            }
            if let Some(last @ (b'.' | b' ')) = ending.last_mut().or(stem.last_mut()) {
                *last = b'_';
            }
        }
        Ok((stem, ending))
    }

    /// The first number that is free for all these stems and endings, with the stems cut as needed.
    fn claim_numbered(&mut self, parts: &[&(Vec<u8>, Vec<u8>)]) -> Result<Option<Vec<Vec<u8>>>> {
        let (stem, ending) = parts[0];
        let key = Folding::ALL.key(&[stem.as_slice(), ending].concat());
        let mut number = self.next_numbers.get(&key).copied().unwrap_or(1);
        let mut most = stem.len();
        while most > 0 {
            let names: Vec<Vec<u8>> = parts
                .iter()
                .map(|(stem, ending)| sets::numbered(stem, most, number, ending))
                .collect();
            let mut are_allowed = true;
            for name in &names {
                are_allowed &= name.len() <= LONGEST_NAME && self.is_allowed(name)?;
            }
            if !are_allowed {
                most -= most.div_ceil(8);
                continue;
            }
            let is_similar = |name: &Vec<u8>| self.similar.contains(&Folding::ALL.key(name));
            let slices: Vec<&[u8]> = names.iter().map(Vec::as_slice).collect();
            if !names.iter().any(is_similar) && self.claim(&slices)? {
                self.next_numbers.insert(key, number + 1);
                return Ok(Some(names));
            }
            number += 1;
        }
        Ok(None)
    }
}
