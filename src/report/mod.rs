//! Results as text, JSON and CSV, and the sentences that both faces say.

pub mod checksums;
pub mod folders;
pub mod groups;
mod missing;
pub mod places;
pub mod runs;
pub mod sentences;
pub mod similar;
pub mod verdicts;

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::model::Problem;
use crate::store::stored_path::JsonPath;
use crate::text;

/// The version of every JSON document that Twinfold writes.
pub const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

/// A file with further fields beside its path.
#[derive(Serialize)]
pub struct FileWith<T> {
    #[serde(flatten)]
    path: JsonPath,
    #[serde(flatten)]
    rest: T,
}

pub fn file_with<T>(path: impl Into<std::path::PathBuf>, rest: T) -> FileWith<T> {
    FileWith {
        path: JsonPath::new(path),
        rest,
    }
}

pub fn problems_json(problems: &[Problem]) -> Vec<impl Serialize> {
    problems
        .iter()
        .map(|problem| {
            file_with(
                &problem.path,
                serde_json::json!({ "reason": problem.reason.to_string() }),
            )
        })
        .collect()
}

/// Writes DEL and the C1 controls as escapes too, which JSON would let through to a terminal.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment
            .bytes()
            .fold(true, |plain, byte| plain & (byte < 0x7f))
        {
            return out.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|c| {
            if c.is_control() {
                write!(out, "\\u{:04x}", c as u32)
            } else {
                write!(out, "{c}")
            }
        })
    }
}

pub fn json_value(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(
        out,
        TerminalSafe,
    ))?)
}

/// An object with the format's version added.
pub fn json(out: &mut dyn Write, fields: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        fields: T,
    }
    json_value(
        out,
        &Versioned {
            version: VERSION,
            fields,
        },
    )?;
    writeln!(out)
}

/// A cell that a spreadsheet would run as a formula gets an apostrophe in front.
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
    let defused = |cell: String| {
        if cell.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{cell}")
        } else {
            cell
        }
    };
    writer.write_record(header)?;
    rows.into_iter()
        .try_for_each(|row| writer.write_record(row.into_iter().map(defused)))?;
    writer.flush()
}

pub fn cell(path: &Path) -> String {
    text::path(path).into_owned()
}
