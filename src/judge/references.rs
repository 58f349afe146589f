//! Files that name other files: playlists, cue sheets, pages, notes and projects.
//!
//! No format is parsed. Whatever stands between quotes, brackets or line ends and leads to a copy is
//! taken to name it, since a wrong guess only keeps a file.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;

use super::by_name::{ByName, Key};
use super::census::Census;
use super::names::{self, Sign};
use super::places::Place;
use super::stakes::Stakes;
use super::verdict::{Need, Referrer};
use crate::model::{DirId, FileId, FileKind, Tree};
use crate::platform;

/// Of a longer file, only so much is read.
const MOST_BYTES: u64 = 32 << 20;
/// How far above itself a page is expected to point.
const MOST_LEVELS_UP: usize = 3;

/// The copies that other files name.
#[derive(Default)]
pub(super) struct References {
    pub needs: HashMap<FileId, Need>,
    pub referrers: Vec<PathBuf>,
    /// Those that a page or a project names, as against a playlist: they are its parts, and not filed.
    pub parts: foldhash::HashSet<FileId>,
}

/// A file that may name others.
struct Source<'a> {
    dir: DirId,
    name: &'a [u8],
    /// A name alone may mean a file anywhere below this folder.
    reach: DirId,
    is_list: bool,
}

pub(super) fn find(
    tree: &Tree,
    census: &[Census],
    places: &[Place],
    stakes: &Stakes,
) -> References {
    let mut references = References::default();
    if census.iter().all(|census| census.referrers.is_empty()) {
        return references;
    }
    let is_open = |file: &FileId| places[tree.dir_of(*file).index()].thing.is_none();
    let open = Stakes::of(stakes.files().iter().copied().filter(is_open));
    let sources = sources(tree, census, places, &open);
    if sources.is_empty() {
        return references;
    }
    let by_name = ByName::of(tree, open.files());
    let found: Vec<_> = sources
        .par_iter()
        .map(|source| named_by(tree, source, &by_name))
        .collect();
    // Of a list that many sources share, each need only see to what the earlier ones have left.
    let mut left = HashMap::default();
    for (source, lists) in sources.iter().zip(&found) {
        let is_other =
            |file: FileId| tree.dir_of(file) != source.dir || tree.name_bytes(file) != source.name;
        if !lists.iter().flat_map(|it| it.iter().copied()).any(is_other) {
            continue;
        }
        let referrer = Referrer(references.referrers.len() as u32);
        references.referrers.push(
            tree.dir_path(source.dir)
                .join(platform::name_from_bytes(source.name)),
        );
        for list in lists {
            let left = left
                .entry((list.as_ptr(), source.is_list))
                .or_insert_with(|| list.to_vec());
            for file in left.extract_if(.., |file| is_other(*file)) {
                references
                    .needs
                    .entry(file)
                    .or_insert(Need::NamedBy(referrer));
                if !source.is_list {
                    references.parts.insert(file);
                }
            }
        }
        let dir = tree.dir(source.dir);
        let beside = dir.first_file.0..dir.first_file.0 + dir.files.len() as u32;
        if let Some(&(_, own)) = by_name.within(Key::of(source.name), &beside).first() {
            references.needs.entry(own).or_insert(Need::NamesOthers);
        }
    }
    references
}

/// The files that could name a copy whose verdict is still open.
fn sources<'a>(
    tree: &Tree,
    census: &'a [Census],
    places: &[Place],
    open: &Stakes,
) -> Vec<Source<'a>> {
    let is_media = |file: &FileId| {
        matches!(
            FileKind::of(tree.name_bytes(*file)),
            FileKind::Audio | FileKind::Video | FileKind::Photo
        )
    };
    let has_open_media = open.files().iter().any(is_media);
    let mut sources = Vec::new();
    for dir in tree
        .dir_ids()
        .filter(|dir| !census[dir.index()].referrers.is_empty())
    {
        let thing = places[dir.index()].thing;
        // A page inside a site names that site's files, which stay anyway. That does not hold where only
        // some folders belong to a thing, as the notes of a notebook may and its pictures not.
        let is_by_itself = thing.is_none_or(|(_, top)| places[top.index()].thing.is_none());
        let is_in_use = thing.is_none_or(|(thing, _)| thing.is_one_whole());
        let near = tree
            .ancestors(dir)
            .take(1 + MOST_LEVELS_UP)
            .take_while(|above| !places[above.index()].is_standard);
        let reach = near.last().unwrap_or(dir);
        let has_open_near = open.any_below(tree, reach);
        for name in &census[dir.index()].referrers {
            let is_list =
                names::of_ending(&names::folded(names::split_ending(name).1)).has(Sign::List);
            if (is_by_itself && has_open_near) || (is_list && is_in_use && has_open_media) {
                sources.push(Source {
                    dir,
                    name,
                    reach,
                    is_list,
                });
            }
        }
    }
    sources
}

