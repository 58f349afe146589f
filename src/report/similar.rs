//! Writing look-alike photos and unpacked archives.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Format, cell, file_with, problems_json};
use crate::model::Tree;
use crate::similar::archives::Archives;
use crate::similar::photos::{Album, LookAlikes};
use crate::store::stored_path::JsonPath;
use crate::text;

/// "Not compared, as their formats cannot be read: 12 HEIC, 3 NEF."
pub fn unsupported(album: &Album) -> Option<String> {
    let formats: Vec<_> = album
        .unsupported
        .iter()
        .map(|(ending, &count)| format!("{} {}", text::number(count), ending.to_uppercase()))
        .collect();
    (!formats.is_empty()).then(|| {
        format!(
            "Not compared, as their formats cannot be read: {}.",
            formats.join(", ")
        )
    })
}

pub fn photos(
    out: &mut dyn Write,
    format: Format,
    tree: &Tree,
    album: &Album,
    groups: &[LookAlikes],
) -> io::Result<()> {
    match format {
        Format::Json => {
            let group = |group: &LookAlikes| {
                let files = group.versions.iter().map(|it| {
                    file_with(
                        tree.path(it.file),
                        json!({ "width": it.size[0], "height": it.size[1], "size": tree.file(it.file).size }),
                    )
                });
                json!({ "reason": group.reason, "files": files.collect::<Vec<_>>() })
            };
            let groups: Value = groups.iter().map(group).collect();
            super::json(
                out,
                &json!({ "groups": groups, "unsupported": album.unsupported, "problems": problems_json(&album.problems) }),
            )
        }
        Format::Csv => {
            let rows = groups.iter().zip(1u64..).flat_map(|(group, number)| {
                group.versions.iter().map(move |it| {
                    let figures = [
                        number,
                        it.size[0].into(),
                        it.size[1].into(),
                        tree.file(it.file).size,
                    ];
                    figures
                        .map(|figure| figure.to_string())
                        .into_iter()
                        .chain([cell(&tree.path(it.file))])
                })
            });
            super::csv(out, &["group", "width", "height", "size", "path"], rows)
        }
        Format::Text => groups.iter().try_for_each(|group| {
            for (place, it) in group.versions.iter().enumerate() {
                let (shape, size) = (
                    format!("{}x{}", it.size[0], it.size[1]),
                    text::size(tree.file(it.file).size),
                );
                let remark = if place == 0 {
                    format!("  (best: {})", group.reason)
                } else {
                    String::new()
                };
                writeln!(
                    out,
                    "{shape:>11} {size:>9}  {}{remark}",
                    text::path(&tree.path(it.file))
                )?;
            }
            writeln!(out)
        }),
    }
}

pub fn archives(
    out: &mut dyn Write,
    format: Format,
    tree: &Tree,
    archives: &Archives,
) -> io::Result<()> {
    let unpacked = archives
        .unpacked
        .iter()
        .map(|it| (tree.path(it.archive), it));
    match format {
        Format::Json => {
            let unpacked = unpacked.map(|(path, it)| {
                file_with(
                    path,
                    json!({ "size": it.stamp.size, "files": it.keepers.len(), "folder": JsonPath::new(&it.folder) }),
                )
            });
            super::json(
                out,
                &json!({ "unpacked": unpacked.collect::<Vec<_>>(), "left_alone": problems_json(&archives.left_alone) }),
            )
        }
        Format::Csv => super::csv(
            out,
            &["path", "size", "folder"],
            unpacked.map(|(path, it)| [cell(&path), it.stamp.size.to_string(), cell(&it.folder)]),
        ),
        Format::Text => unpacked.into_iter().try_for_each(|(path, it)| {
            writeln!(
                out,
                "{} is already unpacked in {}",
                text::path(&path),
                text::path(&it.folder)
            )
        }),
    }
}
