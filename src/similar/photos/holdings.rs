//! What lesser versions of a photo hold, in themselves or in their sidecars, that the best one lacks.

use std::path::PathBuf;
use std::sync::Arc;

use crate::content::notes::Notes;
use crate::error::OrLog;
use crate::judge::Thing;
use crate::model::companions::Tie;
use crate::model::{Detail, FileId, FileKind, name_from_bytes};
use crate::plan::{Baggage, Chooser, Seen};
use crate::platform::{Opened, look};
use crate::similar::version::Holding;

pub struct Holder<'a> {
    pub file: FileId,
    /// Those inside the file.
    pub notes: &'a Notes,
    /// What it has that no sidecar could hold, and the best is not known to have.
    pub extras: Vec<Detail>,
}

/// A photo together with the files that are named after it.
struct Belongings {
    /// Its own and its sidecars'.
    notes: Notes,
    /// Those that are its alone, and are understood.
    sidecars: Vec<Seen>,
    /// What the other files are, any of which keeps it where it is.
    ties: Vec<Detail>,
    /// Programs read only one, so a second would hide it or be hidden.
    has_xmp: bool,
}

/// A lesser version, before it is known whether its notes can be saved.
struct Weighed {
    lacking: Notes,
    sidecars: Vec<Seen>,
    /// What it has that cannot be saved.
    binding: Vec<Detail>,
}

/// One for each of `lesser`.
pub fn weigh(best: &Holder, lesser: &[Holder], chooser: &Chooser) -> Vec<Holding> {
    if lesser.is_empty() {
        return Vec::new();
    }
    let held = Belongings::of(best, chooser);
    let weighed = lesser.iter().map(|it| Weighed::new(it, &held, chooser));
    let weighed: Vec<Weighed> = weighed.collect();
    // They share one file, so they must agree with each other too.
    let mut together = Notes::default();
    for version in weighed.iter().filter(|it| it.binding.is_empty()) {
        together.add(&version.lacking);
    }
    let disputed = together.unsavable_beside(&held.notes);
    let mut new_sidecar = None;
    if !held.has_xmp && !together.details().is_empty() {
        new_sidecar = place_for_sidecar(best.file, chooser);
    }
    let holding = |version: Weighed| {
        let mut only_here = version.lacking.details();
        let must_save = !only_here.is_empty();
        let can_save = new_sidecar.is_some() && !only_here.iter().any(|it| disputed.contains(it));
        let can_go = version.binding.is_empty() && (can_save || !must_save);
        only_here.extend(version.binding);
        only_here.sort_unstable();
        only_here.dedup();
        let baggage = can_go.then(|| Baggage {
            sidecars: version.sidecars,
            keepers_sidecars: held.sidecars.clone(),
            saves_to: new_sidecar.clone().filter(|_| must_save),
            notes: must_save.then(|| Arc::new(version.lacking.with_lists_of(&held.notes))),
        });
        Holding { only_here, baggage }
    };
    weighed.into_iter().map(holding).collect()
}

impl Weighed {
    fn new(version: &Holder, held: &Belongings, chooser: &Chooser) -> Self {
        let own = Belongings::of(version, chooser);
        let lacking = own.notes.lacking_in(&held.notes);
        let mut binding = own.ties;
        binding.extend(lacking.unsavable_beside(&held.notes));
        binding.extend(&version.extras);
        Self {
            lacking,
            sidecars: own.sidecars,
            binding,
        }
    }
}

impl Belongings {
    fn of(photo: &Holder, chooser: &Chooser) -> Self {
        let tree = chooser.tree();
        let dir = tree.dir_of(photo.file);
        let mut all = Self {
            notes: photo.notes.clone(),
            sidecars: Vec::new(),
            ties: Vec::new(),
            has_xmp: false,
        };
        let Some(folder) = chooser.namesakes(dir).or_log("look for a photo's sidecars") else {
            all.ties.push(Detail::Companion);
            all.has_xmp = true;
            return all;
        };
        for (name, tie) in folder.of(tree.name_bytes(photo.file)) {
            let ending = FileKind::with_extension(name, str::to_owned);
            all.has_xmp |= ending == "xmp";
            match (tie, ending.as_str()) {
                (Tie::Film, _) => all.ties.push(Detail::Motion),
                (Tie::Sidecar, "xmp" | "json") => {
                    all.read(tree.dir_path(dir).join(name_from_bytes(name)));
                }
                (_, "aae" | "pp3" | "dop") => all.ties.push(Detail::Edits),
                _ => all.ties.push(Detail::Companion),
            }
        }
        all
    }

    fn read(&mut self, path: PathBuf) {
        if let Some(opened) = Opened::regular(&path)
            && let Some(notes) = Notes::of_sidecar(&opened.file)
        {
            self.notes.add(&notes);
            let stamp = opened.stat.stamp();
            self.sidecars.push(Seen { path, stamp });
        } else {
            self.ties.push(Detail::Companion);
        }
    }
}

/// After the photo's whole name, so that no other file of its stem takes it for its own. Nothing is
/// added to a protected folder, or to one that belongs to a program.
fn place_for_sidecar(photo: FileId, chooser: &Chooser) -> Option<PathBuf> {
    let tree = chooser.tree();
    let thing = chooser.judge().thing(tree.dir_of(photo));
    if chooser.forbids_name(photo) || thing.is_some_and(|(thing, _)| thing != Thing::Synced) {
        return None;
    }
    let path = tree.path(photo).with_added_extension("xmp");
    // A name that is too long fails here.
    matches!(look(&path), Ok(None)).then_some(path)
}
