//! Short hashes are never identity, and even a full one never removes a file.

use twinfold::content::Hashing;
use twinfold::model::{Action, Digest, Sample, Skip, collision_bound, short_id_lengths};
use twinfold::scan::ScanOptions;

use crate::world::*;

#[test]
fn colliding_samples_make_no_wrong_group() {
    let world = World::new();
    for (name, label) in [
        ("a1", 1),
        ("a2", 1),
        ("b1", 2),
        ("b2", 2),
        ("c", 3),
        ("d", 4),
    ] {
        world.put(name, data(label, 300_000));
    }
    let hashing = Hashing {
        sample: |_| Sample(7),
        ..Hashing::default()
    };
    for spinning in [false, true] {
        let findings = world.scan_with(&ScanOptions {
            hashing,
            spinning: Some(spinning),
            ..world.options()
        });
        assert_eq!(findings.stats.ruled_out_by_sample.files, 0);
        assert_eq!(world.groups_of(&findings), [["a1", "a2"], ["b1", "b2"]]);
    }
}

#[test]
fn colliding_digests_remove_no_file() {
    let world = World::with(&[("a", "1"), ("b", "2")]);
    let hashing = Hashing {
        seal: |_| Digest([7; 32]),
        ..Hashing::default()
    };
    let findings = world.scan_with(&ScanOptions {
        hashing,
        ..world.options()
    });
    assert_eq!(
        world.groups_of(&findings),
        [["a", "b"]],
        "the collision was forced"
    );
    let before = world.contents();
    for action in world.actions().into_iter().chain([Action::Reflink]) {
        let mut plan = world.plan_for(&findings, action);
        plan.hashing = hashing;
        assert_eq!(only_skip(&world.apply(&plan)), Skip::Differs);
        assert_eq!(
            (world.contents(), world.files()),
            (before.clone(), vec!["a".into(), "b".into()])
        );
    }
}

#[test]
fn short_ids_grow_until_they_are_unique() {
    let digests = ["abcdef012", "abcdef013", "abcdef1", "abcdef02", "0"]
        .map(|start| Digest::from_hex(&format!("{start:0<64}")).unwrap());
    assert_eq!(short_id_lengths(digests.iter()), [9, 9, 7, 8, 7]);
}

#[test]
fn the_birthday_bound() {
    assert_eq!(collision_bound(1, 256), 0.0);
    assert_eq!(collision_bound(3, 4), 3.0 / 16.0);
    assert_eq!(
        format!("{:.1e}", collision_bound(1_000_000, 256)),
        "4.3e-66"
    );
}
