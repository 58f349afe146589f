//! Recording a drive, so that it can be asked about while it is away.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::error::{At, FindingError, Result};
use crate::model::{Control, Digest, FileId, Kind, Problem, Stamp, Tally, Time, Tree};
use crate::platform::{self, Home, Volume, folder_stat};
use crate::scan::{self, Purpose, ScanOptions};
use crate::store::catalog::{About, Catalog, Recorded};

pub(crate) struct Recording {
    pub about: About,
    pub bytes_read: u64,
    pub problems: Vec<Problem>,
}

type Digests = HashMap<FileId, Digest>;

/// Records the one root of `options`. What is unchanged since an earlier recording under this name is not read.
pub(crate) fn record(
    name: &str,
    options: ScanOptions,
    home: &Home,
    control: &Control,
) -> Result<Recording> {
    let started = Time::now();
    let mut options = ScanOptions {
        purpose: Purpose::Catalog,
        ..options.unfiltered()
    };
    let mut earlier = None;
    if Catalog::exists(home, name)? {
        let catalog = Catalog::open(home, name)?;
        options.hashing = catalog.about.algorithm.into();
        earlier = Some(catalog);
    }
    let mut findings = scan::list(&options, home, control)?;
    let tree = findings.tree.clone();
    let root = &options.roots[0];
    let drive = Drive::new(&tree, root)?;

    let mut digests = match earlier {
        Some(catalog) => drive.unchanged_since(&catalog, name)?,
        None => Digests::new(),
    };
    let unread = tree
        .file_ids()
        .filter(|file| !digests.contains_key(file))
        .collect();
    digests.extend(scan::digest_files(
        &mut findings,
        unread,
        &options,
        control,
    )?);

    let about = About {
        name: name.into(),
        root: root.clone(),
        algorithm: options.hashing.algorithm,
        recorded: started.seconds,
        total: digests
            .keys()
            .map(|&file| Tally::file(tree.file(file).size))
            .sum(),
        is_mount: drive.is_mount,
        root_identity: folder_stat(root).at(root)?.identity,
        is_filter: false,
        file: PathBuf::new(),
    };
    let entries = drive.files(&digests, started).chain(drive.links());
    Ok(Recording {
        about: Catalog::write(home, &about, entries, None)?,
        bytes_read: findings.stats.bytes_read,
        problems: findings.problems,
    })
}

/// The drive or folder that is being recorded, as the walk found it.
struct Drive<'a> {
    tree: &'a Tree,
    root: &'a Path,
    volume: Volume,
    is_mount: bool,
}

impl<'a> Drive<'a> {
    fn new(tree: &'a Tree, root: &'a Path) -> Result<Self> {
        let Some(top) = tree.find_dir(root).filter(|&top| tree.dir(top).is_listed) else {
            return Err(FindingError::Unrecordable(root.to_owned()).into());
        };
        Ok(Self {
            tree,
            root,
            volume: platform::volume(root),
            is_mount: tree.dir(top).is_mount_root,
        })
    }

    /// From the root, and with slashes on every system.
    fn recorded_path(&self, path: &Path) -> PathBuf {
        let names: Vec<_> = path
            .strip_prefix(self.root)
            .unwrap_or(path)
            .iter()
            .collect();
        names.join("/".as_ref()).into()
    }

    /// The digests that still hold. Refuses a catalogue of some other drive.
    fn unchanged_since(&self, earlier: &Catalog, name: &str) -> Result<Digests> {
        let entries = earlier.entries()?;
        let known: HashMap<&Path, &Recorded> = entries.iter().map(|it| (&*it.path, it)).collect();
        let mut digests = Digests::new();
        let mut shares_a_path = false;
        for file in self.tree.file_ids() {
            let Some(then) = known.get(&*self.recorded_path(&self.tree.path(file))) else {
                continue;
            };
            shares_a_path = true;
            if let Some(digest) = then.digest
                && self.is_unchanged(then.stamp, self.tree.file(file).stamp())
            {
                digests.insert(file, digest);
            }
        }
        let about = &earlier.about;
        let is_bare_mount_point = about.is_mount && about.root == self.root && !self.is_mount;
        if about.is_filter || is_bare_mount_point || (!known.is_empty() && !shares_a_path) {
            return Err(FindingError::OtherDrive {
                root: self.root.to_owned(),
                catalog: name.into(),
            }
            .into());
        }
        Ok(digests)
    }

    fn is_unchanged(&self, then: Stamp, now: Stamp) -> bool {
        let is_alike =
            then.size == now.size && then.modified == now.modified && then.changed_nanos != 0;
        // FAT makes up inode numbers and change times anew at each mount.
        is_alike && (then == now || !self.volume.has_change_time)
    }

    /// Those that could be read.
    fn files(&self, digests: &Digests, started: Time) -> impl Iterator<Item = Recorded> {
        self.tree.file_ids().filter_map(move |file| {
            let digest = *digests.get(&file)?;
            let entry = self.tree.file(file);
            let mut stamp = entry.stamp();
            if !scan::is_settled(entry, self.volume, started) {
                stamp = stamp.distrusted();
            }
            Some(Recorded {
                path: self.recorded_path(&self.tree.path(file)),
                digest: Some(digest),
                link: None,
                stamp,
            })
        })
    }

    fn links(&self) -> impl Iterator<Item = Recorded> {
        let links = self
            .tree
            .unscanned
            .iter()
            .filter(|it| it.kind == Kind::Symlink);
        links.map(|link| Recorded {
            path: self.recorded_path(&link.path),
            digest: None,
            link: Some(link.link_text.clone()),
            stamp: Stamp::default(),
        })
    }
}

/// Where a catalogue's drive should be for a refresh.
pub(crate) fn root_of(home: &Home, name: &str) -> Result<PathBuf> {
    let about = Catalog::open(home, name)?.about;
    if about.is_filter {
        return Err(FindingError::FilterHasNoFolder(name.into()).into());
    }
    match platform::real_path(&about.root) {
        Ok(root) => Ok(root),
        Err(_) => Err(FindingError::DriveAway {
            root: about.root,
            catalog: name.into(),
        }
        .into()),
    }
}

/// Whether a catalogue's drive is where it was recorded. An unplugged one may leave a bare folder.
pub(crate) fn is_within_reach(about: &About) -> bool {
    folder_stat(&about.root).is_ok_and(|now| {
        now.identity.inode == about.root_identity.inode
            && (!about.is_mount || is_mount_point(&about.root))
    })
}

fn is_mount_point(folder: &Path) -> bool {
    platform::mount_of(folder).is_ok_and(|mount| mount.point == folder)
}
