//! What the verdicts add to a scan.

use twinfold::model::{FileSet, Matching};
use twinfold::plan::Marking;
use twinfold::scan::ScanOptions;

use crate::timed;
use crate::trees::tree;
use crate::world::World;

pub fn million() {
    let world = World::new();
    let findings = world.scan_with(&ScanOptions {
        roots: vec![tree("million")],
        ..world.options()
    });
    for _ in 0..5 {
        let (chooser, places) = timed(|| world.chooser(&findings));
        let (matching, marks) = (Matching::Anywhere, FileSet::default());
        let (rulings, verdicts) =
            timed(|| Marking::Extras.rulings(&chooser, matching, &findings.groups, &marks));
        println!(
            "{} copies judged in {:.2?}: {places:.2?} for the places, {verdicts:.2?} for keepers and verdicts",
            rulings.len(),
            places + verdicts
        );
    }
}
