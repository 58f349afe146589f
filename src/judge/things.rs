//! Recognising working things by their structure: their mix of files, and their layout.
//!
//! Folders are looked at from the deepest up. One with programs, code or a manifest in it, or in its
//! `bin` or `src`, has an anchor. It is then a thing as a whole, unless it also holds what is plainly a
//! person's own. In that case only its other parts are.

use std::io::Read;

use super::census::{Census, Class, Counts, MOST_BARE_FILES};
use super::names::{self, Sign};
use super::stakes::Stakes;
use super::verdict::Thing;
use crate::model::{DirId, Tree};
use crate::platform;

/// What one folder is, before those above it have their say.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    /// It is this, with all that is below it.
    pub whole: Option<Thing>,
    /// It is only a part of something that the folder above holds.
    pub is_part: bool,
    /// It is a person's folder, with the files of such a thing lying among the others.
    pub among: Option<Thing>,
}

#[derive(Clone, Copy, PartialEq)]
enum Anchor {
    /// A manifest, a program with its libraries, or much code.
    Strong,
    /// A lone program, script or index page.
    Weak,
    /// Only a folder in it has one.
    Indirect,
}

pub(super) struct Surveyor<'a> {
    pub tree: &'a Tree,
    pub census: &'a [Census],
    pub stakes: &'a Stakes,
    /// The home folder and the like, which no stray program turns into a thing.
    pub is_standard: &'a [bool],
}

struct Survey {
    findings: Vec<Finding>,
    /// The files in and below each folder, but for those of things inside it.
    loose: Vec<Counts>,
    /// The programs, libraries and code in and below each folder.
    machine: Vec<u32>,
}

