//! What the user has ruled out, for both faces. It cannot be loaded while the settings are in doubt.

mod follow;
mod shield;
mod views;

use std::path::{Path, PathBuf};

pub(crate) use follow::Whereabouts;
pub(crate) use shield::Shield;

use crate::error::{At, Error, OrLog, Result};
use crate::model::{FileId, Group, Overrule, Tree};
use crate::platform::{self, Home};
use crate::store::settings::{Intentional, KeptVersions, ProtectedFolder, Settings};

/// A folder that the settings protect, as it stands now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Protection {
    /// As the user named it.
    pub named: PathBuf,
    pub whereabouts: Whereabouts,
}

impl Protection {
    /// Where it is, or else where it was.
    pub(crate) fn path(&self) -> &Path {
        match &self.whereabouts {
            Whereabouts::At(place) => place,
            Whereabouts::Away | Whereabouts::Lost(_) => &self.named,
        }
    }

    pub(crate) fn is_lost(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Lost(_))
    }
}

/// The protected folders and the user's verdicts, as they stood when it was loaded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Policy {
    folders: Vec<Protection>,
    /// The real paths of all that is protected and within reach.
    places: Vec<PathBuf>,
    for_this_run: Vec<PathBuf>,
    intentional: Intentional,
    kept_versions: KeptVersions,
    overrules: Vec<(PathBuf, Overrule)>,
    takes_every_copy: bool,
}

impl Policy {
    /// `also_protected` are real paths of folders that are protected for this run only.
    pub fn load(home: &Home, also_protected: &[PathBuf]) -> Result<Self> {
        Ok(Self::of(Self::check_settings(home)?, home, also_protected))
    }

    /// What these settings say, whether or not older ones were set aside beside them.
    pub(crate) fn of(settings: Settings, home: &Home, also_protected: &[PathBuf]) -> Self {
        let followed = follow::all(&settings.protected);
        let learnt: Vec<_> = followed.iter().map(|it| it.folder.clone()).collect();
        if learnt != settings.protected {
            // Settings may be read-only. A folder that cannot be followed for that counts as lost.
            let saved = Settings::change(home, |current| {
                if current.protected == settings.protected {
                    current.protected = learnt;
                }
            });
            saved.or_log("note where the protected folders are");
        }
        let mut policy = Self {
            folders: Vec::new(),
            places: also_protected.to_vec(),
            for_this_run: also_protected.to_vec(),
            intentional: settings.intentional,
            kept_versions: settings.kept_versions,
            overrules: settings.overrules.into_iter().collect(),
            ..Self::default()
        };
        for found in followed {
            policy
                .places
                .extend(follow::real_folder(&found.folder.path));
            if let Whereabouts::At(place) = &found.whereabouts {
                policy.places.push(place.clone());
            }
            policy.folders.push(found.protection());
        }
        policy.places.sort();
        policy.places.dedup();
        log::debug!("protected folders: {:?}", policy.folders);
        policy
    }

    /// The settings, if nothing puts them in doubt. It looks for no folder.
    pub(crate) fn check_settings(home: &Home) -> Result<Settings> {
        let settings = Settings::load(home)?;
        Settings::check_none_set_aside(home)?;
        Ok(settings)
    }

    /// For what only reads, and so goes on while the settings are in doubt. No run can rest on it,
    /// as each loads the policy again under its lock.
    pub(crate) fn unknown() -> Self {
        Self::default()
    }

    pub(crate) fn folders(&self) -> &[Protection] {
        &self.folders
    }

    pub(crate) fn overrules(&self) -> &[(PathBuf, Overrule)] {
        &self.overrules
    }

    /// For one run: recognise no working things but repositories, bundles and dependency folders.
    pub(crate) fn taking_every_copy(self) -> Self {
        Self {
            takes_every_copy: true,
            ..self
        }
    }

    pub(crate) fn takes_every_copy(&self) -> bool {
        self.takes_every_copy
    }

    pub(crate) fn for_this_run(&self) -> &[PathBuf] {
        &self.for_this_run
    }

    /// Whether this very folder is on the list.
    pub(crate) fn lists(&self, folder: &Path) -> bool {
        self.folders.iter().any(|it| it.path() == folder)
    }

    pub(crate) fn protects_as(&self, other: &Self) -> bool {
        self.places == other.places
    }

    pub(crate) fn is_intentional(&self, tree: &Tree, group: &Group) -> bool {
        self.intentional.covers(tree, group)
    }

    pub(crate) fn keeps_version(&self, tree: &Tree, file: FileId) -> bool {
        self.kept_versions.covers(tree, file)
    }

    /// Remembers that these near copies are wanted, or takes that back.
    pub(crate) fn keep_versions(
        home: &Home,
        paths: impl IntoIterator<Item = PathBuf>,
        is_kept: bool,
    ) -> Result<()> {
        Settings::change(home, |settings| {
            for path in paths {
                settings.kept_versions.set(&path, is_kept);
            }
        })
    }

    /// Protects a real path from now on, instead of the listed folder `replaced` if one is given.
    /// A folder that was lost at that very path is taken to be this one.
    pub fn protect(home: &Home, folder: &Path, replaced: Option<&Path>) -> Result<()> {
        let added = ProtectedFolder {
            path: folder.to_owned(),
            trace: Some(follow::trace(folder).at(folder)?),
        };
        edit_list(home, |list| {
            if let Some(replaced) = replaced {
                take_off(list, replaced)?;
            }
            list.retain(|it| {
                it.whereabouts == Whereabouts::Away || it.protection().path() != folder
            });
            list.push(follow::Followed {
                folder: added,
                whereabouts: Whereabouts::At(folder.to_owned()),
            });
            Ok(())
        })
    }

    /// Remembers the user's verdict on the copies in a real path; `None` hands it back to the evidence.
    pub(crate) fn overrule(home: &Home, folder: &Path, verdict: Option<Overrule>) -> Result<()> {
        Settings::change(home, |settings| {
            match verdict {
                Some(verdict) => settings.overrules.insert(folder.to_owned(), verdict),
                None => settings.overrules.remove(folder),
            };
        })
    }

    /// Takes a folder off the list, by its present path or its former one.
    pub(crate) fn release(home: &Home, folder: &Path) -> Result<()> {
        edit_list(home, |list| take_off(list, folder))
    }
}

fn edit_list(
    home: &Home,
    edit: impl FnOnce(&mut Vec<follow::Followed>) -> Result<()>,
) -> Result<()> {
    let mut result = Ok(());
    Settings::change(home, |settings| {
        let mut list = follow::all(&settings.protected);
        result = edit(&mut list);
        if result.is_ok() {
            settings.protected = list.into_iter().map(|it| it.folder).collect();
        }
    })?;
    result
}

fn take_off(list: &mut Vec<follow::Followed>, folder: &Path) -> Result<()> {
    let before = list.len();
    let real = platform::real_path(folder).unwrap_or_else(|_| folder.to_owned());
    list.retain(|it| ![folder, &real].contains(&it.protection().path()));
    if list.len() == before {
        list.retain(|it| it.folder.path != folder);
    }
    if list.len() == before {
        return Err(Error::NotProtected(folder.to_owned()));
    }
    Ok(())
}
