//! Why it is not known which folders are protected.

use std::path::PathBuf;

use super::stored::Flaw;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SettingsFault {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged(Flaw),
    Newer {
        found: u64,
        known: u64,
    },
    /// In the system's words.
    Unreadable(String),
    NotAFile,
    /// With the link, which is the file or a folder above it.
    DeadLink(PathBuf),
    /// An earlier release found the settings damaged, and went on without them.
    SetAside,
}
