//! Writing catalogues, and the places of a content.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Report, cell, file_with};
use crate::catalog::lookup::{Lookup, Source};
use crate::messages::{Size, date_and_time, t};
use crate::store::catalog::About;
use crate::store::stored_path::JsonPath;
use crate::text;

/// "1,200 files, 4.1 GB, recorded 2026-05-01 10:00".
pub(crate) fn catalog_facts(about: &About) -> String {
    let count = about.total.files;
    let date = date_and_time(about.recorded);
    if about.is_filter {
        t!("filter-facts", count = count, date = date)
    } else {
        t!(
            "catalog-facts",
            count = count,
            size = Size(about.total.bytes),
            date = date
        )
    }
}

fn kind_code(about: &About) -> &'static str {
    if about.is_filter { "filter" } else { "catalog" }
}

impl Report for Vec<About> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for about in self {
            let name = text::name(about.name.as_ref());
            writeln!(
                out,
                "{name}: {}  {}",
                catalog_facts(about),
                text::path(&about.root)
            )?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry = |about: &About| {
            let rest = json!({
                "name": about.name,
                "kind": kind_code(about),
                "algorithm": about.algorithm,
                "recorded": about.recorded,
                "files": about.total.files,
                "bytes": about.total.bytes,
                "database": JsonPath::new(&about.file),
            });
            file_with(&about.root, rest)
        };
        let catalogs: Value = self.iter().map(entry).collect();
        super::json(out, json!({ "catalogs": catalogs }))
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header = ["name", "kind", "path", "files", "bytes", "recorded"];
        let row = |about: &About| {
            [
                about.name.clone(),
                kind_code(about).into(),
                cell(&about.root),
                about.total.files.to_string(),
                about.total.bytes.to_string(),
                date_and_time(about.recorded),
            ]
        };
        super::csv(out, &header, self.iter().map(row))
    }
}

pub(crate) fn filter_answer(may_have: bool) -> String {
    if may_have {
        t!("filter-probably")
    } else {
        t!("filter-certainly-not")
    }
}

pub(crate) fn source_words(source: &Source) -> String {
    match source {
        Source::Disk => t!("source-disk"),
        Source::Vault | Source::RemoteVault => t!("source-vault"),
        Source::Catalog(name, recorded) => t!(
            "source-catalog",
            name = text::name(name.as_ref()),
            date = date_and_time(*recorded)
        ),
    }
}

pub(crate) fn lookup_verdict(lookup: &Lookup) -> String {
    match lookup.places.len() {
        0 if lookup.filters.iter().any(|(_, may_have)| *may_have) => t!("lookup-by-filter"),
        0 => t!("lookup-unknown"),
        count => t!("lookup-known", count = count),
    }
}

/// Its code, and the name of its catalogue.
fn source_fields(source: &Source) -> (&'static str, Option<&str>) {
    match source {
        Source::Disk => ("disk", None),
        Source::Vault | Source::RemoteVault => ("vault", None),
        Source::Catalog(name, _) => ("catalog", Some(name)),
    }
}

impl Report for Lookup {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for (source, path) in &self.places {
            writeln!(out, "{}  ({})", text::path(path), source_words(source))?;
        }
        for (name, may_have) in &self.filters {
            writeln!(
                out,
                "{}: {}",
                text::name(name.as_ref()),
                filter_answer(*may_have)
            )?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut places = Vec::new();
        for (source, path) in &self.places {
            let (source, catalog) = source_fields(source);
            places.push(file_with(
                path,
                json!({ "source": source, "catalog": catalog }),
            ));
        }
        let mut filters = Vec::new();
        for (name, may_have) in &self.filters {
            filters.push(json!({ "catalog": name, "answer": filter_answer(*may_have) }));
        }
        let fields = json!({
            "digest": self.content.digests[0].1.to_string(),
            "size": self.content.size,
            "places": places,
            "filters": filters,
        });
        super::json(out, fields)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut rows = Vec::new();
        for (source, path) in &self.places {
            let (source, catalog) = source_fields(source);
            rows.push([
                cell(path),
                source.into(),
                catalog.unwrap_or_default().into(),
            ]);
        }
        for (name, may_have) in &self.filters {
            rows.push([String::new(), filter_answer(*may_have), name.clone()]);
        }
        super::csv(out, &["path", "source", "catalog"], rows)
    }
}