/// One list for each path in it.
fn named_by(tree: &Tree, source: &Source, by_name: &ByName) -> Vec<Arc<[FileId]>> {
    let folder = tree.dir_path(source.dir);
    let text = read(&folder.join(platform::name_from_bytes(source.name))).unwrap_or_default();
    let mut seen = foldhash::HashSet::default();
    let mentions = mentions(&text).filter(|mention| seen.insert(*mention));
    let paths = mentions.flat_map(spellings).chain(figures(source, &text));
    paths
        .filter_map(|path| meant(tree, source, &folder, &path, by_name))
        .collect()
}

/// Which of the files with a path's last name it leads to.
fn meant(
    tree: &Tree,
    source: &Source,
    folder: &Path,
    path: &[u8],
    by_name: &ByName,
) -> Option<Arc<[FileId]>> {
    let name = Key::of(path.rsplit(|&byte| byte == b'/').next()?);
    if !by_name.has(name) {
        return None;
    }
    let is_absolute = path.starts_with(b"/") || path.get(1) == Some(&b':');
    let base = by_name.upwards(source.dir).filter(|_| !is_absolute);
    let parts = folder_keys(base.collect(), path);
    let agreeing = |reach, most_parts: usize| {
        let files = by_name.find(name, &parts[..parts.len().min(most_parts)], reach);
        (!files.is_empty()).then_some(files)
    };
    let is_page_root = is_absolute && !source.is_list;
    let near = tree.file_range(source.reach);
    let reach = if source.is_list || (path.contains(&b'/') && !is_page_root) {
        0..u32::MAX
    } else {
        near.clone()
    };
    if let Some(exact) = agreeing(&reach, usize::MAX) {
        return Some(exact);
    }
    if folder.join(platform::path_from_bytes(path)).exists() {
        return None;
    }
    // A notebook finds a picture by its name alone, a chapter names it as seen from the book's folder,
    // and a playlist may be older than a move.
    if is_absolute {
        return agreeing(&reach, 2);
    }
    let folders = path.split(|&byte| byte == b'/').rev().skip(1);
    let named = folders.take_while(|part| !matches!(*part, b"." | b".."));
    agreeing(&near, named.count())
}

/// The key of each folder on the way to `path`, as seen from `base`. Both have the innermost first.
fn folder_keys(mut base: Vec<Key>, path: &[u8]) -> Vec<Key> {
    base.reverse();
    let mut parts = base;
    for part in path.split(|&byte| byte == b'/') {
        match part {
            b"" | b"." => {}
            b".." => {
                parts.pop();
            }
            _ => parts.push(Key::of(part)),
        }
    }
    parts.pop();
    parts.reverse();
    parts
}

fn read(path: &Path) -> Option<Vec<u8>> {
    let file = super::evidence::open(path)?.take(MOST_BYTES);
    let mut text = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(file)
        .read_to_end(&mut text)
        .ok()?;
    Some(text)
}

/// Every piece of a text that could be a path. Names hold most of the marks that also part them from
/// their surroundings, so the text is cut in several ways.
fn mentions(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    const CUTS: [&[u8]; 6] = [b"", b"=", b"\"", b"<>'", b"(){}[]|", b" \t,;\""];
    let lines = text
        .split(|byte| b"\r\n".contains(byte))
        .filter(|line| line.contains(&b'.'));
    let pieces = lines.flat_map(|line| {
        CUTS.iter()
            .flat_map(move |cuts| line.split(|byte| cuts.contains(byte)))
    });
    pieces
        .map(<[u8]>::trim_ascii)
        .filter(|piece| piece.len() < 1024 && piece.contains(&b'.'))
}

/// TeX names its figures, chapters and references without their endings.
fn figures(source: &Source, text: &[u8]) -> Vec<Vec<u8>> {
    const ENDINGS: [&[u8]; 8] = [
        b".pdf", b".png", b".jpg", b".jpeg", b".eps", b".svg", b".tex", b".bib",
    ];
    if !names::split_ending(source.name)
        .1
        .eq_ignore_ascii_case(b"tex")
    {
        return Vec::new();
    }
    let arguments = text.split(|&byte| byte == b'{').filter_map(|rest| {
        let end = rest.iter().take(256).position(|&byte| byte == b'}')?;
        Some(&rest[..end])
    });
    arguments
        .flat_map(|stem| ENDINGS.map(|ending| [stem, ending].concat()))
        .collect()
}

/// A mention as it stands, and as a web address would mean it.
fn spellings(mention: &[u8]) -> Vec<Vec<u8>> {
    let plain: Vec<u8> = mention
        .iter()
        .map(|&byte| if byte == b'\\' { b'/' } else { byte })
        .collect();
    if plain.starts_with(b"http") && plain.windows(3).any(|part| part == b"://") {
        return Vec::new();
    }
    if !plain.iter().any(|byte| b"%&?#:".contains(byte)) {
        return vec![plain];
    }
    let address = String::from_utf8_lossy(&plain)
        .replace("&amp;", "&")
        .replace("&apos;", "'")
        .replace("&#39;", "'");
    let address = address
        .trim_start_matches("file:")
        .trim_start_matches("//localhost");
    let address = address.split(['?', '#']).next().unwrap_or_default();
    vec![
        percent_encoding::percent_decode_str(address).collect(),
        plain,
    ]
}
