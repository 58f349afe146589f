//! The window's state, without egui.
//!
//! One thread owns the state, applies `Command`s to it and publishes a snapshot, a `Review`, after
//! each. The window only draws snapshots, so neither the disk nor a sort of a million rows can hold
//! up a frame. The state is made of parts; `part.rs` says what one is, and `history.rs` is a short
//! example.

mod archives;
mod arrangement;
mod changing;
mod checklist;
mod common;
mod confirm;
mod desktop;
mod drives;
mod ending;
mod engine;
mod export;
mod ffmpeg;
mod folder;
mod handle;
mod history;
mod import;
mod jobs;
mod keeping;
mod log_tail;
mod merge;
mod near;
mod news;
mod overview;
mod part;
mod previews;
mod results;
mod saving;
mod scanning;
mod settings;
mod side_by_side;
mod start;
mod ticks;
mod vault;

pub(crate) use archives::{ArchiveCommand, UnpackedArchives};
pub(crate) use arrangement::{Arrangement, Only, Order};
pub(crate) use changing::ChangeCommand;
pub(crate) use checklist::{Checklist, Heading, Line};
pub use common::Screen;
pub(crate) use common::{Banner, Tone};
pub(crate) use confirm::{Confirm, NearKind, Node, PlanEntry, PlanTree, Proposal, Subject, Why};
pub use confirm::{ConfirmCommand, Edit, Target, TreeCommand};
pub(crate) use desktop::{DesktopCommand, Picking};
pub(crate) use drives::{Answer, DriveCommand, DriveJob, Drives};
pub(crate) use ending::{Ending, Held};
pub(crate) use export::ExportCommand;
pub(crate) use ffmpeg::{FfmpegCommand, FfmpegStatus};
pub(crate) use folder::{FolderCheck, FolderCommand};
pub use handle::EngineHandle;
use history::History;
pub(crate) use history::{Found, HistoryCommand, InTrash};
pub(crate) use import::{Import, ImportCommand};
pub(crate) use log_tail::LogCommand;
pub(crate) use merge::{MergeCommand, Merging, Side};
pub(crate) use near::{Differences, Listing, Near, NearCommand, Tab};
pub(crate) use overview::{OverviewCommand, OverviewScreen, SpareVersions, Summary};
pub(crate) use previews::{FRAMES, Preview, PreviewCommand, PreviewKey, Previews};
pub use results::{Filter, MarkCommand, SortKey, TableCommand};
pub(crate) use results::{Listed, Pick, Results, ResultsCommand, Row};
pub use scanning::ScanCommand;
pub use settings::SettingsCommand;
pub(crate) use side_by_side::{Pile, SideBySide};
pub use start::StartCommand;
pub(crate) use vault::{TypedKeys, TypedPlace, VaultCommand, VaultForm, VaultKind};

// Each line is a field of `Review` and a variant of `Command`. News reaches the parts in this
// order, after the results.
part::parts! {
    start: start::Start => Start(StartCommand),
    settings_file: settings::SettingsFile => Settings(SettingsCommand),
    ffmpeg: FfmpegStatus => Ffmpeg(FfmpegCommand),
    scanning: scanning::Scanning => Scan(ScanCommand),
    confirm: Option<Confirm> => Confirm(ConfirmCommand),
    changing: changing::Changing => Change(ChangeCommand),
    folder: Option<FolderCheck> => Folder(FolderCommand),
    merging: Merging => Merge(MergeCommand),
    import: Option<Import> => Import(ImportCommand),
    near: Near => Near(NearCommand),
    archives: UnpackedArchives => Archive(ArchiveCommand),
    overview: OverviewScreen => Overview(OverviewCommand),
    drives: Drives => Drive(DriveCommand),
    vault: vault::VaultSetup => Vault(VaultCommand),
    history: History => History(HistoryCommand),
    previews: Previews => Preview(PreviewCommand),
    log: log_tail::LogTail => Log(LogCommand),
    export: export::Export => Export(ExportCommand),
    desktop: desktop::Desktop => Desktop(DesktopCommand),
    saving: saving::Saving => Saving(saving::SavingCommand),
}
