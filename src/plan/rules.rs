//! The keep rules that a user can chain, in the words of `--keep`.

use std::path::{Path, PathBuf};

use crate::error::{FindingError, Result};
use crate::input::{self, Patterns};
use crate::model::{Findings, PatternUse, UnmatchedPattern};

#[derive(Clone, Debug)]
pub enum Rule {
    Folder(PathBuf),
    Pattern(String, Box<Patterns>),
    /// A name without a copy suffix.
    Original,
    Oldest,
    Newest,
    Shortest,
}

impl Rule {
    pub fn parse(typed: &str, home: &Path) -> Result<Self> {
        let (word, value) = typed.split_once([':', '=']).unwrap_or((typed, ""));
        Ok(match (word.trim().to_lowercase().as_str(), value.trim()) {
            ("original", "") => Self::Original,
            ("oldest", "") => Self::Oldest,
            ("newest", "") => Self::Newest,
            ("shortest" | "shortest-path", "") => Self::Shortest,
            ("folder", folder) if !folder.is_empty() => {
                Self::Folder(input::existing_folder(Path::new(folder), home)?)
            }
            ("pattern", glob) if !glob.is_empty() => {
                let patterns = Patterns::new(&[glob], PatternUse::Keep, home)?;
                Self::Pattern(glob.into(), Box::new(patterns))
            }
            _ => return Err(FindingError::UnknownRule(typed.into()).into()),
        })
    }

    /// Reads a list with commas. A comma that is not followed by a rule belongs to the folder or pattern before it.
    pub(crate) fn parse_chain(typed: &str, home: &Path) -> Result<Vec<Self>> {
        let mut rules: Vec<String> = Vec::new();
        for part in typed.split(',').filter(|part| !part.trim().is_empty()) {
            match rules.last_mut() {
                Some(last) if last.contains([':', '=']) && !starts_rule(part) => {
                    *last += &format!(",{part}")
                }
                _ => rules.push(part.to_owned()),
            }
        }
        rules.iter().map(|rule| Self::parse(rule, home)).collect()
    }

    /// Those of its patterns that match none of the copies.
    pub fn unmatched(&self, findings: &Findings) -> Vec<UnmatchedPattern> {
        let Self::Pattern(_, patterns) = self else {
            return Vec::new();
        };
        // The patterns remember which of them have matched.
        for &file in findings.groups.iter().flat_map(|group| group.files()) {
            patterns.covers_file(&findings.tree.path(file));
        }
        patterns.unmatched()
    }
}

fn starts_rule(part: &str) -> bool {
    let word = part.split([':', '=']).next().unwrap_or_default();
    matches!(
        word.trim().to_lowercase().as_str(),
        "folder" | "pattern" | "original" | "oldest" | "newest" | "shortest" | "shortest-path"
    )
}
