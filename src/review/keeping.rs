//! What the user has said should stay, for a job that compares whole folders afresh.

use std::path::PathBuf;
use std::sync::Arc;

use super::common::Common;
use super::results::Results;
use crate::model::{Grounds, Objection};
use crate::plan::{Chooser, Inventory};
use crate::platform::Home;
use crate::store::settings::Settings;
use crate::workflow;

pub(super) struct Choices {
    settings: Arc<Settings>,
    kept: Vec<PathBuf>,
}

impl Choices {
    pub(crate) fn of(common: &Common, results: Option<&Results>) -> Self {
        Self {
            settings: common.settings.clone(),
            kept: results.map(Results::kept_paths).unwrap_or_default(),
        }
    }

    pub(crate) fn personalise(&self, chooser: Chooser, home: &Home) -> Chooser {
        let rules = workflow::keep_rules(&self.settings.preferences, home);
        workflow::keeping(chooser.with_rules(rules), &self.kept)
    }

    /// A folder stays if the user chose to keep a file in it.
    pub(crate) fn heed_keepers(&self, inventory: &mut Inventory, home: &Home) {
        let folder = &inventory.folder;
        if inventory.objection.is_none()
            && let Some(keeper) = self.kept.iter().find(|path| path.starts_with(folder))
        {
            inventory.objection = Some(Objection {
                folder: folder.clone(),
                grounds: Grounds::Kept {
                    file: keeper.clone(),
                    home: home.folder.clone(),
                },
            });
        }
    }
}
