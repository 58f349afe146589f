//! Whom a file is for: its owner, a program, or nobody any more. A cache is not saved from an old
//! backup, so a file is one only if both its place and its name say so.

use super::Judge;
use super::census::{Class, is_a_digest};
use super::names::{self, Sign};
use super::verdict::Thing;
use crate::model::DirId;

/// The one that is missed the most comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    Personal,
    /// Settings and mail, and the programs themselves.
    ProgramData,
    /// Also temporary files.
    Cache,
}

impl Sort {
    pub(crate) const ALL: [Self; 3] = [Self::Personal, Self::ProgramData, Self::Cache];
}

/// What the folders on the way down to a file say of it.
#[derive(Clone, Copy, Default)]
struct Setting {
    /// Programs put files here, and people do not.
    is_for_programs: bool,
    is_cache: bool,
    /// A temporary folder or a trash, where a person's files end up too.
    is_temporary: bool,
    /// The outermost working thing.
    whole: Option<Thing>,
}

/// Sorts the files in and below one folder.
pub(crate) struct Sorter<'a> {
    judge: &'a Judge,
    top: DirId,
    settings: Vec<Setting>,
}

impl<'a> Sorter<'a> {
    pub(crate) fn new(judge: &'a Judge, top: DirId) -> Self {
        let tree = judge.tree();
        let mut sorter = Self {
            judge,
            top,
            settings: Vec::new(),
        };
        for dir in tree.dirs_below(top) {
            let above = match tree.dir(dir).parent {
                Some(parent) if dir != top => sorter.setting(parent),
                _ => Setting::default(),
            };
            sorter.settings.push(sorter.enter(dir, above));
        }
        sorter
    }

    fn setting(&self, dir: DirId) -> Setting {
        self.settings[dir.index() - self.top.index()]
    }

    fn enter(&self, dir: DirId, mut setting: Setting) -> Setting {
        let place = &self.judge.places[dir.index()];
        let name = &self.judge.tree.dir(dir).name;
        let signs = names::of_folder(name.strip_prefix(b".").unwrap_or(name));
        let thing = place.thing.map(|(thing, _)| thing);
        // In somebody's project, `cache` and `.config` are as much the project as the rest.
        if setting.whole.is_none() {
            let is_hidden = name.starts_with(b".") && dir != self.top;
            setting.is_for_programs |=
                is_hidden || matches!(thing, Some(Thing::ProgramData | Thing::System));
        }
        if setting.whole.is_none() || setting.is_for_programs {
            setting.is_cache |= signs.has(Sign::Cache);
            setting.is_temporary |= signs.has_any(&[Sign::Temporary, Sign::Trash]);
        }
        if let Some(thing) = thing.filter(|thing| thing.is_one_whole()) {
            // These can lie in a cache, and still hold what nothing makes again.
            let is_irreplaceable = matches!(
                thing,
                Thing::Mailbox | Thing::Database | Thing::Repository | Thing::Bundle
            );
            if is_irreplaceable {
                setting.is_cache = false;
                setting.is_temporary = false;
            }
            setting.whole = setting.whole.or(Some(thing));
        }
        setting
    }

    /// Of the file or link with this name in a folder.
    pub(crate) fn sort(&self, dir: DirId, name: &[u8]) -> Sort {
        let setting = self.setting(dir);
        let lower = names::folded(name);
        let (stem, ending) = names::split_ending(&lower);
        let class = Class::of(name, &lower);
        let is_made_up = is_a_digest(stem) || names::of_folder(ending).has(Sign::Temporary);
        let is_somebodys = matches!(class, Class::Own | Class::Personal) && !is_made_up;
        let is_fleeting = setting.is_cache || setting.is_temporary;
        if is_fleeting && is_made_up && (setting.is_for_programs || setting.whole.is_none()) {
            return Sort::Cache;
        }
        if !setting.is_for_programs {
            let is_setting = name.starts_with(b".") && setting.whole.is_none();
            let is_programs = matches!(setting.whole, Some(Thing::Mailbox | Thing::Program));
            return if (is_setting && !is_somebodys) || is_programs {
                Sort::ProgramData
            } else {
                Sort::Personal
            };
        }
        if is_somebodys && (is_fleeting || setting.whole.is_none()) {
            Sort::Personal
        } else if setting.is_cache {
            Sort::Cache
        } else {
            Sort::ProgramData
        }
    }
}
