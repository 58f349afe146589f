//! The plain types that every other module shares. Nothing here touches a disk.

mod action;
pub mod companions;
mod control;
mod detail;
mod digest;
mod file_kind;
mod findings;
mod group;
pub(crate) mod litter;
mod marks;
mod mount;
mod objection;
mod os_name;
mod problem;
mod skip;
mod stat;
mod tally;
mod tree;
mod vault;

pub use action::{Action, Operation, Remark};
pub(crate) use action::{Counted, Note, Outcome};
pub use control::Control;
pub use control::Stage;
pub(crate) use control::{Progress, Stopped};
pub use detail::Detail;
pub(crate) use digest::Prefix;
pub use digest::{Algorithm, Digest, Sample, collision_bound, short_id_lengths};
pub(crate) use file_kind::FileKind;
pub use findings::{Findings, Omission};
pub(crate) use findings::{ScanStats, WordedFindings};
pub(crate) use group::{Group, Replica};
pub(crate) use marks::Overrule;
pub use marks::{FileSet, Matching};
pub(crate) use mount::Mount;
pub(crate) use objection::{Grounds, ManagedPlace, Objection, Reliance};
pub(crate) use os_name::name_from_bytes;
pub(crate) use problem::{
    ArchiveFault, Cause, PatternUse, PictureFault, RecordingFault, UnmatchedPattern,
};
pub use problem::{Problem, ScanNote};
pub use skip::{Aspect, Feature, Skip};
pub use stat::{Attributes, Stamp};
pub(crate) use stat::{Identity, Kind, Stat, Time};
pub use tally::Tally;
pub(crate) use tree::{Dir, DirId, Entry, Tree, Unscanned, common_folder};
pub use tree::{FileId, Role, Zone};
pub use vault::{Bucket, RemoteFault, Secret, VaultAddress, VaultKeys};
