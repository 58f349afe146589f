//! Writing folder overlaps, and the files that a folder alone holds.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Format, cell, file_with, problems_json};
use crate::catalog::missing::Missing;
use crate::folders::{FolderOverlap, Relation};
use crate::model::Tree;
use crate::store::stored_path::JsonPath;
use crate::text;

/// "97% exists elsewhere. 12 files exist only here."
pub fn verdict(overlap: &FolderOverlap) -> String {
    let own = overlap.only_here.files;
    match own {
        0 if overlap.unseen == 0 => "all of it exists elsewhere.".into(),
        0 => "all that was scanned exists elsewhere.".into(),
        _ => format!(
            "{}% exists elsewhere. {} only here.",
            overlap.percent_elsewhere(),
            super::sentences::files_exist(own)
        ),
    }
}

pub fn overlaps(
    out: &mut dyn Write,
    format: Format,
    tree: &Tree,
    overlaps: &[FolderOverlap],
) -> io::Result<()> {
    match format {
        Format::Json => {
            let folder = |it: &FolderOverlap| {
                let places = it
                    .copies_in
                    .iter()
                    .map(|&(dir, tally)| file_with(tree.dir_path(dir), tally));
                let rest = json!({ "relation": it.relation, "files": it.total.files, "bytes": it.total.bytes,
                    "files_only_here": it.only_here.files, "bytes_only_here": it.only_here.bytes,
                    "unseen": it.unseen, "copies_in": places.collect::<Vec<_>>() });
                json!(file_with(tree.dir_path(it.dir), rest))
            };
            super::json(
                out,
                &json!({ "folders": overlaps.iter().map(folder).collect::<Value>() }),
            )
        }
        Format::Csv => {
            let row = |it: &FolderOverlap| {
                let figures = [
                    it.total.files,
                    it.total.bytes,
                    it.only_here.files,
                    it.only_here.bytes,
                ]
                .map(|n| n.to_string());
                let place = it
                    .copies_in
                    .first()
                    .map(|&(dir, _)| cell(&tree.dir_path(dir)));
                [cell(&tree.dir_path(it.dir))]
                    .into_iter()
                    .chain(figures)
                    .chain([place.unwrap_or_default()])
            };
            let header = [
                "path",
                "files",
                "bytes",
                "files_only_here",
                "bytes_only_here",
                "most_copies_in",
            ];
            super::csv(out, &header, overlaps.iter().map(row))
        }
        Format::Text => overlaps.iter().try_for_each(|it| {
            writeln!(
                out,
                "{:>9}  {}: {}",
                text::size(it.elsewhere()),
                text::path(&tree.dir_path(it.dir)),
                verdict(it)
            )?;
            it.copies_in.iter().take(5).try_for_each(|&(dir, tally)| {
                let how = if it.relation == Relation::Identical {
                    "identical to".into()
                } else {
                    format!("{} in", text::count(tally.files, "file"))
                };
                writeln!(out, "{:13}{how} {}", "", text::path(&tree.dir_path(dir)))
            })
        }),
    }
}

pub fn missing(out: &mut dyn Write, format: Format, missing: &Missing) -> io::Result<()> {
    let Missing {
        files,
        probably_there,
        problems,
        ..
    } = missing;
    match format {
        Format::Json => {
            let files: Vec<_> = files
                .iter()
                .map(|(path, size)| file_with(path, json!({ "size": size })))
                .collect();
            let probably_there: Vec<_> = probably_there.iter().map(JsonPath::new).collect();
            super::json(
                out,
                &json!({ "missing": files, "probably_there": probably_there, "problems": problems_json(problems) }),
            )
        }
        Format::Csv => super::csv(
            out,
            &["path", "size"],
            files
                .iter()
                .map(|(path, size)| [cell(path), size.to_string()]),
        ),
        Format::Text => files
            .iter()
            .try_for_each(|(path, _)| writeln!(out, "{}", text::path(path))),
    }
}
