//! What the table's search field matches.

use regex::bytes::Regex;

use super::Listed;
use crate::error::OrLog;
use crate::model::{FileId, Tree};

const SHORTEST_ID: usize = 7;

/// Every word must be in the file's path, in any case, or begin its digest.
pub(super) struct Search<'a> {
    tree: &'a Tree,
    words: Vec<Word>,
}

struct Word {
    pattern: Regex,
    /// For each folder, whether its path has the word.
    is_in_folder: Vec<bool>,
    /// If the word could be the start of a digest.
    digest_start: Option<String>,
}

impl Word {
    fn new(tree: &Tree, word: &str, pattern: Regex) -> Self {
        let is_in_folder =
            tree.inherit(|id, above| above == Some(&true) || pattern.is_match(&tree.dir(id).name));
        let could_be_id =
            word.len() >= SHORTEST_ID && word.bytes().all(|it| it.is_ascii_hexdigit());
        Self {
            pattern,
            is_in_folder,
            digest_start: could_be_id.then(|| word.to_lowercase()),
        }
    }
}

impl<'a> Search<'a> {
    /// None if there is no word to search for.
    pub(crate) fn new(tree: &'a Tree, typed: &str) -> Option<Self> {
        let words: Vec<_> = search_words(typed)
            .map(|(word, pattern)| Word::new(tree, word, pattern))
            .collect();
        (!words.is_empty()).then_some(Self { tree, words })
    }

    pub(crate) fn matches(&self, listed: &Listed, file: FileId) -> bool {
        let begins_digest = |start: &String| listed.group.digest.to_string().starts_with(start);
        self.words.iter().all(|word| {
            word.is_in_folder[self.tree.dir_of(file).index()]
                || word.pattern.is_match(self.tree.name_bytes(file))
                || word.digest_start.as_ref().is_some_and(begins_digest)
        })
    }
}

/// The words of a search, each with a pattern that finds it in any case.
pub(in crate::review) fn search_words(typed: &str) -> impl Iterator<Item = (&str, Regex)> {
    let is_separator = |c: char| c.is_whitespace() || std::path::is_separator(c) || c == '"';
    let words = typed
        .split(is_separator)
        .filter(|word| !matches!(*word, "" | "~"));
    words.filter_map(|word| {
        let pattern = Regex::new(&format!("(?i){}", regex::escape(word)));
        Some((word, pattern.or_log("search for a word")?))
    })
}
