//! The two questions about one whole folder: what of it exists nowhere else, and whether it can go.

use std::path::Path;

use super::choosing::{chooser_for, knowing_groups};
use crate::catalog::missing::{self, Missing};
use crate::error::Result;
use crate::model::{Control, Findings};
use crate::plan::{Chooser, Inventory, Policy};
use crate::platform::Home;
use crate::scan::{self, ScanOptions};
use crate::store::catalog::Catalog;

/// What in a folder is neither in the roots of `options` nor in the catalogues.
pub(crate) fn missing(
    folder: &Path,
    options: ScanOptions,
    catalogs: &[Catalog],
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Missing> {
    let chooser =
        |findings: &Findings, stakes| chooser_for(findings, stakes, policy, home, control);
    missing::check(folder, options, catalogs, home, control, chooser)
}

/// Compares all of a folder with the roots of `options`, as must be done before it is retired.
/// `personalise` adds the user's keep rules and chosen keepers.
pub(crate) fn take_stock(
    folder: &Path,
    options: ScanOptions,
    personalise: impl FnOnce(Chooser) -> Chooser,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Inventory> {
    let (findings, chooser) = survey(folder, options, policy, home, control)?;
    Inventory::new(&findings, &personalise(chooser), folder, &home.folder)
}

/// Scans a folder and the roots of `options`, and judges all that bears on its files.
pub(super) fn survey(
    folder: &Path,
    options: ScanOptions,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<(Findings, Chooser)> {
    let findings = scan::take_stock(folder, options, home, control)?;
    let stakes = Inventory::stakes(&findings, folder);
    let chooser = chooser_for(&findings, stakes, policy, home, control)?;
    let chooser = knowing_groups(chooser, &findings);
    Ok((findings, chooser))
}
