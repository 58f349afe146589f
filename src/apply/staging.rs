//! Making the copies of many files ahead of their steps, so that one sync serves them all.
//!
//! Each is written under its step's temporary name, synced and read back, as a step's own copy would be.
//! Nothing depends on it: a step that finds no copy staged makes its own, and reports what goes wrong.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::temporary::{Published, Temporary};
use super::verify::Durability;
use crate::content::{self, BLOCK};
use crate::error::OrLog;
use crate::model::{Attributes, Digest, Kind, Skip, Stamp};
use crate::platform::{self, Opened, Place, lanes};
use crate::store::journal::Journaled;

/// Beside the writing of a larger file, a sync of its own costs little.
const LARGEST: u64 = 16 << 20;
/// No step is done while a round is staged, so it must not take long even on a slow card.
const BYTES_IN_A_ROUND: u64 = 128 << 20;

/// A copy that a step will need.
pub(super) struct Order<'r> {
    pub record: &'r Journaled,
    pub source: PathBuf,
    /// The copy is made in this file's folder.
    pub beside: PathBuf,
    /// Without any, it gets those of its source.
    pub attributes: Option<Attributes>,
}

/// A copy that is on the disk and has been read back. It keeps no folder open, as there are many.
pub(super) struct Staged {
    pub digest: Digest,
    /// Of its source, just before that was read.
    pub source: Stamp,
    source_path: PathBuf,
    beside: PathBuf,
    stamp: Stamp,
    /// It has the name `beside`.
    is_published: bool,
    /// And that name is on the disk.
    pub is_name_synced: bool,
}

/// By the numbers of their steps.
pub(super) type Stage = HashMap<u32, Staged>;

/// Cuts a batch into the parts that are staged together.
pub(super) fn rounds(records: &[Journaled]) -> impl Iterator<Item = &[Journaled]> {
    let mut bytes = 0;
    records.split_inclusive(move |record| {
        bytes += record.size.min(LARGEST);
        let is_full = bytes >= BYTES_IN_A_ROUND;
        if is_full {
            bytes = 0;
        }
        is_full
    })
}

pub(super) fn is_small_file(record: &Journaled) -> bool {
    record.before.kind == Kind::File && record.size <= LARGEST
}

pub(super) fn stage(mut orders: Vec<Order>, context: &Context, durability: &Durability) -> Stage {
    orders.retain(|order| is_small_file(order.record));
    if orders.len() < 2 {
        return Stage::new();
    }
    let mut can_sync = HashMap::new();
    orders.retain(|order| {
        let folder = order.beside.parent().map(Path::to_owned);
        let ask = || Place::at(&order.beside).is_ok_and(|place| durability.can_sync_volume(&place));
        *can_sync.entry(folder).or_insert_with(ask)
    });
    let is_small = |at: usize| orders[at].record.size <= BLOCK as u64;
    let written = lanes::each_if(orders.len(), is_small, |at| orders[at].write(context).ok());
    let folders = orders.iter().map(|order| &*order.beside);
    let is_synced = durability.sync_volumes(folders).is_ok();
    let read_back = lanes::each_if(orders.len(), is_small, |at| {
        let order = &orders[at];
        let written = written[at].filter(|_| is_synced);
        let sound = written.and_then(|it| order.read_back(it, context).ok());
        if sound.is_none() {
            order.discard(context).or_log("discard a staged copy");
        }
        Some((order.record.number, sound?))
    });
    read_back.into_iter().flatten().collect()
}

/// Gives each copy its real name, where that is free.
pub(super) fn publish<'r>(
    stage: &mut Stage,
    records: impl IntoIterator<Item = &'r Journaled>,
    context: &Context,
    durability: &Durability,
) {
    for record in records {
        if let Some(staged) = stage.get_mut(&record.number) {
            staged.publish(record, context).or_log("name a staged copy");
        }
    }
    let synced = durability.sync_volumes(stage.values().map(|staged| &*staged.beside));
    for staged in stage.values_mut() {
        staged.is_name_synced = synced.is_ok();
    }
}

impl Order<'_> {
    fn temporary(&self, context: &Context) -> Result<Temporary, Skip> {
        Ok(Temporary::beside(
            &Place::at(&self.beside)?,
            context.run,
            self.record,
        ))
    }

    fn write(&self, context: &Context) -> Result<(Digest, Stamp), Skip> {
        context.control.check().map_err(|_| Skip::Stopped)?;
        let source = Opened::extra(&self.source)?;
        let attributes = match &self.attributes {
            Some(given) => given.clone(),
            None => platform::attributes(&source.file)?,
        };
        let copy = self.temporary(context)?;
        let size = self.record.size;
        let (_, digest) = content::write_new(
            copy.place(),
            content::feed_from(&source.file, size, context.control),
            size,
            &attributes,
            self.record.digest,
            &context.hashing,
        )?;
        Ok((digest, source.stat.stamp()))
    }

    fn read_back(
        &self,
        (digest, source): (Digest, Stamp),
        context: &Context,
    ) -> Result<Staged, Skip> {
        let file = self.temporary(context)?.place().open()?;
        let stamp = platform::file_stat(&file)?.stamp();
        content::read_back(
            &file,
            self.record.size,
            digest,
            &context.hashing,
            context.control,
        )?;
        Ok(Staged {
            digest,
            source,
            source_path: self.source.clone(),
            beside: self.beside.clone(),
            stamp,
            is_published: false,
            is_name_synced: false,
        })
    }

    fn discard(&self, context: &Context) -> Result<(), Skip> {
        Ok(self.temporary(context)?.discard()?)
    }
}

impl Staged {
    /// `None` if it has been touched since it was read back.
    pub(super) fn temporary(&self, record: &Journaled, context: &Context) -> Option<Temporary> {
        let copy = Temporary::beside(&Place::at(&self.beside).ok()?, context.run, record);
        (copy.place().stat().ok()?.stamp() == self.stamp).then_some(copy)
    }

    /// `None` unless it has its real name, and is untouched since.
    pub(super) fn published(&self) -> Option<Published> {
        Published::if_still(&self.beside, self.stamp).filter(|_| self.is_published)
    }

    fn publish(&mut self, record: &Journaled, context: &Context) -> Result<(), Skip> {
        let place = Place::at(&self.beside)?;
        self.temporary(record, context)
            .ok_or(Skip::Changed)?
            .publish(&place)?;
        self.is_published = true;
        self.stamp = place.stat()?.stamp();
        Ok(())
    }

    /// Takes back a copy that its step has not used.
    pub(super) fn withdraw(self, record: &Journaled, context: &Context) -> Result<(), Skip> {
        if let Some(copy) = self.published() {
            copy.withdraw(&Place::at(&self.source_path)?)?;
        } else if let Some(place) = platform::reach(&self.beside)? {
            Temporary::beside(&place, context.run, record).discard()?;
        }
        Ok(())
    }
}
