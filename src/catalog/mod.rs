//! Knowing files by their content: checksum listings, catalogues of drives, and look-ups by digest.
//!
//! Nothing here makes a `Group` or a `Plan`, so a catalogue's word can never count as the surviving copy.

pub mod checksums;
pub mod lookup;
pub mod missing;
mod standing;
mod subject;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::error::{At, Error, Result};
use crate::model::{Control, Digest, FileId, Findings, Kind, Problem, Stamp, Tally, Time};
use crate::platform::{self, Home};
use crate::scan::sameness::folder_stat;
use crate::scan::{self, Purpose, ScanOptions};
use crate::store::catalog::{About, Catalog, Recorded};
use crate::text;

pub struct Recording {
    pub about: About,
    pub bytes_read: u64,
    pub problems: Vec<Problem>,
}

/// Records the one root of `options`. What is unchanged since an earlier recording under this name is not read.
pub fn record(
    name: &str,
    options: ScanOptions,
    home: &Home,
    control: &Control,
) -> Result<Recording> {
    let (root, started) = (options.roots[0].clone(), Time::now());
    let earlier = Catalog::exists(home, name)?
        .then(|| Catalog::open(home, name))
        .transpose()?;
    let hashing = earlier
        .as_ref()
        .map_or(options.hashing, |earlier| earlier.about.algorithm.into());
    let options = ScanOptions {
        hashing,
        purpose: Purpose::Catalog,
        ..options.unfiltered()
    };
    let mut findings = scan::list(&options, home, control)?;
    let (tree, volume) = (findings.tree.clone(), platform::volume(&root));
    let top = tree.find_dir(&root).filter(|&top| tree.dir(top).is_listed);
    let top = top.ok_or_else(|| {
        Error::Refused(format!(
            "{} cannot be read, or is a trash folder or a vault",
            text::path(&root)
        ))
    })?;
    let below = |path: &Path| {
        PathBuf::from(
            path.strip_prefix(&root)
                .unwrap_or(path)
                .iter()
                .collect::<Vec<_>>()
                .join("/".as_ref()),
        )
    };

    let known = earlier
        .as_ref()
        .map(Catalog::entries)
        .transpose()?
        .unwrap_or_default();
    let known: HashMap<&Path, &Recorded> =
        known.iter().map(|entry| (&*entry.path, entry)).collect();
    let (mut digests, mut has_met) = (HashMap::<FileId, Digest>::new(), false);
    for file in tree.file_ids().filter(|_| !known.is_empty()) {
        let (Some(then), now) = (
            known.get(&*below(&tree.path(file))),
            tree.file(file).stamp(),
        ) else {
            continue;
        };
        // FAT makes up inode numbers and change times anew at each mount.
        let is_alike = (then.stamp.size, then.stamp.modified) == (now.size, now.modified)
            && then.stamp.changed_nanos != 0;
        digests.extend(
            then.digest
                .filter(|_| is_alike && (then.stamp == now || !volume.has_change_time))
                .map(|digest| (file, digest)),
        );
        has_met = true;
    }
    if let Some(Catalog { about, .. }) = &earlier
        && (about.is_filter
            || (!known.is_empty() && !has_met)
            || (about.is_mount && about.root == root && !tree.dir(top).is_mount_root))
    {
        return Err(Error::Refused(format!(
            "{} does not look like what \"{name}\" recorded; is its drive plugged in? To start afresh, remove the catalogue first",
            text::path(&root)
        )));
    }
    drop(earlier);
    let unread: Vec<FileId> = tree
        .file_ids()
        .filter(|file| !digests.contains_key(file))
        .collect();
    digests.extend(scan::digest_files(
        &mut findings,
        unread,
        &options,
        control,
    )?);

    let total = digests
        .keys()
        .map(|&file| Tally::file(tree.file(file).size))
        .sum();
    let files = tree.file_ids().filter_map(|file| {
        let (digest, entry) = (*digests.get(&file)?, tree.file(file));
        let stamp = if scan::is_settled(entry, volume, started) {
            entry.stamp()
        } else {
            entry.stamp().distrusted()
        };
        Some(Recorded {
            path: below(&tree.path(file)),
            digest: Some(digest),
            link: None,
            stamp,
        })
    });
    let links = tree
        .unscanned
        .iter()
        .filter(|entry| entry.kind == Kind::Symlink);
    let links = links.map(|it| Recorded {
        path: below(&it.path),
        digest: None,
        link: Some(it.link_text.clone()),
        stamp: Stamp::default(),
    });
    let (algorithm, is_mount) = (hashing.algorithm, tree.dir(top).is_mount_root);
    let about = About {
        name: name.into(),
        root: root.clone(),
        algorithm,
        recorded: started.seconds,
        total,
        is_mount,
        root_identity: folder_stat(&root).at(&root)?.identity,
        is_filter: false,
        file: PathBuf::new(),
    };
    let about = Catalog::write(home, &about, files.chain(links), None)?;
    let Findings {
        problems, stats, ..
    } = findings;
    Ok(Recording {
        about,
        bytes_read: stats.bytes_read,
        problems,
    })
}

/// Where a catalogue's drive should be for a refresh.
pub fn root_of(home: &Home, name: &str) -> Result<PathBuf> {
    let about = Catalog::open(home, name)?.about;
    match platform::real_path(&about.root) {
        _ if about.is_filter => Err(Error::Refused(format!(
            "\"{name}\" is a filter, which has no folder to read again"
        ))),
        Ok(root) => Ok(root),
        Err(_) => Err(Error::Refused(format!(
            "{} is not there; is the drive of \"{name}\" plugged in?",
            text::path(&about.root)
        ))),
    }
}