impl Surveyor<'_> {
    pub(crate) fn survey(&self) -> Vec<Finding> {
        let mut survey = Survey {
            findings: vec![Finding::default(); self.census.len()],
            loose: self.census.iter().map(|census| census.counts).collect(),
            machine: self
                .census
                .iter()
                .map(|census| census.counts.machine())
                .collect(),
        };
        for dir in self.tree.dir_ids().rev() {
            self.attach_saved_pages(dir, &mut survey);
            for child in self.tree.children(dir) {
                survey.machine[dir.index()] += survey.machine[child.index()];
                if survey.findings[child.index()].whole.is_none() {
                    let below = survey.loose[child.index()];
                    survey.loose[dir.index()] += below;
                }
            }
            if self.tree.dir(dir).parent.is_some() || self.tree.dir(dir).is_listed {
                self.look_at(dir, &mut survey);
            }
        }
        survey.findings
    }

    fn look_at(&self, dir: DirId, survey: &mut Survey) {
        let census = &self.census[dir.index()];
        let is_standard = self.is_standard[dir.index()];
        if census.layout.has(Sign::System) {
            return;
        }
        if let Some(thing) = by_layout(census).filter(|_| !is_standard) {
            survey.findings[dir.index()].whole = Some(thing);
            return;
        }
        let mut counts = census.counts;
        if counts.machine() == 0 && self.holds_a_bare_program(dir, survey) {
            counts.add(Class::Program);
            survey.machine[dir.index()] += 1;
        }
        let Some(anchor) =
            direct_anchor(census, &counts).or_else(|| self.indirect_anchor(dir, survey))
        else {
            if is_program_data(&survey.loose[dir.index()])
                && !is_standard
                && self.tree.dir(dir).is_listed
            {
                survey.findings[dir.index()].whole = Some(Thing::Program);
            } else if works_together(&counts) {
                survey.findings[dir.index()].among = Some(self.kind(dir, &counts, survey));
            }
            return;
        };
        let thing = self.kind(dir, &counts, survey);
        let parts: Vec<DirId> = self
            .tree
            .children(dir)
            .filter(|&child| self.belongs(child, dir, anchor, survey))
            .collect();
        let has_own_files = anchor != Anchor::Strong && counts.personal() > 0;
        // Above the scanned folders, the rest of what a folder holds is not known.
        let is_unknown = anchor != Anchor::Strong && !self.tree.dir(dir).is_listed;
        if !is_standard
            && !has_own_files
            && !is_unknown
            && parts.len() == self.tree.children(dir).count()
        {
            survey.findings[dir.index()].whole = Some(thing);
            return;
        }
        if works_together(&counts) || (!is_standard && anchor != Anchor::Indirect) {
            survey.findings[dir.index()].among = Some(thing);
        }
        for part in parts {
            let finding = &mut survey.findings[part.index()];
            if finding.whole.is_none() || self.is_structural(part) {
                finding.whole = Some(thing);
                finding.is_part = true;
            }
        }
    }

    /// Whether a folder's name is one that programs and sites give to their parts.
    fn is_structural(&self, dir: DirId) -> bool {
        self.census[dir.index()]
            .name
            .has_any(&[Sign::Code, Sign::Assets])
            && !self.is_standard[dir.index()]
    }

    /// Whether `child` is part of what anchors its parent, rather than a person's folder beside it.
    fn belongs(&self, child: DirId, parent: DirId, anchor: Anchor, survey: &Survey) -> bool {
        if survey.findings[child.index()].whole.is_some() {
            return true;
        }
        let loose = &survey.loose[child.index()];
        let own = loose.of(Class::Own);
        if self.is_standard[parent.index()]
            || (anchor != Anchor::Strong && !self.tree.dir(parent).is_listed)
        {
            return anchor != Anchor::Indirect && self.is_structural(child) && own == 0;
        }
        match anchor {
            Anchor::Strong => {
                self.is_structural(child)
                    || own * 2 < loose.files()
                    || own <= survey.machine[parent.index()] / 4
            }
            Anchor::Weak if self.is_structural(child) => true,
            Anchor::Indirect if self.is_structural(child) => own * 2 < loose.files().max(1),
            Anchor::Weak | Anchor::Indirect => {
                own == 0 && loose.personal() * 4 < loose.files().max(1)
            }
        }
    }

    fn indirect_anchor(&self, dir: DirId, survey: &Survey) -> Option<Anchor> {
        let census = &self.census[dir.index()];
        if self.is_standard[dir.index()] {
            return None;
        }
        if census.layout.has(Sign::Program) {
            return Some(Anchor::Strong);
        }
        let mut holds_a_thing = false;
        for child in self.tree.children(dir) {
            let has_machine_files = survey.machine[child.index()] > 0;
            let is_thing = survey.findings[child.index()].whole.is_some();
            let is_spare_of_own = is_thing || survey.loose[child.index()].personal() == 0;
            let name = &self.tree.dir(child).name;
            // A store spreads its files over folders named by two hex digits.
            let is_fanned_out = name.len() == 2 && name.iter().all(u8::is_ascii_hexdigit);
            let is_code_folder = self.census[child.index()].name.has(Sign::Code) || is_fanned_out;
            if has_machine_files && is_spare_of_own && is_code_folder {
                return Some(Anchor::Indirect);
            }
            holds_a_thing |= is_thing;
        }
        // What lies beside a thing, and is of use only to programs, is most likely that thing's.
        let loose = &survey.loose[dir.index()];
        let is_for_programs =
            loose.personal() == 0 && loose.of(Class::Asset) + loose.of(Class::Support) > 0;
        (holds_a_thing && is_for_programs).then_some(Anchor::Indirect)
    }

    fn kind(&self, dir: DirId, counts: &Counts, survey: &Survey) -> Thing {
        let census = &self.census[dir.index()];
        if counts.of(Class::Disc) > 0 {
            Thing::Disc
        } else if counts.of(Class::Program) + counts.of(Class::SharedLibrary) > 0
            || census.layout.has(Sign::Program)
        {
            Thing::Program
        } else if census.holds.has(Sign::Index) || counts.of(Class::Page) > 0 {
            Thing::Site
        } else if counts.of(Class::Code) + counts.of(Class::Manifest) > 0
            || census.holds.has(Sign::Manifest)
        {
            Thing::Project
        } else if counts.of(Class::Hashed) > 0 {
            Thing::BackupStore
        } else {
            let mut inside = self
                .tree
                .children(dir)
                .filter_map(|child| survey.findings[child.index()].whole);
            inside.next().unwrap_or(Thing::Program)
        }
    }

    /// A browser saves `Soup.html` with a folder such as `Soup_files` or `Soup-Dateien`.
    fn attach_saved_pages(&self, dir: DirId, survey: &mut Survey) {
        let census = &self.census[dir.index()];
        if census.counts.of(Class::Page) == 0 {
            return;
        }
        let mut stems = foldhash::HashSet::default();
        for name in &census.referrers {
            let (stem, ending) = names::split_ending(name);
            if names::of_ending(&ending.to_ascii_lowercase()).has(Sign::Page) {
                stems.insert(stem);
            }
        }
        for child in self.tree.children(dir) {
            let name = &self.tree.dir(child).name;
            let cut = name.iter().rposition(|byte| b"_-.".contains(byte));
            if cut.is_some_and(|cut| stems.contains(&name[..cut])) {
                survey.findings[child.index()] = Finding {
                    whole: Some(Thing::Site),
                    is_part: true,
                    among: None,
                };
            }
        }
    }

    /// Programs on Linux and macOS have no ending, so their first bytes must tell. They are read only
    /// where that could save a copy.
    fn holds_a_bare_program(&self, dir: DirId, survey: &Survey) -> bool {
        let census = &self.census[dir.index()];
        if census.bare.is_empty() || self.is_standard[dir.index()] {
            return false;
        }
        let loose = &survey.loose[dir.index()];
        let has_data = [
            Class::Asset,
            Class::Support,
            Class::Unknown,
            Class::PlainMedia,
        ]
        .iter()
        .any(|&class| loose.of(class) > 0);
        let matters = if census.name.has(Sign::Code) {
            self.stakes
                .any_below(self.tree, self.tree.dir(dir).parent.unwrap_or(dir))
        } else {
            has_data
                && census.counts.of(Class::Bare) <= MOST_BARE_FILES
                && self.stakes.any_below(self.tree, dir)
        };
        let folder = self.tree.dir_path(dir);
        matters
            && census
                .bare
                .iter()
                .any(|name| starts_like_a_program(&folder.join(platform::name_from_bytes(name))))
    }
}

