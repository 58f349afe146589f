//! Why a folder must stay.

use std::fmt;

use super::t;
use crate::model::{Grounds, ManagedPlace, Objection, Reliance};
use crate::plan::Dependence;
use crate::text;

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folder = &self.folder;
        f.write_str(&match &self.grounds {
            Grounds::HoldsHome => t!("objection-holds-home", folder = folder),
            Grounds::WholeDrive => t!("objection-whole-drive", folder = folder),
            Grounds::Protected => t!("objection-protected", folder = folder),
            Grounds::ReliedOn(reliance) => t!(
                "objection-relied-on",
                folder = folder,
                reliance = reliance.to_string()
            ),
            Grounds::Kept { file, home } => t!(
                "objection-kept",
                folder = text::home_path(folder, home),
                file = text::home_path(file, home),
            ),
        })
    }
}

/// Follows the folder's name, or "it".
impl fmt::Display for Reliance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::InBundle => t!("reliance-in-bundle"),
            Self::SaidNeeded(name) => t!("reliance-said-needed", name = name.as_os_str()),
            Self::Synced => t!("reliance-synced"),
            Self::InSynced(name) => t!("reliance-in-synced", name = name.as_os_str()),
            Self::HoldsSynced(name) => t!("reliance-holds-synced", name = name.as_os_str()),
            Self::InWhole(name) => t!("reliance-in-whole", name = name.as_os_str()),
            Self::NeededBeside(name) => t!("reliance-needed-beside", name = name.as_os_str()),
            Self::Managed { place, within } => match (place, within.as_deref()) {
                (ManagedPlace::System, None) => t!("reliance-system"),
                (ManagedPlace::Snapshot, None) => t!("reliance-snapshot"),
                (ManagedPlace::ProgramData, None) => t!("reliance-program-data"),
                (ManagedPlace::System, Some(name)) => t!("reliance-in-system", name = name),
                (ManagedPlace::Snapshot, Some(name)) => t!("reliance-in-snapshot", name = name),
                (ManagedPlace::ProgramData, Some(name)) => {
                    t!("reliance-in-program-data", name = name)
                }
            },
        })
    }
}

impl Dependence {
    /// How the user can say otherwise.
    pub(crate) fn way_out(&self) -> Option<String> {
        let folder = text::path(self.lifted_by.as_ref()?);
        let option = format!("--overrule \"filed:{folder}\"");
        Some(t!("reliance-way-out", option = option))
    }
}
