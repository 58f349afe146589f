//! What both faces do on the way from a request to a change. Neither face goes round it to `apply`,
//! so the policy is heeded alike in the window and on the command line.

mod catalogs;
mod choosing;
mod ffmpeg;
mod folder;
mod freeing;
mod history;
mod import;
mod merging;
mod near;
mod preferences;
mod running;
mod vaults;

pub(crate) use catalogs::{catalogs, find};
pub use choosing::chooser;
pub(crate) use choosing::{
    guards, judge, keeping, knowing_groups, preferred_chooser, stakes_of_kind,
};
pub(crate) use ffmpeg::{saved_ffmpeg, working_ffmpeg};
pub(crate) use folder::{missing, take_stock};
pub use freeing::free;
pub(crate) use freeing::{destinations, foresee_freeing, in_trash};
pub(crate) use history::{preview_undo, records_of, recover, runs, search_history, undo};
pub use import::compare_for_import;
pub use merging::compare_to_merge;
pub(crate) use merging::{Clash, clashes};
pub use near::{Survey, Taking};
pub(crate) use near::{keeper_of, kept_versions, near_copies};
pub(crate) use preferences::{keep_rules, scan_options};
pub use running::check;
pub(crate) use running::{foresee, run};
pub(crate) use vaults::{
    Destination, KeySource, key_source, list_vault, open_server, plan_pruning, prune,
    test_new_vault, test_vault, verify_vault,
};
