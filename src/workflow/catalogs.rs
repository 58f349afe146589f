//! What is known of the drives that are not plugged in.

use std::path::Path;

use crate::catalog::lookup::{Finder, Lookup};
use crate::error::{Error, Result};
use crate::model::{Control, VaultAddress};
use crate::platform::Home;
use crate::store::catalog::{About, Catalog};

/// One damaged catalogue does not hide the others.
#[derive(Default)]
pub(crate) struct Catalogs {
    pub sound: Vec<About>,
    pub broken: Vec<Error>,
}

pub(crate) fn catalogs(home: &Home) -> Catalogs {
    let mut catalogs = Catalogs::default();
    for opened in Catalog::all(home) {
        match opened {
            Ok(catalog) => catalogs.sound.push(catalog.about),
            Err(error) => catalogs.broken.push(error),
        }
    }
    catalogs
}

/// Every known place of a content, which is `wanted` by a file's path or by its digest.
pub(crate) fn find(
    wanted: &Path,
    vault: Option<&VaultAddress>,
    home: &Home,
    control: &Control,
) -> Result<Lookup> {
    let finder = Finder::new(home, vault, control);
    let content = finder.resolve(wanted)?;
    finder.find(content)
}
