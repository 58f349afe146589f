//! Moving a name, and clearing up after an attempt. Runs, undos and recovery all work through this.

use std::path::Path;

use super::context::Context;
use super::staging::Stage;
use super::temporary::{Published, Temporary, link_if_possible, probe_name};
use super::verify::{Verified, Verifier};

use crate::model::{Digest, Kind, Operation, Skip};
use crate::plan::NewSidecar;
use crate::platform::{self, Opened, Place, Trash, reach};
use crate::store::journal::Journaled;

/// Where a name is to go, and in what form.
pub(super) struct Target<'a> {
    pub path: &'a Path,
    /// For a symlink whose text must change on the way.
    pub link_text: Option<&'a Path>,
    /// A file there that is to share its inode, as the two did where they came from.
    pub other_name: Option<&'a Path>,
}

pub(super) enum Moved {
    Renamed,
    /// With the digest of a regular file.
    Copied(Option<Digest>),
}

pub(super) struct Worker<'a> {
    pub context: Context<'a>,
    pub verifier: Verifier<'a>,
    /// The copy that the present attempt has made, while its original has not gone yet.
    unfinished: Option<(Published, Place)>,
    /// The copies that were made ahead for the steps of this batch.
    pub stage: Stage,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(context: Context<'a>) -> Self {
        Self {
            context,
            verifier: Verifier::new(context),
            unfinished: None,
            stage: Stage::new(),
        }
    }

    /// One that works on other steps at the same time.
    pub(crate) fn colleague(&self) -> Self {
        let mut colleague = Self::new(self.context);
        colleague.verifier.durability = self.verifier.durability.clone();
        colleague
    }

    /// Never overwrites. To another volume it copies, syncs and reads back before it removes.
    pub(crate) fn move_entry(
        &mut self,
        entry: &mut Verified,
        target: &Target,
    ) -> Result<Moved, Skip> {
        if let Some(digest) = self.adopt_staged_copy(entry)? {
            entry.remove()?;
            self.unfinished = None;
            return Ok(Moved::Copied(Some(digest)));
        }
        let to = Place::at(target.path)?;
        if target.link_text.is_none() {
            match entry.rename_to(&to) {
                Err(Skip::OtherVolume) => {}
                renamed => return renamed.map(|()| Moved::Renamed),
            }
        }
        // An undo keeps its copy whatever comes after, and that would lack the later writes.
        self.verifier.check_nobody_writes(entry)?;
        let copy = Temporary::beside(&to, self.context.run, entry.record());
        let digest = self.make_copy(entry, &copy, target)?;
        let (published, _) = self
            .unfinished
            .insert((copy.publish(&to)?, entry.place().clone()));
        self.verifier.copied(entry, published, target.path)?;
        entry.remove()?;
        self.unfinished = None;
        Ok(Moved::Copied(digest))
    }

    /// Copies the step's keeper to its path, syncs and reads back. Gives the digest of a regular file.
    pub(crate) fn import(&mut self, record: &Journaled) -> Result<Option<Digest>, Skip> {
        let path = record.keeper.as_deref().ok_or(Skip::DamagedRecord)?;
        let mut source = self.verifier.by_itself(record, path)?;
        let stat = *source.stat();
        if stat.kind != record.before.kind
            || stat.modified != record.before.attributes.modified
            || (stat.kind == Kind::File && stat.size != record.size)
        {
            return Err(Skip::Changed);
        }
        if let Some(digest) = self.adopt_staged_copy(&mut source)? {
            self.unfinished = None;
            return Ok(Some(digest));
        }
        self.verifier.check_nobody_writes(&source)?;
        let to = Place::at(&record.path)?;
        let copy = Temporary::beside(&to, self.context.run, record);
        let target = Target {
            path: &record.path,
            link_text: None,
            other_name: None,
        };
        let digest = self.make_copy(&source, &copy, &target)?;
        let (published, _) = self
            .unfinished
            .insert((copy.publish(&to)?, source.place().clone()));
        self.verifier.copied(&mut source, published, target.path)?;
        self.unfinished = None;
        Ok(digest)
    }

    /// Never overwrites. Once this has worked, the file and its name are on the disk.
    pub(crate) fn save_notes(
        &mut self,
        record: &Journaled,
        sidecar: &NewSidecar,
    ) -> Result<(), Skip> {
        sidecar.check_sources()?;
        let to = Place::at(&record.path)?;
        let photo = Place::at(&sidecar.photo.path)?;
        let file = Temporary::beside(&to, self.context.run, record);
        file.write(
            sidecar.text.as_bytes(),
            &record.before.attributes,
            &self.context,
        )?;
        self.unfinished = Some((file.publish(&to)?, photo));
        to.folder().sync()?;
        self.unfinished = None;
        Ok(())
    }

    /// Makes the copy that was staged the attempt's own, if it is still a true one of `original`.
    /// Otherwise it is taken back.
    fn adopt_staged_copy(&mut self, original: &mut Verified) -> Result<Option<Digest>, Skip> {
        let record = original.record();
        let Some(staged) = self.stage.get(&record.number) else {
            return Ok(None);
        };
        self.verifier.check_nobody_writes(original)?;
        // A write within the same tick of the clock, or through a mapping, leaves the stamp as it was.
        let digest = self
            .context
            .digest(original.file()?, original.stat().size)?;
        let is_true = staged.is_name_synced
            && staged.source == original.stat().stamp()
            && staged.digest == digest;
        let Some(copy) = staged.published().filter(|_| is_true) else {
            self.withdraw_staged_copy(record)?;
            return Ok(None);
        };
        self.stage.remove(&record.number);
        let (copy, _) = self.unfinished.insert((copy, original.place().clone()));
        self.verifier.copied_durably(original, copy)?;
        Ok(Some(digest))
    }

    pub(crate) fn withdraw_staged_copy(&mut self, record: &Journaled) -> Result<(), Skip> {
        match self.stage.remove(&record.number) {
            Some(staged) => staged.withdraw(record, &self.context),
            None => Ok(()),
        }
    }

    /// Gives the digest, if it is a regular file.
    fn make_copy(
        &self,
        entry: &Verified,
        copy: &Temporary,
        target: &Target,
    ) -> Result<Option<Digest>, Skip> {
        match entry.stat().kind {
            Kind::File => return self.copy_file(entry, copy, target).map(Some),
            Kind::Symlink => match target.link_text {
                Some(text) => copy.place().symlink_to(text)?,
                None => copy.place().symlink_to(&entry.place().read_link()?)?,
            },
            Kind::Special => copy.place().make_special(entry.place().special_mode()?)?,
            Kind::Folder => return Err(Skip::Changed),
        }
        Ok(None)
    }

    fn copy_file(
        &self,
        entry: &Verified,
        copy: &Temporary,
        target: &Target,
    ) -> Result<Digest, Skip> {
        let source = entry.file()?;
        let size = entry.stat().size;
        if let Some(other) = target.other_name.and_then(Opened::regular)
            && other.stat.size == size
            && link_if_possible(copy.place(), &other.place)?
        {
            if let Some(digest) = self
                .context
                .compare([source, &copy.place().open()?], size)?
            {
                return Ok(digest);
            }
            copy.discard()?;
        }
        // On the way back, the file gets again what the other volume could not hold.
        let record = entry.record();
        let attributes = if target.path == record.path {
            record.before.attributes.clone()
        } else {
            platform::attributes(source)?
        };
        copy.copy_from(source, size, &attributes, record.digest, &self.context)
    }

    /// Leaves the attempt's copy where it is.
    pub(crate) fn keep_copy(&mut self) {
        self.unfinished = None;
    }

    /// Takes back what the attempt made, and nothing else. After a kill, that is only its own names.
    pub(crate) fn clear_up(&mut self, record: &Journaled) -> Result<(), Skip> {
        self.withdraw_staged_copy(record)?;
        if let Some((copy, original)) = self.unfinished.take() {
            copy.withdraw(&original)?;
        }
        let run = self.context.run;
        if let Some(place) = reach(&record.path)? {
            Temporary::beside(&place, run, record).discard()?;
            self.clear_probe(record, &place)?;
        }
        let Some(destination) = &record.destination else {
            return Ok(());
        };
        if let Some(place) = reach(destination)? {
            Temporary::beside(&place, run, record).discard()?;
            self.clear_probe(record, &place)?;
        }
        if record.operation == Operation::Trash {
            Trash::forget(&record.path, destination)?;
        }
        Ok(())
    }

    /// A probe name holds a user's file. It gets its real name back, or goes on a proof.
    fn clear_probe(&mut self, record: &Journaled, real: &Place) -> Result<(), Skip> {
        let run = self.context.run;
        let probe = real.sibling(probe_name(run, record));
        if probe.look()?.is_none() {
            return Ok(());
        }
        if real.look()?.is_none() {
            return Ok(probe.rename_to(real)?);
        }
        match self.verifier.second_name(record, &probe, real) {
            Ok(mut second_name) => second_name.remove(),
            // The file was renamed aside, and another has taken its name since.
            Err(Skip::Differs) => {
                let recovered =
                    real.sibling(format!("recovered-{:08x}-{}", run.nonce, record.number));
                Ok(probe.rename_to(&recovered)?)
            }
            Err(other) => Err(other),
        }
    }
}
