//! Which copies a batch of steps will need, so that they can be staged.

use std::collections::HashMap;
use std::path::Path;

use super::restore::Restorer;
use super::staging::{self, Order};
use super::verify::database_of;
use super::worker::Worker;
use crate::model::Operation;
use crate::platform::folder_stat;
use crate::store::journal::Journaled;

/// For imports, and for moves that cannot be renames. The copies get their real names at once.
pub(super) fn copy_to_other_volumes(records: &[Journaled], worker: &mut Worker) {
    let mut devices = Devices::default();
    let mut orders = Vec::new();
    for record in records
        .iter()
        .filter(|it| is_plain(it) && it.note.is_none())
    {
        let (source, target) = match (record.operation, &record.keeper, &record.destination) {
            (Operation::Import, Some(source), _) => (source, &record.path),
            (Operation::Move | Operation::Save, _, Some(target)) => (&record.path, target),
            _ => continue,
        };
        let is_import = record.operation == Operation::Import;
        if is_import || devices.differ(source, target) {
            orders.push(Order {
                record,
                source: source.clone(),
                beside: target.clone(),
                attributes: is_import.then(|| record.before.attributes.clone()),
            });
        }
    }
    let durability = &worker.verifier.durability;
    worker.stage = staging::stage(orders, &worker.context, durability);
    staging::publish(&mut worker.stage, records, &worker.context, durability);
}

/// For an undo. Those that come back from another volume get their real names at once.
pub(super) fn copy_back(records: &[Journaled], restorer: &mut Restorer) {
    use Operation::{Delete, Hardlink, Move, Save, Symlink};
    let mut devices = Devices::default();
    let mut orders = Vec::new();
    let mut moved = Vec::new();
    for record in records
        .iter()
        .filter(|it| is_plain(it) && it.digest.is_some() && staging::is_small_file(it))
    {
        let source = match (record.operation, &record.destination) {
            (Delete | Hardlink | Symlink, _) => restorer.likely_source(record),
            (Move | Save, Some(now)) if devices.differ(now, &record.path) => {
                moved.push(record);
                Some(now.clone())
            }
            _ => None,
        };
        orders.extend(source.map(|source| Order {
            record,
            source,
            beside: record.path.clone(),
            attributes: Some(record.before.attributes.clone()),
        }));
    }
    let worker = &mut restorer.worker;
    let durability = &worker.verifier.durability;
    worker.stage = staging::stage(orders, &worker.context, durability);
    if !moved.is_empty() {
        staging::publish(&mut worker.stage, moved, &worker.context, durability);
    }
}

/// By folder.
#[derive(Default)]
struct Devices<'a>(HashMap<&'a Path, Option<u64>>);

impl<'a> Devices<'a> {
    fn differ(&mut self, file: &'a Path, other: &'a Path) -> bool {
        let [one, other] = [file, other].map(|path| {
            let folder = path.parent().unwrap_or(Path::new(""));
            let device = || folder_stat(folder).map(|it| it.identity.device).ok();
            *self.0.entry(folder).or_insert_with(device)
        });
        one != other
    }
}

/// A file with several names is linked rather than copied, and a log waits for its database.
fn is_plain(record: &Journaled) -> bool {
    record.before.links <= 1 && database_of(&record.path).is_none()
}
