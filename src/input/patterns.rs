//! A list of typed patterns, which remembers which of them have matched.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::matchable;
use super::pattern::{self, ReadAs, Reading};
use crate::error::FindingError;
use crate::model::{PatternUse, UnmatchedPattern};

/// As in a `.gitignore`, the last one that matches decides.
#[derive(Clone, Debug)]
pub struct Patterns {
    all: Gitignore,
    /// Those that name a place, and not what may be at any depth.
    anchored: Gitignore,
    typed: Arc<[Typed]>,
    purpose: PatternUse,
}

/// One argument, or one line of the window's list.
#[derive(Debug)]
struct Typed {
    /// A comma may be part of a name, so a list is also tried as one pattern.
    whole: Item,
    items: Vec<Item>,
}

#[derive(Debug)]
struct Item {
    text: String,
    /// Each with whether it brings back what it matches.
    readings: Vec<(Reading, bool)>,
    alone: Gitignore,
    has_matched: AtomicBool,
}

impl Item {
    fn new(text: &str, home: &Path) -> Result<Self, ignore::Error> {
        let bare = super::unquoted(text);
        let negated = bare.strip_prefix('!').filter(|_| !Path::new(bare).exists());
        let mut readings = Vec::new();
        let mut fault = None;
        for reading in pattern::readings(negated.unwrap_or(text), home) {
            match matcher([&(reading.clone(), false)]) {
                Ok(_) => readings.push((reading, negated.is_some())),
                Err(error) => fault = Some(error),
            }
        }
        if let Some(error) = fault
            && readings.iter().all(|(it, _)| it.kind == ReadAs::Name)
        {
            return Err(error);
        }
        if negated.is_some() {
            // People start a folder's name with `!` to have it sorted first.
            readings.push((pattern::name_reading(bare), false));
        }
        Ok(Self {
            text: text.to_owned(),
            alone: matcher(&readings)?,
            readings,
            has_matched: AtomicBool::new(false),
        })
    }

    fn is_negation(&self) -> bool {
        self.readings.iter().any(|&(_, brings_back)| brings_back)
    }
}

impl Typed {
    fn all_items(&self) -> impl Iterator<Item = &Item> + Clone {
        std::iter::once(&self.whole).chain(&self.items)
    }
}

fn matcher<'a>(
    readings: impl IntoIterator<Item = &'a (Reading, bool)>,
) -> Result<Gitignore, ignore::Error> {
    let mut builder = GitignoreBuilder::new("/");
    for (reading, brings_back) in readings {
        let sign = if *brings_back { "!" } else { "" };
        let is_exact = reading.kind == ReadAs::Path;
        let line = if is_exact {
            reading.line.clone()
        } else {
            pattern::in_either_case(&reading.line)
        };
        builder.case_insensitive(!is_exact)?;
        builder.add_line(None, &format!("{sign}{line}"))?;
    }
    builder.build()
}

impl Patterns {
    pub(crate) fn new(
        texts: &[impl AsRef<str>],
        purpose: PatternUse,
        home: &Path,
    ) -> Result<Self, FindingError> {
        Self::build(texts, purpose, home).map_err(|error| FindingError::BadPattern {
            purpose,
            detail: error.to_string(),
        })
    }

    fn build(
        texts: &[impl AsRef<str>],
        purpose: PatternUse,
        home: &Path,
    ) -> Result<Self, ignore::Error> {
        let mut typed = Vec::new();
        for text in texts.iter().map(AsRef::as_ref) {
            if text.trim().is_empty() {
                continue;
            }
            let mut items = Vec::new();
            for item in pattern::list_items(unquoted_list(text), home) {
                items.push(Item::new(item, home)?);
            }
            let whole = Item::new(text, home)?;
            typed.push(Typed { whole, items });
        }
        let items = typed.iter().flat_map(Typed::all_items);
        let readings = items.flat_map(|item| &item.readings);
        Ok(Self {
            all: matcher(readings.clone())?,
            anchored: matcher(readings.filter(|(it, _)| it.is_anchored()))?,
            typed: typed.into(),
            purpose,
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    /// Whether the path itself matches, whatever the folders above it do.
    pub(crate) fn matches(&self, path: &Path, is_folder: bool) -> bool {
        self.decide(&self.all, path, is_folder).is_ignore()
    }

    /// As `matches`, but by those patterns alone that name a place.
    pub(crate) fn names_folder(&self, folder: &Path) -> bool {
        self.decide(&self.anchored, folder, true).is_ignore()
    }

    /// Whether the path matches, or else the nearest folder above it that any pattern speaks of.
    /// Negations alone match all that they do not speak of.
    pub(crate) fn covers_file(&self, file: &Path) -> bool {
        for (height, above) in file.ancestors().enumerate() {
            match self.decide(&self.all, above, height > 0) {
                Match::Ignore(()) => return true,
                Match::Whitelist(()) => return false,
                Match::None => {}
            }
        }
        let mut items = self.typed.iter().flat_map(Typed::all_items);
        items.all(Item::is_negation)
    }

    fn decide(&self, by: &Gitignore, path: &Path, is_folder: bool) -> Match<()> {
        let path = matchable(path);
        if path.as_os_str().is_empty() {
            return Match::None;
        }
        let decision = by.matched(&path, is_folder).map(drop);
        if !decision.is_none() {
            // Only the last match is reported, and the earlier ones were not in vain.
            for item in self.typed.iter().flat_map(Typed::all_items) {
                if !item.has_matched.load(Relaxed)
                    && !item.alone.matched(&path, is_folder).is_none()
                {
                    item.has_matched.store(true, Relaxed);
                }
            }
        }
        decision
    }

    /// The patterns that have matched no path so far.
    pub(crate) fn unmatched(&self) -> Vec<UnmatchedPattern> {
        let mut unmatched = Vec::new();
        for Typed { whole, items } in self.typed.iter() {
            if whole.has_matched.load(Relaxed) {
                continue;
            }
            let in_vain = items.iter().filter(|item| !item.has_matched.load(Relaxed));
            let mut in_vain: Vec<String> = in_vain.map(|item| item.text.clone()).collect();
            if in_vain.len() == items.len() {
                in_vain.clear();
            } else if in_vain.is_empty() {
                continue;
            }
            unmatched.push(UnmatchedPattern {
                purpose: self.purpose,
                typed: whole.text.clone(),
                items: in_vain,
            });
        }
        unmatched
    }
}

/// `"a,b"` is a list in quotes, but the quotes of `"a","b"` belong to its items.
fn unquoted_list(text: &str) -> &str {
    let bare = super::unquoted(text);
    if bare.contains(['"', '“', '”']) || bare.contains("',") || bare.contains("';") {
        text
    } else {
        bare
    }
}
