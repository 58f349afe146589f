//! The names in one folder that only change together, and the names that they can change to.

use foldhash::HashMap;

use crate::model::{Role, companions};

pub(super) struct NameSet {
    /// Places in the folder's list of names.
    pub members: Vec<usize>,
    /// How many bytes at the start of each name are the set's own. The rest tell the members apart.
    pub stem: usize,
    /// Its engine knows its files by these very names.
    pub is_fixed: bool,
}

/// Where a name's ending starts. A leading dot, or one far from the end, starts none.
fn stem_length(name: &[u8]) -> usize {
    const LONGEST_ENDING: usize = 30;
    match name.iter().rposition(|&byte| byte == b'.') {
        Some(dot) if dot > 0 && (2..=LONGEST_ENDING).contains(&(name.len() - dot)) => dot,
        _ => name.len(),
    }
}

impl NameSet {
    pub(crate) fn new(members: Vec<usize>, names: &[&[u8]]) -> Self {
        let first = names[members[0]];
        let mut stem = first.len();
        for &member in &members {
            let pairs = names[member].iter().zip(first);
            let shared = pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
            stem = stem.min(shared).min(stem_length(names[member]));
        }
        Self {
            members,
            stem,
            is_fixed: stem == 0,
        }
    }
}

/// Every file is in exactly one.
pub(super) fn of_files(names: &[&[u8]]) -> Vec<NameSet> {
    let mut sets = Vec::new();
    let mut is_placed = vec![false; names.len()];
    for database in companions::databases(names) {
        for &member in &database.members {
            is_placed[member] = true;
        }
        let mut set = NameSet::new(database.members, names);
        set.is_fixed |= database.fills_folder;
        sets.push(set);
    }
    let roles = companions::media_roles(names.iter().copied());
    let mut media = HashMap::<Vec<u8>, Vec<usize>>::default();
    for (at, name) in names.iter().enumerate().filter(|&(at, _)| !is_placed[at]) {
        if roles.get(at) == Some(&Role::Accompanied) {
            media
                .entry(companions::set_name(name))
                .or_default()
                .push(at);
        } else {
            sets.push(NameSet::new(vec![at], names));
        }
    }
    for members in media.into_values() {
        sets.extend(split_by_spelling(members, names));
    }
    sets.sort_by_key(|set| names[set.members[0]]);
    sets
}

/// `IMG.jpg` and `img.jpg` are two photos, each with the companions that are spelled like it.
fn split_by_spelling(members: Vec<usize>, names: &[&[u8]]) -> Vec<NameSet> {
    let whole = NameSet::new(members, names);
    let mut seen = foldhash::HashSet::default();
    let is_new = |&member: &usize| seen.insert(names[member].to_ascii_lowercase());
    if whole.members.iter().all(is_new) {
        return vec![whole];
    }
    let mut spellings = HashMap::<&[u8], Vec<usize>>::default();
    for &member in &whole.members {
        let stem = &names[member][..whole.stem];
        spellings.entry(stem).or_default().push(member);
    }
    let parts = spellings.into_values();
    parts.map(|members| NameSet::new(members, names)).collect()
}

/// `report (2).pdf`, with at most `most` bytes of the stem. The first of a name has no number.
pub(super) fn numbered(stem: &[u8], most: usize, number: u32, ending: &[u8]) -> Vec<u8> {
    let mut end = stem.len().min(most);
    let continues_character = |byte: &u8| byte & 0xc0 == 0x80;
    while end > 0 && stem.get(end).is_some_and(continues_character) {
        end -= 1;
    }
    let mut name = stem[..end].to_vec();
    if number > 1 {
        name.extend_from_slice(format!(" ({number})").as_bytes());
    }
    name.extend_from_slice(ending);
    name
}
