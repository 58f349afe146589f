//! Any plan as a tree of folders and files, each file with what becomes of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::judge::{Judge, Verdict};
use crate::model::{FileId, FileSet, common_folder};
use crate::plan::{Basis, Plan, Step};

/// Why a file is in the plan.
#[derive(Clone, Copy, Debug)]
pub enum Why {
    Verdict(Verdict),
    SameContents,
    SameFile,
    NearCopy,
    /// It goes with a near copy.
    Sidecar,
    /// It is written, with what only near copies hold.
    Notes,
    /// It has no copy, and is saved.
    OnlyHere,
    /// It has no copy, and is not saved.
    Unsaved,
    /// It is on a card or drive, and not here yet.
    New,
    Hollow,
    Litter,
    /// The user unticked it.
    Spared,
}

pub struct Entry {
    pub path: PathBuf,
    pub size: u64,
    pub file: Option<FileId>,
    pub why: Why,
    /// The first of the files that stay in its place, and how many they are.
    pub keeper: Option<Arc<Path>>,
    pub keepers: usize,
    pub destination: Option<PathBuf>,
}

impl Entry {
    /// What stays in its place, or else where it goes.
    pub(crate) fn counterpart(&self) -> Option<&Path> {
        self.keeper.as_deref().or(self.destination.as_deref())
    }

    fn of(step: &Step, verdict: Option<Verdict>) -> Self {
        let (keeper, keepers) = match &step.basis {
            Basis::Copy { keeper, .. } => (Some(keeper.clone()), 1),
            Basis::NearCopy { keepers, .. } => (
                keepers.first().map(|it| it.path.as_path().into()),
                keepers.len(),
            ),
            other => (other.keeper().map(Arc::from), 1),
        };
        let why = match (&step.basis, verdict) {
            (_, Some(verdict)) => Why::Verdict(verdict),
            (Basis::Twin { .. }, _) => Why::SameFile,
            (Basis::NearCopy { .. }, _) => Why::NearCopy,
            (Basis::Sidecar { .. }, _) => Why::Sidecar,
            (Basis::Notes(_), _) => Why::Notes,
            (Basis::Unsaved, _) => Why::Unsaved,
            (Basis::New { .. }, _) => Why::New,
            (Basis::Hollow, _) => Why::Hollow,
            (Basis::Litter, _) => Why::Litter,
            _ if keeper.is_some() => Why::SameContents,
            _ => Why::OnlyHere,
        };
        Self {
            path: step.path.clone(),
            size: step.size,
            file: step.file,
            why,
            keeper,
            keepers,
            destination: step.destination.clone(),
        }
    }

    fn spared(file: FileId, judge: &Judge) -> Self {
        Self {
            path: judge.tree().path(file),
            size: judge.tree().file(file).size,
            file: Some(file),
            why: Why::Spared,
            keeper: None,
            keepers: 0,
            destination: None,
        }
    }
}

pub struct Folder {
    pub path: PathBuf,
    /// The deepest folder that holds the keepers of all its files, or else their destinations.
    pub counterpart: Option<PathBuf>,
    /// It comes before its children.
    pub(super) parent: Option<usize>,
    /// Both by name.
    pub(super) children: Vec<usize>,
    pub(super) entries: Vec<usize>,
}

#[derive(Default)]
pub struct Outline {
    pub entries: Vec<Entry>,
    pub folders: Vec<Folder>,
    /// It can put the verdicts into words.
    pub judge: Judge,
    pub has_keepers: bool,
    pub has_destinations: bool,
}

impl Outline {
    /// The verdicts and the spared files are those of the judge's tree.
    pub(super) fn new(
        plan: &Plan,
        judge: Judge,
        verdicts: &HashMap<FileId, Verdict>,
        spared: &FileSet,
    ) -> Self {
        let entry = |step: &Step| {
            Entry::of(
                step,
                step.file.and_then(|file| verdicts.get(&file).copied()),
            )
        };
        let mut entries: Vec<Entry> = plan.steps().iter().map(entry).collect();
        entries.extend(spared.iter().map(|file| Entry::spared(file, &judge)));
        Self {
            folders: folders_of(&entries),
            has_keepers: entries.iter().any(|entry| entry.keeper.is_some()),
            has_destinations: entries.iter().any(|entry| entry.destination.is_some()),
            entries,
            judge,
        }
    }
}

fn folders_of(entries: &[Entry]) -> Vec<Folder> {
    let mut folders = Vec::new();
    let mut places = HashMap::default();
    for (at, entry) in entries.iter().enumerate() {
        let parent = entry.path.parent().unwrap_or(&entry.path);
        let place = place_of(parent, &mut folders, &mut places);
        folders[place].entries.push(at);
    }
    let names: Vec<String> = folders.iter().map(|it| sort_key(&it.path)).collect();
    folders.par_iter_mut().for_each(|folder| {
        folder.children.sort_by_key(|&child| &names[child]);
        folder
            .entries
            .sort_by_cached_key(|&at| sort_key(&entries[at].path));
    });
    // Children come after their parents.
    for at in (0..folders.len()).rev() {
        folders[at].counterpart = counterpart(&folders[at], &folders, entries);
    }
    folders
}

fn counterpart(folder: &Folder, folders: &[Folder], entries: &[Entry]) -> Option<PathBuf> {
    let of_files = folder
        .entries
        .iter()
        .filter_map(|&at| entries[at].counterpart()?.parent());
    let of_children = folder
        .children
        .iter()
        .filter_map(|&at| folders[at].counterpart.as_deref());
    common_folder(of_files.chain(of_children)).map(Path::to_owned)
}

fn sort_key(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase()
}

/// Adds the folder, and those above it, unless they are there.
fn place_of<'a>(
    path: &'a Path,
    folders: &mut Vec<Folder>,
    places: &mut HashMap<&'a std::ffi::OsStr, usize>,
) -> usize {
    if let Some(&known) = places.get(path.as_os_str()) {
        return known;
    }
    let is_missing = |above: &&Path| !places.contains_key(above.as_os_str());
    let missing: Vec<&Path> = path.ancestors().take_while(is_missing).collect();
    for path in missing.into_iter().rev() {
        let place = folders.len();
        let parent = path.parent().map(|above| places[above.as_os_str()]);
        if let Some(parent) = parent {
            folders[parent].children.push(place);
        }
        places.insert(path.as_os_str(), place);
        folders.push(Folder {
            path: path.to_owned(),
            counterpart: None,
            parent,
            children: Vec::new(),
            entries: Vec::new(),
        });
    }
    folders.len() - 1
}
