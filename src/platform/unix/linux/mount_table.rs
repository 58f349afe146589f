//! The kernel's list of mounts. Reading it touches none of them, so a dead share cannot hold it up.
//! Only a mergerfs pool is asked something: which branches it has.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::mount_entry::{Entry, parse_line};
use super::views::shown_folders;
use super::volume_id::volume_id;
use crate::model::Mount;

pub(crate) struct MountTable {
    entries: Vec<Entry>,
    /// Which entry is mounted at a path of which mount. The topmost ones have no parent.
    children: HashMap<(Option<u64>, PathBuf), usize>,
    /// Stands for the root where the table does not list it, as in a chroot or without `/proc`.
    unlisted: Entry,
    /// The id of each device's volume, once it was asked for.
    volumes: RefCell<HashMap<u64, String>>,
}

thread_local! {
    /// The last table, with the open file through which the kernel tells that it is out of date.
    static LAST: RefCell<Option<(File, Rc<MountTable>)>> = const { RefCell::new(None) };
}

/// Every mount that is not hidden by another, or only waits to mount something.
pub fn mounts() -> Vec<Mount> {
    let table = MountTable::current();
    let mut mounts = Vec::new();
    if table.at(Path::new("/")).id == table.unlisted.id {
        mounts.push(table.describe(&table.unlisted, Path::new("/")));
    }
    for entry in table.visible() {
        if entry.file_system != "autofs" {
            mounts.push(table.describe(entry, &entry.point));
        }
    }
    mounts
}

/// The mount that shows a folder, given by its real path.
pub fn mount_of(folder: &Path) -> std::io::Result<Mount> {
    // This comes first, as it may set off an automount.
    crate::platform::Folder::open(folder)?;
    let table = MountTable::current();
    Ok(table.describe(table.at(folder), folder))
}

impl MountTable {
    /// It is read again only after something was mounted or unmounted.
    pub(crate) fn current() -> Rc<Self> {
        LAST.with_borrow_mut(|last| {
            if let Some((file, table)) = last
                && !has_changed(file)
            {
                return table.clone();
            }
            let mut text = Vec::new();
            let file = File::open("/proc/self/mountinfo").and_then(|mut file| {
                file.read_to_end(&mut text)?;
                Ok(file)
            });
            let table = Rc::new(Self::parse(&text));
            *last = file.ok().map(|file| (file, table.clone()));
            table
        })
    }

    fn parse(text: &[u8]) -> Self {
        let lines = text.split(|&byte| byte == b'\n');
        let entries: Vec<Entry> = lines.filter_map(parse_line).collect();
        let ids: HashSet<u64> = entries.iter().map(|entry| entry.id).collect();
        let mut children = HashMap::new();
        for (index, entry) in entries.iter().enumerate() {
            let has_parent = entry.parent != entry.id && ids.contains(&entry.parent);
            let parent = has_parent.then_some(entry.parent);
            children.insert((parent, entry.point.clone()), index);
        }
        Self {
            entries,
            children,
            unlisted: Entry {
                id: u64::MAX,
                parent: u64::MAX,
                device: 0,
                root: "/".into(),
                point: "/".into(),
                file_system: "unlisted".into(),
                source: PathBuf::new(),
            },
            volumes: RefCell::default(),
        }
    }

    /// Goes down a real path as the kernel does, so a mount that another covers is never the answer.
    pub(crate) fn at(&self, path: &Path) -> &Entry {
        self.beneath(path, &[])
    }

    /// The mount that a path would be on if these devices were not mounted.
    fn beneath(&self, path: &Path, devices: &[u64]) -> &Entry {
        let mut found = &self.unlisted;
        let mut step = (None, PathBuf::new());
        for part in path.components() {
            step.1.push(part);
            while let Some(&index) = self.children.get(&step)
                && !devices.contains(&self.entries[index].device)
            {
                found = &self.entries[index];
                step.0 = Some(found.id);
            }
        }
        found
    }

    fn visible(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.entries.iter();
        entries.filter(|entry| self.at(&entry.point).id == entry.id)
    }

    fn describe(&self, entry: &Entry, folder: &Path) -> Mount {
        let mut volumes = self.volumes.borrow_mut();
        let volume = volumes
            .entry(entry.device)
            .or_insert_with(|| self.identify(entry, &[&entry.point, folder], &[]));
        Mount {
            volume: volume.clone(),
            point: entry.point.clone(),
            root: entry.root.clone(),
        }
    }

    /// A view's id includes those of the volumes that it shows. `views` are the devices that led
    /// here. They are looked beneath, as a view may cover its own source, or that of another.
    fn identify(&self, entry: &Entry, folders: &[&Path], views: &[u64]) -> String {
        // A bind mount is named after the mount that it was made from.
        let first = self.entries.iter().find(|it| it.device == entry.device);
        let first = first.unwrap_or(entry);
        let mut id = volume_id(first, folders);
        let views = [views, &[entry.device]].concat();
        for shown in shown_folders(first) {
            let holder = self.beneath(&shown, &views);
            let mut uncovered = vec![holder.point.as_path(), &shown];
            uncovered.retain(|folder| self.at(folder).id == holder.id);
            id.push('+');
            id.push_str(&self.identify(holder, &uncovered, &views));
        }
        id
    }
}

fn has_changed(table: &File) -> bool {
    let mut request = libc::pollfd {
        fd: table.as_raw_fd(),
        events: libc::POLLPRI,
        revents: 0,
    };
    // SAFETY: there is one request, as the call is told, and its descriptor is open.
    unsafe { libc::poll(&raw mut request, 1, 0) != 0 }
}
