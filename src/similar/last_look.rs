//! The comparison that a search leaves to the run, since it takes too long for files that may never go.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use serde_bytes::ByteBuf;

use super::medium::{Comparison, Item, Medium, WholeComparison};
use super::reading::{Reader, Record, Row};
use super::sealed::Key;
use super::stacks::Stack;
use super::version::Relation;
use crate::error::{OrLog, Result};
use crate::model::{Control, Skip, Stamp};
use crate::plan::LastLook;
use crate::platform::Home;
use crate::store::index::Index;

/// A stack's best and its lesser versions.
struct Doubted<M> {
    members: Vec<Member>,
    compare: WholeComparison,
    /// Whose index is used, if any is.
    home: Option<Home>,
    medium: PhantomData<fn() -> M>,
}

struct Member {
    path: PathBuf,
    stamp: Stamp,
    key: Key,
    label: Option<u64>,
}

/// `None` if the close looks saw all of each lesser version.
pub(super) fn owed_to<M: Medium + 'static>(
    stack: &Stack,
    items: &[Item<M::Fingerprint>],
    records: &[Record],
    reader: &Reader<M>,
    home: Option<&Home>,
) -> Option<Arc<dyn LastLook>> {
    let others = stack.others.iter();
    let lesser = others.filter(|it| matches!(it.relation, Relation::Lesser(_)));
    let mut places = vec![stack.best];
    places.extend(lesser.map(|it| it.at));
    let versions: Vec<_> = places.iter().map(|&at| &items[at]).collect();
    let compare = reader.medium.whole_comparison(&versions)?;
    let member = |at: usize| Member {
        path: items[at].path.clone(),
        stamp: reader.tree.file(items[at].file).stamp(),
        key: records[at].key.clone(),
        label: reader.label(items[at].file),
    };
    Some(Arc::new(Doubted::<M> {
        members: places.into_iter().map(member).collect(),
        compare,
        home: home.cloned(),
        medium: PhantomData,
    }))
}

impl<M: Medium> LastLook for Doubted<M> {
    fn take(&self, going: &Path, staying: &Path, control: &Control) -> Result<(), Skip> {
        let place = |path: &Path| self.members.iter().position(|it| it.path == path);
        let (Some(staying), Some(going)) = (place(staying), place(going)) else {
            // Nobody was told that these two show the same.
            return Ok(());
        };
        let compared = (self.compare)([staying, going], control);
        control.check().map_err(|_| Skip::Stopped)?;
        let skip = match compared {
            Ok(true) => return Ok(()),
            Ok(false) => Skip::DiffersInPart,
            Err(error) if error.kind() == io::ErrorKind::Unsupported => {
                return Err(Skip::NotComparedWhole);
            }
            Err(error) => {
                log::warn!("could not compare two near copies to their ends: {error}");
                Skip::NotComparedWhole
            }
        };
        self.keep_apart([staying, going])
            .or_log("store that two near copies differ");
        Err(skip)
    }
}

impl<M: Medium> Doubted<M> {
    /// In the rows of both, since either may hold what the samples showed.
    fn keep_apart(&self, pair: [usize; 2]) -> Result<()> {
        let Some(home) = &self.home else {
            return Ok(());
        };
        let mut index = Index::open(home)?;
        let [first, second] = pair.map(|at| &self.members[at]);
        let revised = |own: &Member, other: &Member| {
            let sealed: ByteBuf = index.fingerprint(&own.path, own.stamp)?;
            let mut row = Row::<M::Fingerprint>::open(&sealed, &own.key)?;
            row.comparisons
                .insert(0, (other.label?, Comparison::Different));
            Some((own.path.clone(), own.stamp, row.seal(&own.key)))
        };
        let rows = [revised(first, second), revised(second, first)];
        index.store_fingerprints(rows.into_iter().flatten())
    }
}

impl<M> fmt::Debug for Doubted<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paths = self.members.iter().map(|it| &it.path);
        f.debug_list().entries(paths).finish()
    }
}
