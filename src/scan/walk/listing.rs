//! Reading one folder: which entries count, and what they are.

use std::collections::HashSet;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use super::repeats::{Ground, Looks, Trail};
use super::{Arrival, MOST_LEVELS, Node, Walker, Way};
use crate::content::litter::is_forkless_apple_double;
use crate::model::{Cause, Dir, Identity, Kind, Omission, Stat, companions, litter};
use crate::platform::{Folder, name_from_bytes};
use crate::scan::skips::{self, Nature};

type Names = Vec<Box<[u8]>>;

pub(super) struct ListedFolder {
    pub(super) node: Node,
    /// The names of the folders in it.
    pub(super) folders: Names,
    pub(super) open: Folder,
    pub(super) looks: Looks,
}

struct Entries {
    folder: Folder,
    names: Vec<u8>,
    /// In inode order, which is the order of their records on disk.
    entries: Vec<(u64, Range<u32>, Option<Kind>)>,
}

impl Entries {
    fn read(folder: Folder) -> io::Result<Self> {
        let (mut names, mut entries) = (Vec::with_capacity(1000), Vec::with_capacity(40));
        folder.list(|name, inode, kind| {
            entries.push((
                inode,
                names.len() as u32..(names.len() + name.len()) as u32,
                kind,
            ));
            names.extend_from_slice(name);
        })?;
        entries.sort_unstable_by_key(|(inode, name, _)| (*inode, name.start));
        Ok(Self {
            folder,
            names,
            entries,
        })
    }

    fn iter(&self) -> impl Iterator<Item = (&[u8], Option<Kind>)> + Clone {
        self.entries
            .iter()
            .map(|(_, name, kind)| (&self.names[name.start as usize..name.end as usize], *kind))
    }
}

