//! Writing folder overlaps, and the files that a folder alone holds.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Report, cell, file_with, problems_json};
use crate::catalog::missing::Missing;
use crate::folders::{FolderOverlap, Relation};
use crate::messages::{self, t};
use crate::model::{DirId, Tally, Tree};
use crate::store::stored_path::JsonPath;
use crate::text;

const MOST_PLACES_SHOWN: usize = 5;

/// "97% of it, by size, exists elsewhere. 12 files exist only here."
pub(crate) fn verdict(overlap: &FolderOverlap) -> String {
    match overlap.only_here.files {
        0 if overlap.unseen == 0 => t!("overlap-all"),
        0 => t!("overlap-all-scanned"),
        own => t!(
            "overlap-part",
            percent = overlap.percent_elsewhere(),
            count = own
        ),
    }
}

pub(crate) struct Overlaps<'a> {
    pub tree: &'a Tree,
    pub folders: &'a [FolderOverlap],
}

impl Report for Overlaps<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for overlap in self.folders {
            let size = messages::size(overlap.elsewhere());
            let folder = self.tree.dir_path(overlap.dir);
            writeln!(
                out,
                "{size:>9}  {}: {}",
                text::path(&folder),
                verdict(overlap)
            )?;
            for &(dir, tally) in overlap.copies_in.iter().take(MOST_PLACES_SHOWN) {
                let other = self.tree.dir_path(dir);
                let place = if overlap.relation == Relation::Identical {
                    t!("overlap-identical-to", folder = &other)
                } else {
                    t!("overlap-files-in", count = tally.files, folder = &other)
                };
                writeln!(out, "{:13}{place}", "")?;
            }
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let place =
            |&(dir, tally): &(DirId, Tally)| file_with(self.tree.dir_path(dir), json!(tally));
        let entry = |overlap: &FolderOverlap| {
            let rest = json!({
                "relation": overlap.relation,
                "files": overlap.total.files,
                "bytes": overlap.total.bytes,
                "files_only_here": overlap.only_here.files,
                "bytes_only_here": overlap.only_here.bytes,
                "unseen": overlap.unseen,
                "copies_in": overlap.copies_in.iter().map(place).collect::<Value>(),
            });
            file_with(self.tree.dir_path(overlap.dir), rest)
        };
        let folders: Value = self.folders.iter().map(entry).collect();
        super::json(out, json!({ "folders": folders }))
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header = [
            "path",
            "files",
            "bytes",
            "files_only_here",
            "bytes_only_here",
            "most_copies_in",
        ];
        let folder = |dir| cell(&self.tree.dir_path(dir));
        let row = |overlap: &FolderOverlap| {
            let most_copies_in = overlap.copies_in.first().map(|&(dir, _)| folder(dir));
            [
                folder(overlap.dir),
                overlap.total.files.to_string(),
                overlap.total.bytes.to_string(),
                overlap.only_here.files.to_string(),
                overlap.only_here.bytes.to_string(),
                most_copies_in.unwrap_or_default(),
            ]
        };
        super::csv(out, &header, self.folders.iter().map(row))
    }
}

impl Report for Missing {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for (path, _) in &self.files {
            writeln!(out, "{}", text::path(path))?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let items = self.inventory.items.iter();
        let sorts: foldhash::HashMap<_, _> = items.map(|it| (&it.step.path, it.sort)).collect();
        let files = self.files.iter();
        let files =
            files.map(|(path, size)| file_with(path, json!({ "size": size, "sort": sorts[path] })));
        let fields = json!({
            "probably_there": self.probably_there.iter().map(JsonPath::new).collect::<Vec<_>>(),
            "problems": problems_json(&self.problems),
        });
        super::json_with_list(out, "missing", files, fields)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let rows = self
            .files
            .iter()
            .map(|(path, size)| [cell(path), size.to_string()]);
        super::csv(out, &["path", "size"], rows)
    }
}
