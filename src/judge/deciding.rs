//! The verdict on one copy, given the one that stays.

use super::Judge;
use super::names::{self, Sign};
use super::verdict::{Leftover, Need, Thing, Twice, Verdict};
use crate::model::{DirId, FileId, FileKind, Overrule};

impl Judge {
    /// What `copy` is, given that `keeper` stays. `named` is a folder that the user has named as the
    /// one to keep, which vouches whatever it is.
    ///
    /// One with a `bond` is spare only together with the rest of its set, which `plan` sees to.
    pub(crate) fn verdict(&self, copy: FileId, keeper: FileId, named: Option<DirId>) -> Verdict {
        if let Some(need) = self.need_alone(copy) {
            return self.verdict_despite(need, copy, keeper);
        }
        if !self.vouches(keeper, copy, named) {
            return Verdict::Needed(Need::NoLastingCopy);
        }
        if let Some(leftover) = self.leftover_anywhere(copy, keeper) {
            return Verdict::Leftover(leftover);
        }
        if let Some((Overrule::Filed, folder)) = self.place(copy).overrule {
            return Verdict::FiledTwice(Twice::Overruled(folder));
        }
        let is_on_one_drive = self.drives.are_one(&self.tree, copy, keeper);
        if is_on_one_drive && let Some(leftover) = self.leftover_on_one_drive(copy, keeper) {
            return Verdict::Leftover(leftover);
        }
        // Others may empty a shared folder, so it is no reason to give up one's own copy.
        if self
            .place(keeper)
            .synced
            .is_some_and(|top| !self.is_within(named, top))
        {
            Verdict::Needed(Need::NoLastingCopy)
        } else if is_on_one_drive {
            Verdict::FiledTwice(Twice::BothChosen)
        } else {
            Verdict::FiledTwice(Twice::SecondDrive)
        }
    }

    /// A need holds, but for a second save into a synced folder, or a second download of a loose script.
    fn verdict_despite(&self, need: Need, copy: FileId, keeper: FileId) -> Verdict {
        let Need::PartOf(thing, _) = need else {
            return Verdict::Needed(need);
        };
        let place = self.place(copy);
        let name = self.tree.name_bytes(copy);
        let is_loose = place.thing.is_none() && (thing == Thing::Synced || place.among.is_some());
        let is_beside = self.tree.dir_of(copy) == self.tree.dir_of(keeper);
        let is_twin = || {
            names::is_copy_name(name) && names::is_named_after(name, self.tree.name_bytes(keeper))
        };
        if !(is_loose && is_beside && is_twin()) {
            Verdict::Needed(need)
        } else if thing == Thing::Synced && names::marks_a_conflict(name) {
            // Those who share the folder may not have settled the conflict yet.
            Verdict::FiledTwice(Twice::Conflict)
        } else {
            Verdict::Leftover(Leftover::CopyName)
        }
    }

    /// Evidence that holds even if the keeper is on another drive.
    fn leftover_anywhere(&self, copy: FileId, keeper: FileId) -> Option<Leftover> {
        let place = self.place(copy);
        let dir = self.tree.dir_of(copy);
        let keeper_dir = self.tree.dir_of(keeper);
        if dir == keeper_dir
            && names::is_named_after(self.tree.name_bytes(copy), self.tree.name_bytes(keeper))
        {
            return Some(Leftover::CopyName);
        }
        match place.overrule {
            Some((Overrule::Leftover, folder)) => return Some(Leftover::Overruled(folder)),
            Some((Overrule::Filed, _)) => return None,
            _ => {}
        }
        self.moved_extras
            .contains(copy)
            .then_some(Leftover::MovedExtra)
    }

    /// On a second drive, the same places may well be somebody's backup plan.
    fn leftover_on_one_drive(&self, copy: FileId, keeper: FileId) -> Option<Leftover> {
        let tree = &*self.tree;
        let place = self.place(copy);
        let dir = tree.dir_of(copy);
        let keeper_dir = tree.dir_of(keeper);
        // Inside one backup, two copies may be filed as deliberately as they once were.
        let is_apart = |folder: &DirId| !tree.contains(*folder, keeper_dir);
        let is_loose_or_apart = |folder: &DirId| *folder == dir || is_apart(folder);
        if let Some(backup) = place
            .backup
            .filter(|it| is_apart(it) && self.is_backup(*it))
        {
            // What holds the keeper too is no old machine, whatever its folders are called.
            let machine = Some(self.machine_of(backup)).filter(is_apart);
            return Some(Leftover::Backup(machine.unwrap_or(backup)));
        }
        if let Some(passing) = place.passing.filter(is_loose_or_apart) {
            return Some(Leftover::PassingThrough(passing));
        }
        if let Some(dump) = place.dump.filter(is_loose_or_apart) {
            return Some(Leftover::Dump(dump));
        }
        // A folder on the desktop may be a selection, such as `For the accountant`. `From phone` is none.
        if let Some(desktop) = place.desktop {
            let on_desktop = tree.ancestors(dir).take_while(|&it| it != desktop).last();
            let is_dropped = |folder: DirId| {
                names::of_folder(&tree.dir(folder).name).has(Sign::Device)
                    && is_apart(&desktop)
                    && self.copied_folders.is_repeated(tree, folder)
            };
            if on_desktop.is_none_or(is_dropped) {
                return Some(Leftover::PassingThrough(desktop));
            }
        }
        let (folder, of) = self.copied_folders.between(tree, dir, keeper_dir)?;
        let [own, other] = [folder, of].map(|it| self.places[it.index()].home);
        let are_two_people = own.zip(other).is_some_and(|(own, other)| own != other);
        let is_meant = tree.dir(folder).parent != tree.dir(of).parent
            && (self.is_enclosed(folder) || (place.is_library && self.is_enclosed(of)));
        (!are_two_people && !is_meant).then_some(Leftover::FolderCopy { folder, of })
    }

    /// Whether a folder was put with other things: footage with its project, or papers with a case.
    fn is_enclosed(&self, folder: DirId) -> bool {
        let Some(parent) = self.tree.dir(folder).parent else {
            return false;
        };
        let [place, around] = [folder, parent].map(|it| &self.places[it.index()]);
        let are_papers = place.is_library && place.main_kind == Some(FileKind::Document);
        let has_own_files = !self.copied_folders.is_repeated(&self.tree, parent);
        !around.is_standard && (around.among.is_some() || (are_papers && has_own_files))
    }

    /// People know `MacBook/Users/kim` as `MacBook`.
    pub(crate) fn machine_of(&self, old_home: DirId) -> DirId {
        let mut above = self.tree.ancestors(old_home).skip(1);
        let holds_homes = above
            .next()
            .is_some_and(|dir| names::of_folder(&self.tree.dir(dir).name).has(Sign::NotSystem));
        above.next().filter(|_| holds_homes).unwrap_or(old_home)
    }
}
