//! Results as text, JSON and CSV, and the summaries that both faces say.

pub(crate) mod checksums;
pub(crate) mod count;
pub(crate) mod folders;
pub(crate) mod freeing;
pub mod groups;
pub(crate) mod history;
pub(crate) mod import;
pub(crate) mod merging;
mod missing;
pub(crate) mod places;
mod protection;
pub(crate) mod recordings;
pub(crate) mod removal;
pub(crate) mod runs;
pub(crate) mod sentences;
pub(crate) mod similar;
pub(crate) mod vault;
pub(crate) mod verdicts;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::model::Problem;
use crate::store::stored_path::JsonPath;
use crate::{messages, text};

/// The version of every JSON document that Twinfold writes.
const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

/// A result in each format. Only `Format::write` should ask for one.
pub(crate) trait Report {
    fn text(&self, out: &mut dyn Write) -> io::Result<()>;
    fn json(&self, out: &mut dyn Write) -> io::Result<()>;
    fn csv(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl Format {
    /// Text is in the user's language. JSON and CSV are the same everywhere.
    pub(crate) fn write(
        self,
        out: &mut dyn Write,
        report: &(impl Report + ?Sized),
    ) -> io::Result<()> {
        match self {
            Self::Text => report.text(out),
            Self::Json => messages::for_programs(|| report.json(out)),
            Self::Csv => messages::for_programs(|| report.csv(out)),
        }
    }
}

/// A file, with the fields of the object `rest` beside its path.
fn file_with(path: impl Into<PathBuf>, mut rest: Value) -> Value {
    if let (Value::Object(fields), Value::Object(path)) = (&mut rest, json!(JsonPath::new(path))) {
        fields.extend(path);
    }
    rest
}

fn problems_json(problems: &[Problem]) -> Value {
    let entry = |problem: &Problem| {
        file_with(
            &problem.path,
            json!({ "reason": problem.reason.to_string() }),
        )
    };
    problems.iter().map(entry).collect()
}

/// Writes DEL and the C1 controls as escapes too, which JSON would let through to a terminal.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        // Unlike `all`, a fold has no early exit, and so runs over many bytes at once.
        if fragment
            .bytes()
            .fold(true, |plain, byte| plain & (byte < 0x7f))
        {
            return out.write_all(fragment.as_bytes());
        }
        for c in fragment.chars() {
            if c.is_control() {
                write!(out, "\\u{:04x}", c as u32)?;
            } else {
                write!(out, "{c}")?;
            }
        }
        Ok(())
    }
}

fn json_value(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(out, TerminalSafe);
    Ok(value.serialize(&mut serializer)?)
}

/// An object with the format's version added.
fn json(out: &mut dyn Write, fields: impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Versioned<F> {
        version: u64,
        #[serde(flatten)]
        fields: F,
    }
    let version = VERSION;
    json_value(out, &Versioned { version, fields })?;
    writeln!(out)
}

/// The same, with a list that may be long. Its items are made as they are written, since all
/// together would take several times the memory of the job.
fn json_with_list(
    out: &mut dyn Write,
    name: &str,
    items: impl Iterator<Item = Value> + Clone,
    rest: Value,
) -> io::Result<()> {
    struct List<I>(I);
    impl<I: Iterator<Item = Value> + Clone> Serialize for List<I> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.0.clone())
        }
    }
    #[derive(Serialize)]
    struct Fields<L> {
        #[serde(flatten)]
        list: L,
        #[serde(flatten)]
        rest: Value,
    }
    let list = BTreeMap::from([(name, List(items))]);
    json(out, Fields { list, rest })
}

pub fn csv<Row>(
    out: &mut dyn Write,
    header: &[&str],
    rows: impl IntoIterator<Item = Row>,
) -> io::Result<()>
where
    Row: IntoIterator<Item = String>,
{
    // Quoting every text keeps a `;` in a name from starting a cell where that is the separator.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(&mut *out);
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row.into_iter().map(defused))?;
    }
    writer.flush()
}

/// A cell that a spreadsheet would run as a formula gets an apostrophe in front.
fn defused(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}

fn cell(path: &Path) -> String {
    text::path(path).into_owned()
}
