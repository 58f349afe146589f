//! The files that are named after a photo. They are looked for on the disk, as the scan's filters
//! may have passed over them, and each folder is listed once while it stays as it is.

use std::io;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use crate::model::companions::Namesakes;
use crate::model::{DirId, Kind, Stamp, Tree};
use crate::platform::{Folder, folder_stat};

#[derive(Default)]
pub(super) struct Neighbours(Mutex<HashMap<DirId, (Stamp, Arc<Namesakes>)>>);

impl Neighbours {
    pub(super) fn in_folder(&self, tree: &Tree, dir: DirId) -> io::Result<Arc<Namesakes>> {
        let path = tree.dir_path(dir);
        let stamp = folder_stat(&path)?.stamp();
        let mut known = self.0.lock().expect("listing a folder does not panic");
        if let Some((_, namesakes)) = known.get(&dir).filter(|(then, _)| *then == stamp) {
            return Ok(namesakes.clone());
        }
        let mut names = Vec::new();
        Folder::open_to_list(&path)?.list(|name, _, kind| {
            if kind != Some(Kind::Folder) {
                names.push(name.to_vec());
            }
        })?;
        let namesakes = Arc::new(Namesakes::new(names));
        known.insert(dir, (stamp, namesakes.clone()));
        Ok(namesakes)
    }
}
