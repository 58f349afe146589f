//! What the user has ruled out, for both faces.

use std::path::PathBuf;

use crate::error::Result;
use crate::platform::Home;
use crate::store::settings::Settings;

#[derive(Clone, Debug)]
pub struct Policy {
    protected: Vec<PathBuf>,
}

impl Policy {
    /// `also_protected` are real paths of folders that are protected for this run only.
    pub fn load(home: &Home, also_protected: &[PathBuf]) -> Result<Self> {
        let mut protected = Settings::load(home)?.present_protected(home);
        protected.extend_from_slice(also_protected);
        Ok(Self { protected })
    }

    pub fn protected(&self) -> &[PathBuf] {
        &self.protected
    }
}
