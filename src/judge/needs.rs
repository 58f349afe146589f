//! Why a file stays where it is, whatever other copies there are.

use super::Judge;
use super::census::Class;
use super::names::{self, Sign};
use super::places::Place;
use super::verdict::{Need, Thing};
use crate::model::{FileId, FileKind, Overrule, Role};

impl Judge {
    /// Why a file stays whatever other copies there are, if it does.
    pub(crate) fn need(&self, file: FileId) -> Option<Need> {
        self.need_alone(file).or_else(|| self.bond(file))
    }

    /// Leaving its companions aside.
    pub(super) fn need_alone(&self, file: FileId) -> Option<Need> {
        let place = self.place(file);
        let name = self.tree.name_bytes(file);
        if let Some((thing, top)) = place.thing {
            return Some(Need::PartOf(thing, top));
        }
        if let Some((Overrule::Needed, folder)) = place.overrule {
            return Some(Need::Overruled(folder));
        }
        if self.tree.link_targets.contains(&self.tree.identity(file)) {
            return Some(Need::LinkTarget);
        }
        if self.takes_every_copy || place.overrule.is_some() {
            return None;
        }
        if let Some(&need) = self.references.needs.get(&file) {
            return Some(need);
        }
        if let Some(top) = place.synced {
            return Some(Need::PartOf(Thing::Synced, top));
        }
        if let Some(thing) = place.among.filter(|_| is_a_loose_part(name, place)) {
            return Some(Need::PartOf(thing, self.tree.dir_of(file)));
        }
        let is_in_place =
            || name.starts_with(b".") || names::of_entry(&names::folded(name)).has(Sign::InPlace);
        (!place.is_out_of_use() && could_be_in_place(name) && is_in_place())
            .then_some(Need::InPlace)
    }

    /// What ties a file to others beside it.
    pub(crate) fn bond(&self, file: FileId) -> Option<Need> {
        if self.tree.file(file).role == Role::Accompanied {
            return Some(Need::Companions);
        }
        let name = self.tree.name_bytes(file);
        let is_cover = self.place(file).main_kind == Some(FileKind::Audio)
            && !self.takes_every_copy
            && FileKind::of(name) == FileKind::Photo
            && !names::is_copy_name(name)
            && (!self.place(file).is_standard
                || names::of_entry(&names::folded(name)).has(Sign::Cover));
        is_cover.then_some(Need::Cover)
    }
}

/// Spares most names being folded and looked up.
fn could_be_in_place(name: &[u8]) -> bool {
    name.starts_with(b".")
        || FileKind::with_extension(name, |ending| {
            matches!(ending, "ini" | "inf" | "db" | "tag")
        })
}

/// Whether a file in a person's folder belongs to the program or project that lies there too.
pub(super) fn is_a_loose_part(name: &[u8], place: &Place) -> bool {
    let class = Class::of(name, &names::folded(name));
    let is_data = matches!(
        class,
        Class::Support | Class::Page | Class::Asset | Class::Unknown | Class::Bare
    );
    class.is_machine() || (is_data && !place.is_standard)
}
