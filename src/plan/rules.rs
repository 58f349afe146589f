//! The keep rules that a user can chain, in the words of `--keep`.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::input::Patterns;
use crate::model::Findings;
use crate::{input, text};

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
        let (word, value) = typed
            .split_once([':', '='])
            .map_or((typed, ""), |(word, value)| (word, value));
        Ok(match (word.trim().to_lowercase().as_str(), value.trim()) {
            ("original", "") => Self::Original,
            ("oldest", "") => Self::Oldest,
            ("newest", "") => Self::Newest,
            ("shortest" | "shortest-path", "") => Self::Shortest,
            ("folder", folder) if !folder.is_empty() => {
                Self::Folder(input::existing_folder(Path::new(folder), home)?)
            }
            ("pattern", glob) if !glob.is_empty() => {
                let patterns = Patterns::new(&[glob], home).map_err(|error| {
                    Error::Refused(format!("cannot use this keep pattern: {error}"))
                })?;
                Self::Pattern(glob.into(), Box::new(patterns))
            }
            _ => {
                let known = "folder:DIR, pattern:GLOB, original, oldest, newest and shortest";
                return Err(Error::Refused(format!(
                    "\"{}\" is not a keep rule; they are {known}",
                    text::name(typed.as_ref())
                )));
            }
        })
    }

    /// Reads a list with commas. A comma that is not followed by a rule belongs to the folder or pattern before it.
    pub fn parse_chain(typed: &str, home: &Path) -> Result<Vec<Self>> {
        let starts_rule = |part: &str| {
            let word = part
                .split([':', '='])
                .next()
                .unwrap_or_default()
                .trim()
                .to_lowercase();
            [
                "folder",
                "pattern",
                "original",
                "oldest",
                "newest",
                "shortest",
                "shortest-path",
            ]
            .contains(&word.as_str())
        };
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

    /// A sentence for each of its patterns that matches none of the copies.
    pub fn unmatched(&self, findings: &Findings) -> Vec<String> {
        let Self::Pattern(_, patterns) = self else {
            return Vec::new();
        };
        for &file in findings.groups.iter().flat_map(|group| group.files()) {
            patterns.matched_path_or_any_parents(findings.tree.path(file), false);
        }
        patterns.unmatched("keep")
    }

    /// Completes "Keep: …".
    pub fn reason(&self) -> String {
        match self {
            Self::Folder(folder) => format!("in {}", text::last_name(folder)),
            Self::Pattern(glob, _) => format!("matches {}", text::name(glob.as_ref())),
            Self::Original => "original name".into(),
            Self::Oldest => "oldest".into(),
            Self::Newest => "newest".into(),
            Self::Shortest => "shortest path".into(),
        }
    }
}
