//! The digests of a scan's files. There may be millions, so copies can share one.

use std::num::NonZeroU32;

use fixedbitset::FixedBitSet;
use hashbrown::HashTable;

use crate::model::Digest;

/// A digest, or none, for each of some places that count from zero.
#[derive(Default)]
pub(crate) struct Digests {
    /// For each place, which of the values it has, counting from one.
    numbers: Vec<Option<NonZeroU32>>,
    values: Vec<Digest>,
}

impl Digests {
    pub(crate) fn get(&self, place: usize) -> Option<&Digest> {
        Some(value(&self.values, (*self.numbers.get(place)?)?))
    }

    pub(crate) fn set(&mut self, place: usize, digest: Digest) {
        self.values.push(digest);
        self.point(place, NonZeroU32::new(self.values.len() as u32));
    }

    fn point(&mut self, place: usize, number: Option<NonZeroU32>) {
        if self.numbers.len() <= place {
            self.numbers.resize(place + 1, None);
        }
        self.numbers[place] = number;
    }

    /// Gives back the memory of the digests that only these places have.
    pub(crate) fn forget(&mut self, places: impl Iterator<Item = usize>) {
        for place in places {
            self.point(place, None);
        }
        let mut is_used = FixedBitSet::with_capacity(self.values.len() + 1);
        is_used.extend(self.numbers.iter().flatten().map(|it| it.get() as usize));
        let mut new_numbers = vec![None; is_used.len()];
        let mut kept = 0;
        for old in is_used.ones() {
            self.values[kept] = self.values[old - 1];
            kept += 1;
            new_numbers[old] = NonZeroU32::new(kept as u32);
        }
        self.values.truncate(kept);
        self.values.shrink_to_fit();
        for number in &mut self.numbers {
            *number = number.and_then(|old| new_numbers[old.get() as usize]);
        }
    }

    /// `old_places` tells for each new place which it was, if any.
    pub(crate) fn rearranged(self, old_places: impl Iterator<Item = Option<usize>>) -> Self {
        let number = |place: Option<usize>| *self.numbers.get(place?)?;
        Self {
            numbers: old_places.map(number).collect(),
            values: self.values,
        }
    }
}

fn value(values: &[Digest], number: NonZeroU32) -> &Digest {
    &values[number.get() as usize - 1]
}

/// Gathers digests, and keeps each only once.
#[derive(Default)]
pub(crate) struct DistinctDigests {
    digests: Digests,
    known: HashTable<NonZeroU32>,
}

impl DistinctDigests {
    pub(crate) fn set(&mut self, place: usize, digest: Digest) {
        let values = &self.digests.values;
        let is_equal = |&number: &NonZeroU32| *value(values, number) == digest;
        if let Some(&number) = self.known.find(digest.head(), is_equal) {
            return self.digests.point(place, Some(number));
        }
        self.digests.set(place, digest);
        if let Some(number) = self.digests.numbers[place] {
            let head = |&number: &NonZeroU32| value(&self.digests.values, number).head();
            self.known.insert_unique(digest.head(), number, head);
        }
    }

    pub(crate) fn finish(self) -> Digests {
        self.digests
    }
}
