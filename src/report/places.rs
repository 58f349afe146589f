//! Writing catalogues, the places of a content, and what a vault holds.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Format, cell, file_with, runs};
use crate::catalog::lookup::{Lookup, Source};
use crate::store::catalog::About;
use crate::store::stored_path::JsonPath;
use crate::text;
use crate::vault::{Blob, Pruning};

/// "1,200 files, 4.1 GB, recorded 2026-05-01 10:00".
pub fn catalog_facts(about: &About) -> String {
    let what = match about.is_filter {
        true => format!("a filter of {}", text::count(about.total.files, "content")),
        false => format!(
            "{}, {}",
            text::count(about.total.files, "file"),
            text::size(about.total.bytes)
        ),
    };
    format!("{what}, recorded {}", text::date(about.recorded))
}

pub fn catalogs(out: &mut dyn Write, format: Format, catalogs: &[About]) -> io::Result<()> {
    let kind = |it: &About| if it.is_filter { "filter" } else { "catalog" };
    match format {
        Format::Json => {
            let catalog = |it: &About| {
                let rest = json!({ "name": it.name, "kind": kind(it), "algorithm": it.algorithm, "recorded": it.recorded,
                    "files": it.total.files, "bytes": it.total.bytes, "database": JsonPath::new(&it.file) });
                json!(file_with(&it.root, rest))
            };
            super::json(
                out,
                &json!({ "catalogs": catalogs.iter().map(catalog).collect::<Value>() }),
            )
        }
        Format::Csv => {
            let row = |it: &About| {
                [
                    it.name.clone(),
                    kind(it).into(),
                    cell(&it.root),
                    it.total.files.to_string(),
                    it.total.bytes.to_string(),
                    text::date(it.recorded),
                ]
            };
            super::csv(
                out,
                &["name", "kind", "path", "files", "bytes", "recorded"],
                catalogs.iter().map(row),
            )
        }
        Format::Text => catalogs.iter().try_for_each(|it| {
            writeln!(
                out,
                "{}: {}  {}",
                text::name(it.name.as_ref()),
                catalog_facts(it),
                text::path(&it.root)
            )
        }),
    }
}

pub fn filter_answer(may_have: bool) -> &'static str {
    if may_have {
        "probably there"
    } else {
        "certainly not there"
    }
}

pub fn source_words(source: &Source) -> String {
    match source {
        Source::Disk => "on this computer".into(),
        Source::Vault => "in a vault".into(),
        Source::Catalog(name, recorded) => format!(
            "on {}, as of {}",
            text::name(name.as_ref()),
            text::date(*recorded)
        ),
    }
}

pub fn lookup_verdict(lookup: &Lookup) -> String {
    match lookup.places.len() {
        0 if lookup.filters.iter().any(|(_, may_have)| *may_have) => {
            "Probably, by a filter.".into()
        }
        0 => "No copy is known, in any catalogue or scanned folder.".into(),
        places => format!("Yes, it is known in {}.", text::count(places, "place")),
    }
}

pub fn lookup(out: &mut dyn Write, format: Format, lookup: &Lookup) -> io::Result<()> {
    let source = |source: &Source| match source {
        Source::Disk => ("disk", None),
        Source::Vault => ("vault", None),
        Source::Catalog(name, _) => ("catalog", Some(name.clone())),
    };
    match format {
        Format::Json => {
            let places = lookup.places.iter().map(|(it, path)| {
                json!(file_with(
                    path,
                    json!({ "source": source(it).0, "catalog": source(it).1 })
                ))
            });
            let filters = lookup.filters.iter().map(
                |(name, may_have)| json!({ "catalog": name, "answer": filter_answer(*may_have) }),
            );
            let (digest, size) = (lookup.content.digests[0].1.to_string(), lookup.content.size);
            super::json(
                out,
                &json!({ "digest": digest, "size": size, "places": places.collect::<Value>(), "filters": filters.collect::<Value>() }),
            )
        }
        Format::Csv => {
            let places = lookup.places.iter().map(|(it, path)| {
                [
                    cell(path),
                    source(it).0.into(),
                    source(it).1.unwrap_or_default(),
                ]
            });
            let filters = lookup.filters.iter().map(|(name, may_have)| {
                [String::new(), filter_answer(*may_have).into(), name.clone()]
            });
            super::csv(out, &["path", "source", "catalog"], places.chain(filters))
        }
        Format::Text => {
            lookup.places.iter().try_for_each(|(source, path)| {
                writeln!(out, "{}  ({})", text::path(path), source_words(source))
            })?;
            lookup.filters.iter().try_for_each(|(name, may_have)| {
                writeln!(
                    out,
                    "{}: {}",
                    text::name(name.as_ref()),
                    filter_answer(*may_have)
                )
            })
        }
    }
}

pub fn blobs(out: &mut dyn Write, format: Format, blobs: &[Blob]) -> io::Result<()> {
    let origin = |it: &Blob| {
        it.origins
            .first()
            .map(|origin| cell(origin))
            .unwrap_or_default()
    };
    match format {
        Format::Json => {
            let blob = |it: &Blob| {
                let origins: Vec<_> = it.origins.iter().map(JsonPath::new).collect();
                json!(file_with(
                    &it.file,
                    json!({ "digest": it.digest.to_string(), "algorithm": it.algorithm, "size": it.size, "deposited": it.deposited, "origins": origins })
                ))
            };
            super::json(
                out,
                &json!({ "blobs": blobs.iter().map(blob).collect::<Value>() }),
            )
        }
        Format::Csv => {
            let row = |it: &Blob| {
                [
                    it.digest.to_string(),
                    it.size.to_string(),
                    text::date(it.deposited),
                    origin(it),
                ]
            };
            super::csv(
                out,
                &["digest", "size", "deposited", "origin"],
                blobs.iter().map(row),
            )
        }
        Format::Text => blobs.iter().try_for_each(|it| {
            writeln!(
                out,
                "{}  {:>9}  {}  {}",
                it.digest,
                text::size(it.size),
                text::date(it.deposited),
                origin(it)
            )
        }),
    }
}

/// What would be lost, a sentence to a line.
pub fn pruning_warnings(pruning: &Pruning) -> Vec<String> {
    let run = |(summary, files): &(crate::store::journal::RunSummary, usize)| {
        format!(
            "Run {} ({}, {}) loses the vault's protection for {}.",
            summary.run.id,
            runs::title(summary),
            text::date(summary.run.started),
            text::count(*files, "file")
        )
    };
    let last = pruning.maybe_last_copies;
    let last = (last > 0).then(|| {
        format!(
            "For {} the kept copy has gone or changed, so the vault may hold the last one.",
            text::count(last, "content")
        )
    });
    pruning.runs.iter().map(run).chain(last).collect()
}