fn by_layout(census: &Census) -> Option<Thing> {
    let known = [
        (Sign::Mailbox, Thing::Mailbox),
        (Sign::BackupStore, Thing::BackupStore),
        (Sign::Database, Thing::Database),
        (Sign::Disc, Thing::Disc),
        (Sign::Package, Thing::Package),
    ];
    let (_, thing) = known
        .into_iter()
        .find(|(sign, _)| census.layout.has(*sign))?;
    // A disc's folder may have been dropped among a person's own files. It is then a thing by itself.
    (census.counts.personal() <= 2).then_some(thing)
}

fn direct_anchor(census: &Census, counts: &Counts) -> Option<Anchor> {
    let has_manifest = counts.of(Class::Manifest) > 0 || census.holds.has(Sign::Manifest);
    let has_index = census.holds.has(Sign::Index);
    let libraries = counts.of(Class::SharedLibrary);
    let is_linked = libraries > 0 && libraries + counts.of(Class::Program) > 1;
    let pages = if has_index { counts.of(Class::Page) } else { 0 };
    let weight = counts.machine() + pages + 2 * u32::from(has_manifest) + 2 * u32::from(is_linked);
    let personal = counts.personal();
    if weight == 0 || personal + counts.of(Class::PlainMedia) > 2 * weight {
        return None;
    }
    let is_declared = has_manifest || is_linked || (has_index && counts.of(Class::Code) > 0);
    let is_strong = if is_declared {
        weight >= personal
    } else {
        weight >= 3 && weight >= 4 * personal
    };
    Some(if is_strong {
        Anchor::Strong
    } else {
        Anchor::Weak
    })
}

/// Whether the loose programs and code in a folder may rest on each other.
fn works_together(counts: &Counts) -> bool {
    let libraries = counts.of(Class::SharedLibrary);
    counts.of(Class::Code) + counts.of(Class::Disc) > 1
        || (libraries > 0 && libraries + counts.of(Class::Program) > 1)
}

/// Pictures and sounds under programmers' names, mixed with what describes them, and nothing of a
/// person's: a game's data or a theme, with its program somewhere else.
fn is_program_data(loose: &Counts) -> bool {
    let files = loose.files();
    let describing = loose.of(Class::Support) + loose.of(Class::Unknown) + loose.machine();
    files >= 20
        && loose.personal() * 20 <= files
        && loose.of(Class::Asset) * 20 >= files
        && describing * 20 >= files
}

fn starts_like_a_program(path: &std::path::Path) -> bool {
    const STARTS: [&[u8]; 5] = [
        b"\x7fELF",
        b"#!/",
        b"#! /",
        b"\xcf\xfa\xed\xfe",
        b"\xca\xfe\xba\xbe",
    ];
    let mut start = [0; 4];
    let is_read =
        super::evidence::open(path).is_some_and(|mut file| file.read_exact(&mut start).is_ok());
    is_read && STARTS.iter().any(|known| start.starts_with(known))
}
