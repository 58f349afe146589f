//! Whether a copy can be relied on to stay, and so may stand in for another.

use super::Judge;
use super::needs::is_a_loose_part;
use crate::model::{DirId, FileId};

impl Judge {
    /// Whether a file is where it will stay, and where its owner would look for it. One that is not
    /// still counts if `named` is that very place, or lies in it.
    pub(crate) fn lasts(&self, file: FileId, named: Option<DirId>) -> bool {
        let dir = self.tree.dir_of(file);
        let named = named.filter(|&named| self.tree.contains(named, dir));
        let place = self.place(file);
        let name = self.tree.name_bytes(file);
        let is_a_part = self.references.parts.contains(&file)
            || (place.among.is_some() && is_a_loose_part(name, place) && !place.is_standard);
        if name.starts_with(b".")
            || ((is_a_part || self.moved_extras.contains(file)) && named != Some(dir))
        {
            return false;
        }
        place.fleeting.is_none_or(|top| self.is_within(named, top))
    }

    /// Whether `keeper` can stand in for `copy`. What does not last can still do so for its like, such
    /// as one `.bashrc` for another, or a program's file for the same file of that program.
    pub(crate) fn vouches(&self, keeper: FileId, copy: FileId, named: Option<DirId>) -> bool {
        let tree = &*self.tree;
        let name = tree.name_bytes(keeper);
        let own = self.place(keeper);
        let other = self.place(copy);
        if self.lasts(keeper, named) {
            return true;
        }
        if name.starts_with(b".") && name != tree.name_bytes(copy) {
            return false;
        }
        let is_in_lasting_folder = own.fleeting.is_none_or(|top| self.is_within(named, top));
        if (is_in_lasting_folder && name.starts_with(b"."))
            || tree.dir_of(keeper) == tree.dir_of(copy)
        {
            return true;
        }
        let folder_name = |file| &tree.dir(tree.dir_of(file)).name;
        let is_at_the_same_spot =
            name == tree.name_bytes(copy) && folder_name(keeper) == folder_name(copy);
        let is_in_the_same_place =
            own.fleeting.is_some() && own.fleeting == other.fleeting && own.thing.is_none();
        is_in_the_same_place
            || (is_at_the_same_spot
                && !self.lasts(copy, None)
                && (own.holder.is_none() || own.holder == other.holder))
    }

    /// Whether the folder that the user named is `top`, or lies in it.
    pub(super) fn is_within(&self, named: Option<DirId>, top: DirId) -> bool {
        named.is_some_and(|named| self.tree.contains(top, named))
    }
}
