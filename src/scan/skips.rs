//! Recognising the folders and files that are not a user's loose files.

use std::path::{Path, PathBuf};

use super::sameness::KnownFolder;
use crate::model::{FileKind, Omission, Stat, Zone};
use crate::platform::{Home, folder_stat};
use crate::store::deposits::FILE_NAME as VAULT_MARKER;

const REPOSITORY_STORES: [&str; 7] = [".git", ".hg", ".svn", ".bzr", ".jj", ".pijul", "_darcs"];

const TRASH_FOLDERS: [&str; 8] = [
    ".Trash",
    ".Trashes",
    "$RECYCLE.BIN",
    "RECYCLER",
    "#recycle",
    "@Recycle",
    ".recycle",
    ".stversions",
];
const DEPENDENCY_FOLDERS: [&str; 7] = [
    "node_modules",
    "bower_components",
    "__pycache__",
    "site-packages",
    ".venv",
    ".cache",
    "steamapps",
];
/// Only directly in the home folder.
const APP_DATA_FOLDERS: [&str; 3] = ["snap", "Library", "AppData"];

/// The folders that are judged by where they are. A bind mount, a mirror or macOS's
/// `/System/Volumes/Data` shows them in other places too.
pub(crate) struct Landmarks(Vec<KnownFolder>);

impl Landmarks {
    pub(crate) fn new(home: &Home) -> Self {
        let trash = home.shared_data.join("Trash");
        let trashed = trash.join("files");
        let paths = [
            &home.folder,
            &home.shared_data,
            &home.data,
            &home.cache,
            &home.config,
            &trash,
            &trashed,
        ];
        let present = paths
            .into_iter()
            .filter_map(|path| KnownFolder::at(path).ok());
        Self(present.collect())
    }

    /// The path that a folder is known by, if it was reached by another.
    pub(crate) fn usual_path(&self, path: &Path, stat: &Stat) -> Option<PathBuf> {
        if self
            .0
            .iter()
            .any(|known| known.path.as_os_str() == path.as_os_str())
        {
            return None;
        }
        let known = self.0.iter().find(|known| known.shows_at(path, stat))?;
        Some(known.path.clone())
    }
}

/// What a folder is, judged by its name and by some names in it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Nature {
    pub skip: Option<Omission>,
    pub zone: Zone,
    pub is_unit: bool,
}

impl Nature {
    fn skipped(kind: Omission, zone: Zone) -> Self {
        Self {
            skip: Some(kind),
            zone,
            is_unit: zone == Zone::Sealed,
        }
    }

    pub(crate) fn by_name(path: &Path, home: &Home) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_in = |parent: &str| path.parent().is_some_and(|above| above.ends_with(parent));
        let is_any = |names: &[&str]| is_among(names, &name);
        let is_in_home = || path.parent() == Some(&home.folder);
        if is_any(&TRASH_FOLDERS)
            || name.starts_with(".Trash-")
            || (name == "Trash" && (is_in("share") || path.parent() == Some(&home.shared_data)))
            || (name == "files" && path == home.shared_data.join("Trash/files"))
        {
            Self::skipped(Omission::Trash, Zone::AppData)
        } else if [&home.data, &home.cache, &home.config]
            .iter()
            .any(|own| own.as_os_str() == path.as_os_str())
        {
            Self::skipped(Omission::OwnData, Zone::Sealed)
        } else if REPOSITORY_STORES.contains(&&*name) {
            Self::skipped(Omission::VersionControl, Zone::Sealed)
        } else if is_bundle(&name) {
            Self::skipped(Omission::Bundle, Zone::Sealed)
        } else if is_any(&DEPENDENCY_FOLDERS)
            || (is_any(&APP_DATA_FOLDERS) && is_in_home())
            || (name == "mod" && is_in("go/pkg"))
        {
            Self::skipped(Omission::Dependencies, Zone::AppData)
        } else if name.starts_with('.') && is_in_home() {
            Self::skipped(Omission::Hidden, Zone::AppData)
        } else {
            Self {
                skip: name.starts_with('.').then_some(Omission::Hidden),
                ..Self::default()
            }
        }
    }

    /// `has` says whether the folder holds something of a name.
    pub(crate) fn with_contents(
        self,
        path: &Path,
        home: &Home,
        has: impl Fn(&str) -> bool,
    ) -> Self {
        let all = |names: &[&str]| names.iter().all(|name| has(name));
        if self.skip.is_some_and(is_never_entered) {
            self
        } else if has(VAULT_MARKER) {
            Self::skipped(Omission::OwnData, Zone::Sealed)
        } else if all(&["files", "info"]) && path.ends_with("Trash") {
            Self::skipped(Omission::Trash, Zone::AppData)
        } else if all(&["HEAD", "objects", "refs"]) {
            Self::skipped(Omission::VersionControl, Zone::Sealed)
        } else if self.zone < Zone::AppData
            && ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"]
                .into_iter()
                .any(&has)
        {
            Self::skipped(Omission::Dependencies, Zone::AppData)
        } else if REPOSITORY_STORES.into_iter().any(&has) && path != home.folder {
            Self {
                zone: self.zone.max(Zone::WorkTree),
                is_unit: true,
                ..self
            }
        } else {
            self
        }
    }
}

