//! Reading one folder: which entries count, and what they are.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::repeats::{Ground, Looks, Trail};
use super::{Arrival, MOST_LEVELS, Node, NotWalked, Walker, Way};
use crate::content::SharedFolder;
use crate::content::litter::is_forkless_apple_double;
use crate::model::{Cause, Dir, Identity, Kind, Omission, Stat, companions, litter};
use crate::platform::{Folder, name_from_bytes};
use crate::scan::skips::{self, Nature};

type Names = Vec<Box<[u8]>>;

pub(super) struct ListedFolder {
    pub(super) node: Node,
    /// The names of the folders in it.
    pub(super) folders: Names,
    pub(super) open: Arc<Folder>,
    pub(super) looks: Looks,
}

/// The names in an open folder, in one buffer.
struct Entries {
    folder: Folder,
    names: Vec<u8>,
    /// In inode order, which is the order of their records on disk.
    entries: Vec<(u64, Range<u32>, Option<Kind>)>,
}

impl Entries {
    fn read(folder: Folder) -> io::Result<Self> {
        let mut names = Vec::with_capacity(1000);
        let mut entries = Vec::with_capacity(40);
        folder.list(|name, inode, kind| {
            let start = names.len() as u32;
            names.extend_from_slice(name);
            entries.push((inode, start..names.len() as u32, kind));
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

    fn names(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.iter().map(|(name, _)| name)
    }

    /// With room for its files, and none of them yet.
    fn empty_dir(&self, stat: &Stat) -> Dir {
        let mut dir = Dir::default();
        dir.identity = stat.identity;
        dir.is_mount_root = stat.mount_root;
        dir.is_listed = true;
        let files = self.iter().filter(|(_, kind)| *kind == Some(Kind::File));
        let name_lengths = files.map(|(name, _)| name.len());
        dir.reserve(name_lengths.clone().count(), name_lengths.sum());
        dir
    }
}

impl Walker<'_> {
    fn pass_over(&self, folder: &Path, kind: Omission) -> NotWalked {
        self.skip(kind);
        self.note_unscanned(folder.to_owned(), Kind::Folder);
        NotWalked::Unseen
    }

    fn fail(&self, folder: &Path, arrival: Arrival, error: &io::Error) -> NotWalked {
        if error.kind() == io::ErrorKind::NotFound && arrival != Arrival::Root {
            return NotWalked::HidesNothing;
        }
        self.problem(folder, error);
        NotWalked::Unseen
    }

    /// Opens a folder that belongs to this turn of the walk.
    fn open(&self, path: &Path, way: Way) -> Result<(Folder, Stat), NotWalked> {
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
                return Err(NotWalked::HidesNothing);
            }
        }
        Ok((folder, stat))
    }

