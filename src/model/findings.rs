//! What a scan found: its groups, and an account of everything else.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Algorithm, DirId, Group, Problem, ScanNote, Tally, Tree};

/// Why a scan passed something over. A skipped folder counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Hidden,
    VersionControl,
    Dependencies,
    Bundle,
    Trash,
    OwnData,
    Empty,
    TooSmall,
    TooLarge,
    Excluded,
    Symlink,
    Special,
    CloudPlaceholder,
    OtherFileSystem,
    SeenAlready,
    Litter,
}

#[derive(Clone, Debug, Default)]
pub struct ScanStats {
    pub files: u64,
    pub bytes: u64,
    pub bytes_read: u64,
    pub ruled_out_by_size: Tally,
    pub ruled_out_by_sample: Tally,
    pub ruled_out_by_content: Tally,
    /// Physical files in groups.
    pub proven: Tally,
    pub seconds: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub tree: Arc<Tree>,
    /// The folders that were asked for.
    pub roots: Vec<DirId>,
    pub algorithm: Algorithm,
    /// The largest savings first.
    pub groups: Vec<Group>,
    pub problems: Vec<Problem>,
    pub skipped: BTreeMap<Omission, u64>,
    pub stats: ScanStats,
    /// Things worth telling that did not affect the result, such as an index that could not be used.
    pub notes: Vec<ScanNote>,
    /// False when the scan was stopped: its groups are true, but there may be more.
    pub complete: bool,
}

/// Findings with their problems and notes in words, which is how a saved review holds them.
pub struct WordedFindings<'a> {
    pub findings: &'a Findings,
    /// One for each problem.
    pub reasons: Vec<String>,
    pub notes: Vec<String>,
}
