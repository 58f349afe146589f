//! Carrying out a plan, recovering from an interrupted one, and undoing it.
//!
//! A change needs a `Journaled` step and a `Verified` name. `verify/proof.rs` is the only code that
//! removes or replaces a name of a user's file, and `worker` clears up after a failure and a kill alike.

mod act;
mod checked;
mod closer;
mod context;
mod drives;
mod fit;
mod folders;
mod foresee;
mod ledger;
mod litter;
mod locate;
mod lock;
mod notes;
mod opened;
mod prepare;
mod recognise;
mod recover;
mod restore;
mod runner;
mod selection;
mod session;
mod temporary;
mod undo;
mod vault;
mod verify;
mod worker;

pub use checked::CheckedPlan;
pub use foresee::foresee;
pub use ledger::Report;
pub use locate::open_matching;
pub use notes::RunNote;
pub use opened::Opened;
pub use runner::run;
pub use selection::Selection;
pub use session::{history, recover};
pub use undo::undo;
pub use vault::{Blob, Pruning, Vault, blob_path};
