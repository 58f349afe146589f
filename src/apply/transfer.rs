//! Moving and copying. A copy is written under a temporary name, synced, and only then given its real name.

use std::fs::File;
use std::io;

use crate::content::{self, Hashing};
use crate::model::{Attributes, Control, Feature, Kind, Skip};
use crate::platform::{self, Place};
use crate::store::journal::Journaled;

pub struct Transfer<'a> {
    pub record: &'a Journaled,
    pub temporary: &'a str,
    pub hashing: &'a Hashing,
    pub control: &'a Control,
}

impl Transfer<'_> {
    /// Never overwrites. Says whether it went to another volume.
    pub fn move_entry(&self, from: &Place, to: &Place) -> Result<bool, Skip> {
        match from.rename_to(to) {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {}
            other => return other.map(|()| false).map_err(Skip::from),
        }
        let before = from.stat()?;
        match before.kind {
            Kind::File => self
                .copy_beside(
                    &from.open()?,
                    before.size,
                    to,
                    &self.record.before.attributes,
                )?
                .rename_to(to)?,
            Kind::Symlink => to.symlink_to(&from.read_link()?)?,
            Kind::Folder | Kind::Special => {
                return Err(Skip::Unsupported(Feature::SpecialFiles));
            }
        }
        to.folder().sync()?;
        if from.stat()?.stamp() != before.stamp() {
            to.remove()?;
            return Err(Skip::Changed);
        }
        from.remove()?;
        Ok(true)
    }

    /// Leaves a checked copy under the temporary name, and gives that place.
    pub fn copy_beside(
        &self,
        source: &File,
        size: u64,
        beside: &Place,
        attributes: &Attributes,
    ) -> Result<Place, Skip> {
        let place = beside.sibling(self.temporary);
        let copy = place.create()?;
        if attributes.sparse {
            platform::allow_holes(&copy);
        }
        let digest = content::copy(
            source,
            &copy,
            size,
            attributes.sparse,
            self.hashing,
            self.control,
        )?;
        if self
            .record
            .digest
            .is_some_and(|recorded| recorded != digest)
        {
            return Err(Skip::Changed);
        }
        platform::set_attributes(&copy, attributes)?;
        platform::faults::step()?;
        platform::sync(&copy)?;
        platform::evict(&copy);
        if content::digest(&copy, size, self.hashing, self.control)? != digest {
            return Err(Skip::Failed(
                "its copy did not read back as it was written".into(),
            ));
        }
        Ok(place)
    }
}
