//! The tree of a saved review. It passes through the wire types one record at a time, so it is
//! never in memory twice.
//!
//! There are four lists: the folders, the number of each file's folder, the `Identity` of each
//! link target, and each `Unscanned`. A folder is a `Folder`, a list of `File`, and all their names
//! as one string of bytes.

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

use super::{Coded, Decoder, Encoder, Identity};
use crate::model::{self, Dir, DirId, Kind, Role, Stat, Time, Tree, Zone};
use crate::platform::path_from_bytes;
use crate::store::database::path_blob;

#[derive(Serialize, Deserialize)]
struct Folder<'a> {
    #[serde(with = "serde_bytes")]
    name: &'a [u8],
    parent: Option<u32>,
    end: u32,
    first_file: u32,
    identity: Identity,
    zone: u32,
    is_unit: bool,
    is_mount_root: bool,
    is_listed: bool,
    unseen: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    identity: Identity,
    size: u64,
    modified_seconds: i64,
    changed_nanos: i64,
    modified_nanos: u32,
    /// Where its name ends among those of its folder.
    name_end: u32,
    own_kib: u32,
    links: u16,
    role: u32,
}

#[derive(Serialize, Deserialize)]
struct Unscanned<'a> {
    #[serde(with = "serde_bytes")]
    path: &'a [u8],
    kind: u32,
    #[serde(with = "serde_bytes")]
    link_text: &'a [u8],
}

pub(crate) fn encode(tree: &Tree) -> Vec<u8> {
    let mut out = Encoder::default();
    out.put(&tree.dirs.len());
    for dir in &tree.dirs {
        put_dir(&mut out, dir);
    }
    out.put_list(tree.file_ids().map(|file| tree.dir_of(file).0));
    out.put_list(tree.link_targets.iter().copied().map(Identity::from));
    out.put_list(tree.unscanned.iter().map(|entry| Unscanned {
        path: path_blob(&entry.path),
        kind: entry.kind.code(),
        link_text: path_blob(&entry.link_text),
    }));
    out.finish()
}

fn put_dir(out: &mut Encoder, dir: &Dir) {
    out.put(&Folder {
        name: &dir.name,
        parent: dir.parent.map(|parent| parent.0),
        end: dir.end.0,
        first_file: dir.first_file.0,
        identity: dir.identity.into(),
        zone: dir.zone.code(),
        is_unit: dir.is_unit,
        is_mount_root: dir.is_mount_root,
        is_listed: dir.is_listed,
        unseen: dir.unseen,
    });
    out.put(&dir.files.len());
    let mut name_end = 0;
    for (at, entry) in dir.files.iter().enumerate() {
        name_end += dir.file_name(at).len() as u32;
        let stamp = entry.stamp();
        let own_kib = entry.own_bytes().div_ceil(1024);
        out.put(&File {
            identity: dir.file_identity(at).into(),
            size: stamp.size,
            modified_seconds: stamp.modified.seconds,
            changed_nanos: stamp.changed_nanos,
            modified_nanos: stamp.modified.nanos,
            name_end,
            own_kib: own_kib.try_into().unwrap_or(u32::MAX),
            links: entry.links,
            role: entry.role.code(),
        });
    }
    out.put(&Bytes::new(dir.joined_file_names()));
}

pub(crate) fn decode(blob: &[u8]) -> Option<Tree> {
    let mut from = Decoder::new(blob)?;
    let dirs = from.take_list(take_dir)?;
    for (at, dir) in dirs.iter().enumerate() {
        if dir.parent.is_some_and(|parent| parent.index() >= at) {
            return None;
        }
    }
    // This works out each folder's range and each file's folder again.
    let mut tree = Tree::new(dirs);
    for _ in 0..from.take_length()? {
        from.take::<u32>()?;
    }
    for _ in 0..from.take_length()? {
        tree.link_targets.insert(from.take::<Identity>()?.into());
    }
    tree.unscanned = from.take_list(|from| {
        let entry: Unscanned = from.take()?;
        Some(model::Unscanned {
            path: path_from_bytes(entry.path),
            kind: Kind::from_code(entry.kind)?,
            link_text: path_from_bytes(entry.link_text),
        })
    })?;
    Some(tree)
}

fn take_dir(from: &mut Decoder) -> Option<Dir> {
    let folder: Folder = from.take()?;
    let mut dir = Dir::default();
    dir.name = folder.name.into();
    dir.parent = folder.parent.map(DirId);
    dir.identity = folder.identity.into();
    dir.zone = Zone::from_code(folder.zone)?;
    dir.is_unit = folder.is_unit;
    dir.is_mount_root = folder.is_mount_root;
    dir.is_listed = folder.is_listed;
    dir.unseen = folder.unseen;

    // The names come after the files, which are read twice rather than held.
    let count = from.take_length()?;
    let mut files = from.clone();
    for _ in 0..count {
        from.take::<File>()?;
    }
    let names: &[u8] = from.take()?;
    dir.reserve(count, names.len());
    let mut name_start = 0;
    for _ in 0..count {
        let file: File = files.take()?;
        let name = names.get(name_start..file.name_end as usize)?;
        name_start += name.len();
        let role = Role::from_code(file.role)?;
        dir.push_file(name, &file.into_stat(), role);
    }
    Some(dir)
}

impl File {
    fn into_stat(self) -> Stat {
        Stat {
            kind: Kind::File,
            identity: self.identity.into(),
            size: self.size,
            allocated: u64::from(self.own_kib) * 1024,
            links: self.links.into(),
            modified: Time {
                seconds: self.modified_seconds,
                nanos: self.modified_nanos,
            },
            changed: Time::from_nanos(self.changed_nanos),
            hidden: false,
            placeholder: false,
            mount_root: false,
        }
    }
}
