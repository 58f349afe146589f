//! The plain types that every other module shares. Nothing here touches a disk.

mod action;
pub mod companions;
mod control;
mod digest;
mod file_kind;
mod group;
pub mod litter;
mod marks;
mod mount;
mod skip;
mod stat;
mod tree;

pub use action::{Action, Note, Operation, Outcome, Remark};
pub use control::{Control, Progress, Stage, Stopped};
pub use digest::{Algorithm, Digest, Prefix, Sample, collision_bound, short_id_lengths};
pub use file_kind::FileKind;
pub use group::{Findings, Group, Omission, Problem, Replica, ScanStats, Tally};
pub use marks::{FileSet, Matching, Overrule};
pub use mount::Mount;
pub use skip::{Aspect, Feature, Skip};
pub use stat::{Attributes, Identity, Kind, Stamp, Stat, Time};
pub use tree::{Dir, DirId, Entry, FileId, Role, Tree, Unscanned, Zone, common_folder};