/// A copy in such a place must never count as the one that stays.
pub(crate) fn is_never_entered(kind: Omission) -> bool {
    matches!(kind, Omission::Trash | Omission::OwnData)
}

/// Whether a folder, which need not exist, is in such a place.
pub fn is_never_scanned(folder: &Path, home: &Home) -> bool {
    let landmarks = Landmarks::new(home);
    let mut reached = PathBuf::new();
    let mut usual = PathBuf::new();
    for part in folder.components() {
        reached.push(part);
        usual.push(part);
        if let Ok(stat) = folder_stat(&reached)
            && let Some(known) = landmarks.usual_path(&reached, &stat)
        {
            usual = known;
        }
        let has = |name: &str| reached.join(name).exists();
        let nature = Nature::by_name(&usual, home).with_contents(&usual, home, has);
        if nature.skip.is_some_and(is_never_entered) {
            return true;
        }
    }
    false
}

pub(crate) fn is_trash(folder: &Path, home: &Home) -> bool {
    let has = |name: &str| folder.join(name).exists();
    let nature = Nature::by_name(folder, home).with_contents(folder, home, has);
    nature.skip == Some(Omission::Trash)
}

/// Whether a folder of this name may be a trash, for a caller that knows no more of it.
pub(crate) fn is_named_as_trash(name: &str) -> bool {
    is_among(&TRASH_FOLDERS, name) || name.starts_with(".Trash-") || name == "Trash"
}

/// Whether a folder of this name is a bundle or holds dependencies, wherever it is.
pub(crate) fn is_named_as_package(name: &str) -> bool {
    is_bundle(name) || is_among(&DEPENDENCY_FOLDERS, name)
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The few names that `with_contents` asks about.
pub(crate) fn could_be_marker(name: &[u8]) -> bool {
    let markers = [
        VAULT_MARKER,
        "files",
        "info",
        "HEAD",
        "objects",
        "refs",
        "pyvenv.cfg",
        "conda-meta",
        "CACHEDIR.TAG",
    ];
    markers
        .iter()
        .chain(&REPOSITORY_STORES)
        .any(|marker| marker.as_bytes() == name)
}

fn is_bundle(name: &str) -> bool {
    let endings = "app appex bundle framework plugin kext xcodeproj xcarchive sparsebundle photoslibrary photolibrary \
        aplibrary musiclibrary tvlibrary imovielibrary fcpbundle lrdata lrlibrary cocatalog logicx band rtfd pages \
        numbers key scriv vmwarevm pvm utm";
    name.contains('.')
        && FileKind::with_extension(name.as_bytes(), |ending| {
            endings.split_whitespace().any(|known| known == ending)
        })
}

/// One of the names that Twinfold uses for an instant while it changes a file.
pub(crate) fn is_own_temporary(name: &[u8]) -> bool {
    name.starts_with(b".twinfold-") && (name.ends_with(b".tmp") || name.ends_with(b".probe"))
}
