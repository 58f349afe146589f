//! Finding a file in the history by its name.
//!
//! There is no index of names, which every run would have to pay for. Only the paths are read, and
//! only the steps that match are decoded.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::reading::is_damaged_page;
use super::{Journal, Record, Run, wire};
use crate::error::{At, Result};
use crate::model::Control;
use crate::store::database::path_blob;

/// A step, with the run that it is part of.
#[derive(Clone, Debug)]
pub struct Hit {
    pub run: Run,
    pub record: Record,
}

/// Every word must be in the file's name, in any case and any Unicode form. A word with a separator
/// may be anywhere in its path.
struct Words(Vec<String>);

impl Words {
    fn new(typed: &str) -> Self {
        let mut folded = String::new();
        fold(typed.as_bytes(), &mut folded);
        let words = folded.split_whitespace();
        Self(
            words
                .map(|it| it.trim_start_matches('~').to_owned())
                .collect(),
        )
    }

    /// `folded` is only room to work in.
    fn are_in(&self, path: &[u8], folded: &mut String) -> bool {
        fold(path, folded);
        let name = folded.rsplit(std::path::is_separator).next();
        self.0.iter().all(|word| {
            if word.contains(std::path::is_separator) {
                folded.contains(word.as_str())
            } else {
                name.is_some_and(|name| name.contains(word.as_str()))
            }
        })
    }
}

fn fold(bytes: &[u8], folded: &mut String) {
    let text = String::from_utf8_lossy(bytes);
    folded.clear();
    if text.is_ascii() {
        folded.push_str(&text);
        folded.make_ascii_lowercase();
    } else {
        folded.extend(text.nfc().flat_map(char::to_lowercase));
    }
}

impl Journal {
    /// At most `most` files, those of the latest run first.
    pub(crate) fn search(&self, typed: &str, most: usize, control: &Control) -> Result<Vec<Hit>> {
        let words = Words::new(typed);
        let mut hits = Vec::new();
        for run in self.runs_since(0)? {
            control.check()?;
            let room = most - hits.len();
            if room == 0 {
                break;
            }
            let records = match self.search_run(&run, &words, room) {
                Err(error) if is_damaged_page(&error) => self.search_damaged_run(&run, &words)?,
                found => found.at(&self.path)?,
            };
            for record in records.into_iter().take(room) {
                let run = run.clone();
                hits.push(Hit { run, record });
            }
        }
        Ok(hits)
    }

    fn search_run(&self, run: &Run, words: &Words, most: usize) -> rusqlite::Result<Vec<Record>> {
        let prepare = |sql| self.connection.prepare_cached(sql);
        let mut paths = prepare("SELECT number, path FROM steps WHERE run = ? ORDER BY number")?;
        let mut step = prepare("SELECT * FROM steps WHERE run = ? AND number = ?")?;
        let mut rows = paths.query([run.id])?;
        let mut folded = String::new();
        let mut found = Vec::new();
        while found.len() < most
            && let Some(row) = rows.next()?
        {
            if !words.are_in(row.get_ref(1)?.as_bytes().unwrap_or_default(), &mut folded) {
                continue;
            }
            let key = (run.id, row.get::<_, i64>(0)?);
            let record = step.query_row(key, |row| Ok(wire::read_record(row)))?;
            if !record.operation.is_on_folder() {
                found.push(record);
            }
        }
        Ok(found)
    }

    fn search_damaged_run(&self, run: &Run, words: &Words) -> Result<Vec<Record>> {
        let mut folded = String::new();
        let mut has_words = |path: &Path| words.are_in(path_blob(path), &mut folded);
        let mut records = self.records(run)?;
        records.retain(|record| !record.operation.is_on_folder() && has_words(&record.path));
        Ok(records)
    }
}
