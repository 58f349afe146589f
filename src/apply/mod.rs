//! Carrying out a plan, recovering from an interrupted one, and undoing it.
//!
//! A run goes through these parts in turn:
//!
//! 1. `checked` holds the plan against the policy, and `fit` against the place that its files go to.
//! 2. `session` takes this user's lock, and has `recover` settle whatever an earlier process left open.
//! 3. `prepare` notes what each file is like, and `ledger` journals that, a batch at a time.
//! 4. For each step, `deposit` fills the vault, `verify` proves the step safe, and `act` does it.
//!    `staging` makes a batch's small copies beforehand, and `crew` does independent steps side by side.
//! 5. `ledger` syncs the volumes, and only then records the outcomes.
//!
//! `runner` drives that, and `undo` drives `restore` in the same way. `free` deletes what runs have
//! put in a Trash.
//!
//! A change needs a `Journaled` step and a `Verified` name. `verify/proof.rs` is the only code that
//! removes or replaces a name of a user's file, and `worker` clears up after a failure and a kill alike.

mod act;
mod ahead;
mod checked;
mod closer;
mod context;
mod crew;
mod deposit;
mod drives;
mod fit;
mod folders;
mod foresee;
mod free;
mod ledger;
mod litter;
mod lock;
mod notes;
mod prepare;
mod recognise;
mod recover;
mod restore;
mod runner;
mod saving_notes;
mod selection;
mod session;
mod staging;
mod temporary;
mod undo;
mod undo_steps;
mod verify;
mod worker;

pub use checked::CheckedPlan;
pub use foresee::foresee;
pub(crate) use free::{Fate, Space, TrashTotals, Trashed, foresee_freeing, free, in_trash};
pub use free::{FreeRequest, Freeing};
pub use ledger::Report;
pub(crate) use notes::RunNote;
pub use runner::run;
pub use selection::Selection;
pub(crate) use session::prune;
pub use session::{history, recover};
pub use undo::undo;
pub use verify::Durability;
