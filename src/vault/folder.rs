//! A vault in a folder of this computer, which is also what a server keeps.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::backend::{Backend, Content, Key, Listed, Offer, Section};
use super::layout;
use crate::content::{self, BLOCK, Feed, Take};
use crate::error::OrLog;
use crate::model::{Attributes, Control, Kind, Skip};
use crate::platform::{self, Folder, Opened, Place, lanes};

pub(super) struct FolderBackend {
    folder: PathBuf,
    can_sync_volume: OnceLock<bool>,
}

impl FolderBackend {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            can_sync_volume: OnceLock::new(),
        }
    }

    pub(super) fn path_of(&self, key: &Key) -> PathBuf {
        layout::path_in(&self.folder, key)
    }

    /// Stores what is fed, if that is the content. It is synced and read back before it gets its name.
    pub(super) fn receive(
        &self,
        content: &Content,
        feed: impl Feed,
        attributes: &Attributes,
        temporary_name: &str,
        control: &Control,
    ) -> Result<(), Skip> {
        let store = || -> Result<(), Skip> {
            let file = self.write(content, feed, attributes, temporary_name)?;
            platform::faults::step()?;
            platform::sync(&file)?;
            drop(file);
            self.shelve(content, temporary_name, control)?;
            Ok(self.sync_way_to(&content.key())?)
        };
        store().inspect_err(|_| self.discard(temporary_name))
    }

    fn incoming(&self, temporary_name: &str) -> io::Result<Place> {
        Place::at(&self.folder.join(temporary_name))
    }

    fn write(
        &self,
        content: &Content,
        feed: impl Feed,
        attributes: &Attributes,
        temporary_name: &str,
    ) -> Result<std::fs::File, Skip> {
        let (file, _) = content::write_new(
            &self.incoming(temporary_name)?,
            feed,
            content.size,
            &platform::private_read_only(attributes),
            Some(content.digest),
            &content.algorithm.into(),
        )?;
        Ok(file)
    }

    /// Reads a synced copy back, and gives it its name. A blob that is there already is replaced.
    fn shelve(
        &self,
        content: &Content,
        temporary_name: &str,
        control: &Control,
    ) -> Result<(), Skip> {
        let copy = self.incoming(temporary_name)?;
        let hashing = content.algorithm.into();
        content::read_back(
            &copy.open()?,
            content.size,
            content.digest,
            &hashing,
            control,
        )?;
        #[expect(clippy::disallowed_methods, reason = "blobs are the vault's own files")]
        Ok(copy.replace(&self.make_way_to(&content.key())?)?)
    }

    /// A part of a large file must not keep the room from the smaller ones.
    fn discard(&self, temporary_name: &str) {
        remove_file(&self.folder.join(temporary_name)).or_log("discard a half-written blob");
    }

    /// The vault's own folder is never made again, as its drive may be away.
    fn make_way_to(&self, key: &Key) -> io::Result<Place> {
        let mut path = self.folder.clone();
        for part in key.parts() {
            if path != self.folder && !path.exists() {
                match Place::at(&path)?.make_private_folder() {
                    Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                    made => made?,
                }
            }
            path.push(part);
        }
        Place::at(&path)
    }

    /// Each folder on the way may be new, even if another thread has made it.
    pub(super) fn sync_way_to(&self, key: &Key) -> io::Result<()> {
        for folder in self
            .path_of(key)
            .ancestors()
            .skip(1)
            .take(key.parts().len())
        {
            Folder::open(folder)?.sync()?;
        }
        Ok(())
    }

    fn sync_volume(&self) -> Result<(), Skip> {
        Ok(Folder::open(&self.folder)?.sync_volume()?)
    }

    /// Two syncs of the volume serve them all.
    fn put_together(&self, offers: &[&Offer], control: &Control) -> Vec<Result<(), Skip>> {
        let is_small = |at: usize| offers[at].content.size <= BLOCK as u64;
        let written = lanes::each_if(offers.len(), is_small, |at| {
            let offer = offers[at];
            let source = Opened::extra(offer.path)?;
            let feed = content::feed_from(&source.file, offer.content.size, control);
            self.write(
                &offer.content,
                feed,
                offer.attributes,
                &offer.temporary_name,
            )
            .map(drop)
        });
        let synced = self.sync_volume();
        let shelved = lanes::each_if(offers.len(), is_small, |at| {
            let offer = offers[at];
            let whole = written[at].clone().and(synced.clone());
            whole
                .and_then(|()| self.shelve(&offer.content, &offer.temporary_name, control))
                .inspect_err(|_| self.discard(&offer.temporary_name))
        });
        let synced = self.sync_volume();
        let stored = shelved.into_iter().map(|it| it.and(synced.clone()));
        stored.collect()
    }

    /// The folders that hold a section's objects, in order.
    pub(super) fn shelves(&self, section: Section) -> io::Result<Vec<PathBuf>> {
        let top = self.folder.join(section.name());
        if !matches!(section, Section::Blobs(_)) {
            return Ok(vec![top]);
        }
        let mut shelves = Vec::new();
        for name in names_in(&top)? {
            let shelf = top.join(name);
            if platform::look(&shelf)?.is_some_and(|stat| stat.kind == Kind::Folder) {
                shelves.push(shelf);
            }
        }
        Ok(shelves)
    }

    /// In the order of their names.
    pub(super) fn list_shelf(&self, section: Section, shelf: &Path) -> io::Result<Vec<Listed>> {
        let mut listed = Vec::new();
        for name in names_in(shelf)? {
            // A stray copy on another shelf is not the blob.
            if let Some(key) = Key::new(section, &name)
                && self.path_of(&key).parent() == Some(shelf)
                && let Some(stat) = platform::look(&self.path_of(&key))?
                && stat.kind == Kind::File
            {
                listed.push(Listed {
                    key,
                    size: stat.size,
                    stored: stat.changed.seconds,
                });
            }
        }
        Ok(listed)
    }
}

