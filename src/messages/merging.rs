//! Why two folders cannot be merged.

use std::fmt;

use super::t;
use crate::error::MergeFault;

impl fmt::Display for MergeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::SameFolder(folder, into) => t!("merge-same", folder = folder, into = into),
            Self::Nested { inner, outer } => t!("merge-nested", inner = inner, outer = outer),
            Self::Unlisted(folder) => t!("merge-unlisted", folder = folder),
            Self::IntoSynced(into) => t!("merge-into-synced", into = into),
            Self::IntoNeeded(into) => t!("merge-into-needed", into = into),
            Self::IntoThing(into) => t!("merge-into-thing", into = into),
            Self::ThingIntoOthers(folder) => t!("merge-thing-into-others", folder = folder),
        })
    }
}
