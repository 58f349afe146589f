//! The plain types that every other module shares. Nothing here touches a disk.

mod action;
pub mod companions;
mod control;
mod digest;
mod file_kind;
mod findings;
mod group;
pub mod litter;
mod marks;
mod mount;
mod objection;
mod os_name;
mod problem;
mod skip;
mod stat;
mod tally;
mod tree;

pub use action::{Action, Note, Operation, Outcome, Remark};
pub use control::{Control, Progress, Stage, Stopped};
pub use digest::{Algorithm, Digest, Prefix, Sample, collision_bound, short_id_lengths};
pub use file_kind::FileKind;
pub use findings::{Findings, Omission, ScanStats, WordedFindings};
pub use group::{Group, Replica};
pub use marks::{FileSet, Matching, Overrule};
pub use mount::Mount;
pub use objection::{Grounds, ManagedPlace, Objection, Reliance};
pub use os_name::name_from_bytes;
pub use problem::{
    ArchiveFault, Cause, PatternUse, PictureFault, Problem, ScanNote, UnmatchedPattern,
};
pub use skip::{Aspect, Feature, Skip};
pub use stat::{Attributes, Identity, Kind, Stamp, Stat, Time};
pub use tally::Tally;
pub use tree::{Dir, DirId, Entry, FileId, Role, Tree, Unscanned, Zone, common_folder};