impl Walker<'_> {
    /// Gives the error of `visit`.
    fn pass_over(&self, folder: &Path, kind: Omission) -> bool {
        self.skip(kind);
        self.note_unscanned(folder.to_owned(), Kind::Folder);
        true
    }

    /// Gives the error of `visit`.
    fn fail(&self, folder: &Path, arrival: Arrival, error: &io::Error) -> bool {
        // A folder that has vanished hides nothing.
        let is_unseen = error.kind() != io::ErrorKind::NotFound || arrival == Arrival::Root;
        if is_unseen {
            self.problem(folder, error);
        }
        is_unseen
    }

    /// Opens a folder that belongs to this turn of the walk. The error is that of `visit`.
    fn open(&self, path: &Path, way: Way) -> Result<(Folder, Stat), bool> {
        let skip = |kind| self.pass_over(path, kind);
        let fail = |error| self.fail(path, way.arrival, &error);
        if path.as_os_str().len() > MOST_LEVELS && path.components().nth(MOST_LEVELS).is_some() {
            return Err(fail(
                Cause::TooDeep {
                    most_levels: MOST_LEVELS,
                }
                .into(),
            ));
        }
        let folder = match way.parent.zip(path.file_name()) {
            Some((parent, name)) => parent.open_child_to_list(name),
            None => Folder::open_to_list(path),
        };
        let folder = folder.map_err(fail)?;
        let stat = folder.own_stat().map_err(fail)?;
        if let Arrival::Below { device } = way.arrival {
            if stat.placeholder {
                return Err(skip(Omission::CloudPlaceholder));
            } else if stat.hidden && !self.options.everything {
                return Err(skip(Omission::Hidden));
            } else if stat.identity.device != device && self.options.one_file_system {
                return Err(skip(Omission::OtherFileSystem));
            } else if stat.identity.device != device || stat.mount_root {
                self.note_unscanned(path.to_owned(), Kind::Folder);
                self.notes.lock().unwrap().mounts.insert(path.to_owned());
                return Err(false);
            }
        }
        Ok((folder, stat))
    }

    /// The error is that of `visit`.
    #[inline(never)] // Its buffers must be off the stack before the walk goes deeper.
    pub(super) fn list(&self, path: &Path, way: Way) -> Result<ListedFolder, bool> {
        let judge = |nature| match self.reason_to_skip(path, nature, way.arrival) {
            Some(kind) => Err(self.pass_over(path, kind)),
            None => Ok(nature),
        };
        self.control.check().map_err(|_| true)?;
        let mut nature = judge(Nature::by_name(way.usual.unwrap_or(path), self.home))?;
        let (folder, stat) = self.open(path, way)?;
        let mut usual = way.usual.map(Path::to_owned);
        if let Some(known) = self.landmarks.usual_path(path, &stat) {
            nature = judge(Nature::by_name(&known, self.home))?;
            usual = Some(known);
        }

        let listing =
            Entries::read(folder).map_err(|error| self.fail(path, way.arrival, &error))?;
        let names = || listing.iter().map(|(name, _)| name);
        let markers: Vec<_> = names()
            .filter(|name| skips::could_be_marker(name))
            .collect();
        let has = |name: &str| markers.contains(&name.as_bytes());
        let nature = judge(nature.with_contents(usual.as_deref().unwrap_or(path), self.home, has))?;
        let mut looks = Looks::default();
        if let Ground::Doubtful(_) = way.ground {
            looks = Looks::new(&stat, names());
            if (Trail {
                path,
                looks,
                above: way.trail,
            })
            .is_loop()
            {
                return Err(self.pass_over(path, Omission::SeenAlready));
            }
        }
        if !self.is_first_visit(path, stat.identity, way.ground) {
            return Err(self.pass_over(path, Omission::SeenAlready));
        }

        let mut dir = Dir::default();
        dir.identity = stat.identity;
        dir.is_mount_root = stat.mount_root;
        dir.is_listed = true;
        dir.zone = way.zone.max(nature.zone);
        dir.is_unit = nature.is_unit;
        let file_names = listing
            .iter()
            .filter(|(_, kind)| *kind == Some(Kind::File))
            .map(|(name, _)| name.len());
        dir.reserve(file_names.clone().count(), file_names.sum());
        let folders = self.add_entries(&mut dir, path, &listing, None);
        let early = self.early.filter(|_| !self.spins.load(Relaxed));
        let digests = early
            .map(|early| early.read(&listing.folder, &dir, self.control))
            .unwrap_or_default();
        let node = Node {
            dir,
            digests,
            usual,
            ..Node::default()
        };
        Ok(ListedFolder {
            node,
            folders,
            open: listing.folder,
            looks,
        })
    }

    fn is_first_visit(&self, folder: &Path, identity: Identity, ground: &Ground) -> bool {
        let address = ground.address(folder, identity);
        self.notes.lock().unwrap().seen.insert(address)
    }

    /// Adds single files that the user named, whether hidden or not.
    pub(super) fn pick(&self, node: &mut Node, path: &Path, mut names: HashSet<&[u8]>) {
        if let Some(kind) = node.barred {
            return names.iter().for_each(|_| self.skip(kind));
        }
        for at in 0..node.dir.files.len() {
            names.remove(node.dir.file_name(at));
        }
        if names.is_empty() {
            return;
        }
        let listing = Folder::open_to_list(path).and_then(Entries::read);
        let present: HashSet<&[u8]> = listing
            .iter()
            .flat_map(Entries::iter)
            .map(|(name, _)| name)
            .collect();
        for name in names.iter().filter(|name| !present.contains(*name)) {
            let gone = Cause::Gone.into();
            self.problem(
                path.join(name_from_bytes(name)),
                listing.as_ref().err().unwrap_or(&gone),
            );
        }
        let Ok(listing) = &listing else { return };
        let ground = self.ground(path, node.dir.identity.device);
        if !node.dir.is_listed && !self.is_first_visit(path, node.dir.identity, &ground) {
            return self.skip(Omission::SeenAlready);
        }
        // They go by position, and would be too few.
        node.digests = Default::default();
        self.add_entries(&mut node.dir, path, listing, Some(&names));
    }

    fn add_entries(
        &self,
        dir: &mut Dir,
        path: &Path,
        listing: &Entries,
        only: Option<&HashSet<&[u8]>>,
    ) -> Names {
        let roles = companions::roles(listing.iter().map(|(name, _)| name));
        let takes_hidden = self.options.everything || only.is_some();
        let (mut folders, mut skipped, mut bytes) = (Vec::new(), Vec::new(), 0u64);
        for (at, (raw_name, listed_kind)) in listing.iter().enumerate() {
            if only.is_some_and(|only| !only.contains(raw_name)) {
                continue;
            }
            if at % 64 == 63 && self.control.check().is_err() {
                break;
            }
            let name = name_from_bytes(raw_name);
            let stat = match listed_kind {
                Some(Kind::Folder | Kind::Symlink | Kind::Special) => None,
                _ => match listing.folder.stat(&name) {
                    Ok(stat) => Some(stat),
                    Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                    Err(error) => {
                        self.problem(path.join(name), &error);
                        dir.unseen += 1;
                        continue;
                    }
                },
            };
            let kind = stat
                .map(|stat| stat.kind)
                .or(listed_kind)
                .unwrap_or(Kind::Special);
            if kind == Kind::Symlink {
                let target = listing.folder.link_target(&name);
                let mut notes = self.notes.lock().unwrap();
                match target {
                    Some(file) => drop(notes.link_targets.insert(file)),
                    None => notes.other_links.push(path.join(&name)),
                }
            }
            if !self.excludes.is_empty()
                && self
                    .excludes
                    .matches(&path.join(&name), kind == Kind::Folder)
            {
                skipped.push(Omission::Excluded);
                continue;
            }
            let reason = match (kind, stat) {
                _ if self.is_litter(&listing.folder, raw_name, kind, stat) => Omission::Litter,
                (Kind::Folder, _) => {
                    folders.push(raw_name.into());
                    continue;
                }
                (Kind::File, Some(stat)) => {
                    match self.reason_to_skip_file(raw_name, &stat, takes_hidden) {
                        Some(reason) => reason,
                        None => {
                            dir.push_file(
                                raw_name,
                                &stat,
                                roles.get(at).copied().unwrap_or_default(),
                            );
                            bytes = bytes.saturating_add(stat.size);
                            continue;
                        }
                    }
                }
                (Kind::Symlink, _) => Omission::Symlink,
                _ => Omission::Special,
            };
            self.note_unscanned(path.join(name), kind);
            skipped.push(reason);
        }
        self.control.advance(dir.files.len() as u64, bytes);
        for kind in skipped {
            dir.unseen += u32::from(kind != Omission::Litter);
            self.skip(kind);
        }
        folders
    }

    fn is_litter(&self, folder: &Folder, name: &[u8], kind: Kind, stat: Option<Stat>) -> bool {
        if !self.skips_litter() {
            return false;
        }
        match kind {
            Kind::Folder => litter::is_litter_folder(name),
            Kind::File if litter::is_apple_double(name) => {
                stat.is_some_and(|stat| !stat.placeholder)
                    && folder
                        .open_file(&name_from_bytes(name))
                        .is_ok_and(|file| is_forkless_apple_double(&file))
            }
            Kind::File => litter::is_litter_file(name),
            Kind::Symlink | Kind::Special => false,
        }
    }

    fn reason_to_skip_file(
        &self,
        name: &[u8],
        stat: &Stat,
        takes_hidden: bool,
    ) -> Option<Omission> {
        Some(match stat.size {
            _ if skips::is_own_temporary(name) => Omission::OwnData,
            _ if !takes_hidden && (stat.hidden || name.starts_with(b".")) => Omission::Hidden,
            _ if stat.placeholder => Omission::CloudPlaceholder,
            // A file mounted over another is only a view of one that lives elsewhere.
            _ if stat.mount_root => Omission::SeenAlready,
            0 if self.options.min_size > 0 => Omission::Empty,
            size if size < self.options.min_size => Omission::TooSmall,
            size if size > self.options.max_size => Omission::TooLarge,
            _ => return None,
        })
    }
}
