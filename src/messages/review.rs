//! Why the window could not do what was asked of it.

use std::fmt;

use super::t;
use crate::error::ReviewError;

impl fmt::Display for ReviewError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NoTarget => t!("review-no-target"),
            Self::TargetNotText => t!("review-target-not-text"),
            Self::HoldsHome => t!("review-holds-home"),
            Self::Exists(path) => t!("review-file-exists", file = path),
            Self::NotOpened { path, cause } => t!("review-not-opened", file = path, cause = cause),
            Self::JobPanicked => t!("review-job-panicked"),
        })
    }
}
