//! What the saved preferences mean for a scan and for the choice of keepers.

use std::path::PathBuf;

use crate::error::{OrLog, Result};
use crate::input;
use crate::plan::Rule;
use crate::platform::Home;
use crate::scan::ScanOptions;
use crate::store::settings::Preferences;

pub(crate) fn scan_options(preferences: &Preferences, roots: Vec<PathBuf>) -> Result<ScanOptions> {
    let defaults = ScanOptions::new(roots);
    Ok(ScanOptions {
        excludes: preferences.excludes.lines().map(String::from).collect(),
        min_size: size_or(&preferences.min_size, defaults.min_size)?,
        max_size: size_or(&preferences.max_size, defaults.max_size)?,
        everything: preferences.everything,
        one_file_system: preferences.one_file_system,
        use_index: !preferences.no_index,
        hashing: preferences.algorithm.into(),
        ..defaults
    })
}

fn size_or(typed: &str, default: u64) -> Result<u64> {
    if typed.trim().is_empty() {
        return Ok(default);
    }
    input::size(typed)
}

/// A rule whose folder has gone has nothing to prefer.
pub(crate) fn keep_rules(preferences: &Preferences, home: &Home) -> Vec<Rule> {
    let parse = |rule: &String| Rule::parse(rule, &home.folder).or_log("use a keep rule");
    preferences.keep_rules.iter().filter_map(parse).collect()
}
