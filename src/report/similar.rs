//! Writing look-alike photos and unpacked archives.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Report, cell, file_with, problems_json};
use crate::messages::{self, t};
use crate::model::Tree;
use crate::similar::Version;
use crate::similar::archives::{Archives, Unpacked};
use crate::similar::{Facts, Library, Versions};
use crate::store::stored_path::JsonPath;
use crate::text;

/// "Not compared, as their formats cannot be read: 12 HEIC, 3 NEF."
pub(crate) fn unsupported(album: &Library) -> Option<String> {
    if album.unsupported.is_empty() {
        return None;
    }
    let mut formats = Vec::new();
    for (ending, &count) in &album.unsupported {
        formats.push(format!(
            "{} {}",
            messages::number(count),
            ending.to_uppercase()
        ));
    }
    Some(t!("similar-unsupported", formats = formats.join(", ")))
}

pub(crate) struct PhotoReport<'a> {
    pub tree: &'a Tree,
    pub album: &'a Library,
    pub groups: &'a [Versions],
}

impl Report for PhotoReport<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for group in self.groups {
            for (place, version) in group.versions.iter().enumerate() {
                let shape = format!("{}x{}", photo(version).width, photo(version).height);
                let size = messages::size(self.tree.file(version.file).size);
                let path = self.tree.path(version.file);
                write!(out, "{shape:>11} {size:>9}  {}", text::path(&path))?;
                if place == 0 {
                    write!(
                        out,
                        "  ({})",
                        t!("similar-best", reason = group.reason.to_string())
                    )?;
                }
                writeln!(out)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let file = |version: &Version| {
            let rest = json!({
                "width": photo(version).width,
                "height": photo(version).height,
                "size": self.tree.file(version.file).size,
            });
            file_with(self.tree.path(version.file), rest)
        };
        let group = |group: &Versions| {
            let files: Value = group.versions.iter().map(file).collect();
            json!({ "reason": group.reason.to_string(), "files": files })
        };
        let fields = json!({
            "groups": self.groups.iter().map(group).collect::<Value>(),
            "unsupported": self.album.unsupported,
            "problems": problems_json(&self.album.problems),
        });
        super::json(out, fields)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut rows = Vec::new();
        for (at, group) in self.groups.iter().enumerate() {
            for version in &group.versions {
                rows.push([
                    (at + 1).to_string(),
                    photo(version).width.to_string(),
                    photo(version).height.to_string(),
                    self.tree.file(version.file).size.to_string(),
                    cell(&self.tree.path(version.file)),
                ]);
            }
        }
        super::csv(out, &["group", "width", "height", "size", "path"], rows)
    }
}

pub(crate) struct ArchiveReport<'a> {
    pub tree: &'a Tree,
    pub archives: &'a Archives,
}

impl Report for ArchiveReport<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for unpacked in &self.archives.unpacked {
            let archive = self.tree.path(unpacked.archive);
            let line = t!(
                "archive-unpacked-in",
                archive = &archive,
                folder = &unpacked.folder
            );
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry = |unpacked: &Unpacked| {
            let rest = json!({
                "size": unpacked.stamp.size,
                "files": unpacked.keepers.len(),
                "folder": JsonPath::new(&unpacked.folder),
            });
            file_with(self.tree.path(unpacked.archive), rest)
        };
        let fields = json!({
            "unpacked": self.archives.unpacked.iter().map(entry).collect::<Value>(),
            "left_alone": problems_json(&self.archives.left_alone),
        });
        super::json(out, fields)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |unpacked: &Unpacked| {
            [
                cell(&self.tree.path(unpacked.archive)),
                unpacked.stamp.size.to_string(),
                cell(&unpacked.folder),
            ]
        };
        super::csv(
            out,
            &["path", "size", "folder"],
            self.archives.unpacked.iter().map(row),
        )
    }
}

fn photo(version: &Version) -> &crate::similar::PhotoFacts {
    let Facts::Photo(facts) = &version.facts;
    facts
}