/// A folder that was never needed is as good as empty.
fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeSet::new()),
        entries => entries?,
    };
    let name_of = |entry: std::fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    entries.map(|entry| entry.map(name_of)).collect()
}

#[expect(clippy::disallowed_methods, reason = "these are the vault's own files")]
fn remove_file(path: &Path) -> io::Result<()> {
    match platform::reach(path)? {
        Some(place) => place.remove_if_there(),
        None => Ok(()),
    }
}

impl Backend for FolderBackend {
    fn size_of(&self, key: &Key, _: &Control) -> Result<Option<u64>, Skip> {
        Ok(platform::look(&self.path_of(key))?.map(|stat| stat.size))
    }

    fn read(&self, key: &Key, control: &Control, take: &mut Take) -> Result<bool, Skip> {
        let opened = match Opened::extra(&self.path_of(key)) {
            Err(Skip::Gone) => return Ok(false),
            opened => opened?,
        };
        content::stream(&opened.file, opened.stat.size, control, take)?;
        Ok(true)
    }

    /// One that cannot be read is as bad as one that is damaged.
    fn is_sound(
        &self,
        content: &Content,
        _: Option<&Path>,
        control: &Control,
    ) -> Result<bool, Skip> {
        let is_sound = content.is_in(&self.path_of(&content.key()), control);
        control.check().map_err(|_| Skip::Stopped)?;
        Ok(is_sound)
    }

    fn put(&self, offer: &Offer, control: &Control) -> Result<(), Skip> {
        let source = Opened::extra(offer.path)?;
        let feed = content::feed_from(&source.file, offer.content.size, control);
        let name = &offer.temporary_name;
        self.receive(&offer.content, feed, offer.attributes, name, control)
    }

    fn put_all(&self, offers: &[&Offer], control: &Control) -> Vec<Result<(), Skip>> {
        let try_once = || self.sync_volume().is_ok();
        if offers.len() > 1 && *self.can_sync_volume.get_or_init(try_once) {
            return self.put_together(offers, control);
        }
        let each = offers.iter().map(|offer| self.put(offer, control));
        each.collect()
    }

    fn put_note(&self, key: &Key, bytes: &[u8], _: &Control) -> Result<(), Skip> {
        self.make_way_to(key)?;
        platform::write_private_file(&self.path_of(key), |out| out.write_all(bytes))?;
        Ok(self.sync_way_to(key)?)
    }

    fn remove(&self, key: &Key, _: &Control) -> Result<(), Skip> {
        Ok(remove_file(&self.path_of(key))?)
    }

    fn list(&self, section: Section, _: &Control) -> Result<Vec<Listed>, Skip> {
        let mut listed = Vec::new();
        for shelf in self.shelves(section)? {
            listed.extend(self.list_shelf(section, &shelf)?);
        }
        Ok(listed)
    }
}