    #[inline(never)] // Its buffers must be off the stack before the walk goes deeper.
    pub(super) fn list(&self, path: &Path, way: Way) -> Result<ListedFolder, NotWalked> {
        let judge = |nature| match self.reason_to_skip(path, nature, way.arrival) {
            Some(kind) => Err(self.pass_over(path, kind)),
            None => Ok(nature),
        };
        self.control.check().map_err(|_| NotWalked::Unseen)?;
        let mut nature = judge(Nature::by_name(way.usual.unwrap_or(path), self.home))?;
        let (folder, stat) = self.open(path, way)?;
        let mut usual = way.usual.map(Path::to_owned);
        if let Some(known) = self.landmarks.usual_path(path, &stat) {
            nature = judge(Nature::by_name(&known, self.home))?;
            usual = Some(known);
        }

        let listing =
            Entries::read(folder).map_err(|error| self.fail(path, way.arrival, &error))?;
        let markers: Vec<_> = listing
            .names()
            .filter(|name| skips::could_be_marker(name))
            .collect();
        let has = |name: &str| markers.contains(&name.as_bytes());
        let nature = judge(nature.with_contents(usual.as_deref().unwrap_or(path), self.home, has))?;
        let mut looks = Looks::default();
        if let Ground::Doubtful(_) = way.ground {
            looks = Looks::new(&stat, listing.names());
            let trail = Trail {
                path,
                looks,
                above: way.trail,
            };
            if trail.is_loop() {
                return Err(self.pass_over(path, Omission::SeenAlready));
            }
        }
        if !self.is_first_visit(path, stat.identity, way.ground) {
            return Err(self.pass_over(path, Omission::SeenAlready));
        }

        let mut dir = listing.empty_dir(&stat);
        dir.zone = way.zone.max(nature.zone);
        dir.is_unit = nature.is_unit;
        let folders = self.add_entries(&mut dir, path, &listing, None);
        let folder = SharedFolder {
            open: Arc::new(listing.folder),
            is_plain: matches!(way.ground, Ground::Plain),
        };
        let tickets = match self.early {
            Some(early) if !self.spins.load(Relaxed) => early.read(&folder, &dir, self.control),
            _ => Default::default(),
        };
        let node = Node {
            dir,
            tickets,
            usual,
            ..Node::default()
        };
        Ok(ListedFolder {
            node,
            folders,
            open: folder.open,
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
            for _ in names {
                self.skip(kind);
            }
            return;
        }
        for at in 0..node.dir.files.len() {
            names.remove(node.dir.file_name(at));
        }
        if names.is_empty() {
            return;
        }
        let listing = match Folder::open_to_list(path).and_then(Entries::read) {
            Ok(listing) => listing,
            Err(error) => {
                for name in names {
                    self.problem(path.join(name_from_bytes(name)), &error);
                }
                return;
            }
        };
        let present: HashSet<&[u8]> = listing.names().collect();
        for name in names.difference(&present) {
            self.problem(path.join(name_from_bytes(name)), &Cause::Gone.into());
        }
        let ground = self.ground(path, node.dir.identity.device);
        if !node.dir.is_listed && !self.is_first_visit(path, node.dir.identity, &ground) {
            return self.skip(Omission::SeenAlready);
        }
        self.add_entries(&mut node.dir, path, &listing, Some(&names));
    }

    /// Adds the files that count, or `only` some of them. Gives the names of the folders to go into.
    fn add_entries(
        &self,
        dir: &mut Dir,
        path: &Path,
        listing: &Entries,
        only: Option<&HashSet<&[u8]>>,
    ) -> Names {
        let roles = companions::roles(listing.names());
        let takes_hidden = self.options.everything || only.is_some();
        let mut folders = Vec::new();
        let mut bytes = 0u64;
        let mut skipped = Vec::new();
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
                self.note_link(&listing.folder, path, &name);
            }
            if !self.excludes.is_empty()
                && self
                    .excludes
                    .matches(&path.join(&name), kind == Kind::Folder)
            {
                skipped.push(Omission::Excluded);
            } else if let Some(reason) =
                self.reason_to_omit(&listing.folder, raw_name, kind, stat, takes_hidden)
            {
                self.note_unscanned(path.join(name), kind);
                skipped.push(reason);
            } else if let (Kind::File, Some(stat)) = (kind, stat) {
                dir.push_file(raw_name, &stat, roles.get(at).copied().unwrap_or_default());
                bytes = bytes.saturating_add(stat.size);
            } else {
                folders.push(raw_name.into());
            }
        }
        self.control.advance(dir.files.len() as u64, bytes);
        for kind in skipped {
            dir.unseen += u32::from(kind != Omission::Litter);
            self.skip(kind);
        }
        folders
    }

    fn note_link(&self, folder: &Folder, path: &Path, name: &OsStr) {
        let target = folder.link_target(name);
        let mut notes = self.notes.lock().unwrap();
        if let Some(file) = target {
            notes.link_targets.insert(file);
        } else {
            notes.other_links.push(path.join(name));
        }
    }

    /// Nothing for a file that counts, and for a folder that may be gone into.
    fn reason_to_omit(
        &self,
        folder: &Folder,
        name: &[u8],
        kind: Kind,
        stat: Option<Stat>,
        takes_hidden: bool,
    ) -> Option<Omission> {
        if self.is_litter(folder, name, kind, stat) {
            return Some(Omission::Litter);
        }
        match (kind, stat) {
            (Kind::Folder, _) => None,
            (Kind::File, Some(stat)) => self.reason_to_skip_file(name, &stat, takes_hidden),
            (Kind::Symlink, _) => Some(Omission::Symlink),
            _ => Some(Omission::Special),
        }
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
