//! Which copies a batch of steps will need, so that they can be staged.

use std::collections::HashMap;
use std::path::Path;

use super::staging::{self, Order};
use super::verify::database_of;
use super::worker::Worker;
use crate::model::Operation;
use crate::platform::folder_stat;
use crate::store::journal::Journaled;

/// For imports, and for moves that cannot be renames. The copies get their real names at once.
pub(super) fn copy_to_other_volumes(records: &[Journaled], worker: &mut Worker) {
    let mut devices = HashMap::new();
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
        let [from, to] = [source, target].map(|path| {
            let folder = path.parent().unwrap_or(Path::new(""));
            let device = || folder_stat(folder).map(|it| it.identity.device).ok();
            *devices.entry(folder).or_insert_with(device)
        });
        let is_import = record.operation == Operation::Import;
        if is_import || from != to {
            orders.push(Order {
                record,
                source,
                beside: target.clone(),
                attributes: is_import.then(|| record.before.attributes.clone()),
            });
        }
    }
    let durability = &worker.verifier.durability;
    worker.stage = staging::stage(orders, &worker.context, durability);
    staging::publish(&mut worker.stage, records, &worker.context, durability);
}

/// For the undoing of deletions and links, as far as the keepers still have the bytes.
pub(super) fn rebuild_from_keepers(records: &[Journaled], worker: &mut Worker) {
    use Operation::{Delete, Hardlink, Symlink};
    let mut orders = Vec::new();
    for record in records
        .iter()
        .filter(|it| is_plain(it) && it.digest.is_some())
    {
        if let (Delete | Hardlink | Symlink, Some(source)) = (record.operation, &record.keeper) {
            orders.push(Order {
                record,
                source,
                beside: record.path.clone(),
                attributes: Some(record.before.attributes.clone()),
            });
        }
    }
    worker.stage = staging::stage(orders, &worker.context, &worker.verifier.durability);
}

/// A file with several names is linked rather than copied, and a log waits for its database.
fn is_plain(record: &Journaled) -> bool {
    record.before.links <= 1 && database_of(&record.path).is_none()
}
