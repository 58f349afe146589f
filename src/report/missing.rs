//! The answer of `missing`, the same in the window and on the command line.

use super::sentences;
use crate::catalog::missing::Missing;
use crate::messages::t;
use crate::text;

impl Missing {
    pub(crate) fn verdict(&self) -> String {
        let names = self.catalogs.iter().cloned();
        let Some(catalogs) =
            names.reduce(|list, name| t!("absent-catalogs", list = list, name = name))
        else {
            return sentences::folder_verdict(&self.inventory);
        };
        let folder = text::last_name(&self.inventory.folder);
        let absent = self.files.len();
        let verdict = if self.has_filter {
            t!(
                "absent-by-filter",
                folder = folder,
                catalogs = catalogs,
                absent = absent,
                likely = self.probably_there.len()
            )
        } else if absent == 0 && self.problems.is_empty() {
            t!("absent-none", folder = folder, catalogs = catalogs)
        } else {
            t!(
                "absent-some",
                folder = folder,
                catalogs = catalogs,
                absent = absent
            )
        };
        match self.problems.len() {
            0 => verdict,
            count => t!("absent-with-unchecked", verdict = verdict, count = count),
        }
    }

    /// What else bears on removing the folder.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        // Without a catalogue, the verdict says this already.
        if let Some(dependence) = &self.inventory.dependence
            && !self.catalogs.is_empty()
        {
            remarks.push(t!(
                "absent-not-safe",
                reliance = dependence.reason.to_string()
            ));
        }
        remarks.extend(sentences::broken_links(&self.inventory));
        remarks
    }
}
