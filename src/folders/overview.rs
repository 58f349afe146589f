//! What the Overview screen shows of the exact copies: the cards, and the map.

use super::{Analysis, Cards, Map, Rulings};
use crate::model::{FileSet, Tally};
use crate::plan::Matching;

#[derive(Clone, Debug, Default)]
pub struct Overview {
    /// What the one click removes, and the space that gives back.
    pub leftovers: Tally,
    pub cards: Cards,
    pub map: Map,
}

impl Analysis<'_> {
    /// `rulings` are those for the same groups, matching and marks.
    pub fn overview(&self, rulings: &Rulings, matching: Matching, marks: &FileSet) -> Overview {
        let cards = self.cards(rulings, matching, marks);
        let loose = cards.leftovers.iter().map(|card| card.offer.tally);
        let in_backups = cards.backups.iter().map(|card| card.leftovers.tally);
        let mut spare = FileSet::default();
        for copies in cards.promises() {
            spare.set(&copies.files, true);
        }
        Overview {
            leftovers: loose.chain(in_backups).sum(),
            map: self.map(spare),
            cards,
        }
    }
}
