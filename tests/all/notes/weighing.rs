use twinfold::model::Detail::{
    Camera, Caption, Companion, Date, Edits, Keywords, Motion, Place, Rating,
};
use twinfold::scan::ScanOptions;

use super::*;

fn verdict(best: &str, lesser: &str, beside: &[(&str, &str)]) -> (Vec<Detail>, bool) {
    let world = World::new();
    world.put("Album/best.jpg", photo(best));
    world.put("Chat/IMG_1.jpg", photo(lesser));
    for (name, text) in beside {
        world.put(name, text);
    }
    Weighing::new(&world, &["Album/best.jpg", "Chat/IMG_1.jpg"])
        .verdicts()
        .remove(0)
}

#[test]
fn only_what_the_best_lacks_counts_and_only_what_fits_is_saved() {
    let anna = caption("Anna");
    let cases: [(&str, &str, &[Detail], bool); 13] = [
        (&keywords("a b"), r#"own:Keywords="b, a""#, &[], true),
        (&anna, "", &[], true),
        (&anna, r#"dc:title="anna""#, &[], true),
        ("", &anna, &[Caption], true),
        (&anna, &caption("Berta"), &[Caption], false),
        (&keywords("a b"), &keywords("b c"), &[Keywords], true),
        (r#"xmp:Rating="2""#, r#"xmp:Rating="5""#, &[Rating], false),
        (
            "",
            &format!(r#"{TAKEN} {PARIS} tiff:Model="X100""#),
            &[Date, Camera, Place],
            true,
        ),
        (TAKEN, &TAKEN.replace("2019", "1987"), &[Date], false),
        (PARIS, &PARIS.replace("504", "506"), &[], true),
        (PARIS, &PARIS.replace("504", "604"), &[Place], false),
        ("", r#"crs:Exposure2012="+0.5""#, &[Edits], false),
        ("", r#"own:story="Nobody here knows this""#, &[Edits], false),
    ];
    for (best, lesser, only_here, can_go) in cases {
        assert_eq!(
            verdict(best, lesser, &[]),
            (only_here.to_vec(), can_go),
            "{best} | {lesser}"
        );
    }
}

#[test]
fn sidecars_count_on_both_sides() {
    let (anna, json) = (xmp(&caption("Anna")), takeout(""));
    let shot = format!("{TAKEN} {PARIS}");
    type Case<'a> = (&'a str, &'a [(&'a str, &'a str)], &'a [Detail], bool);
    let cases: [Case; 13] = [
        ("", &[("Chat/IMG_1.xmp", &anna)], &[Caption], true),
        (
            "",
            &[("Chat/img_1.JPG.XMP", &anna), ("Album/best.xmp", &anna)],
            &[],
            true,
        ),
        (
            "",
            &[("Chat/IMG_1.xmp", &anna), ("Album/best.xmp", &xmp(TAKEN))],
            &[Caption],
            false,
        ),
        ("", &[("Chat/IMG_1.jpg.json", &json)], &[Date, Place], true),
        (&shot, &[("Chat/IMG_1.jpg.json", &json)], &[], true),
        (
            &shot.replace(":30:", ":37:"),
            &[("Chat/IMG_1.jpg.json", &json)],
            &[Date],
            false,
        ),
        (
            "",
            &[("Chat/IMG_1.json", r#"{"boxes": []}"#)],
            &[Companion],
            false,
        ),
        ("", &[("Chat/IMG_1.xmp", "<x:xmpmeta")], &[Companion], false),
        ("", &[("Chat/IMG_1.AAE", "edits")], &[Edits], false),
        ("", &[("Chat/IMG_1.MOV", "film")], &[Motion], false),
        ("", &[("Chat/IMG_1.CR2", "raw")], &[Companion], false),
        (
            "",
            &[("Chat/IMG_1.xmp", &anna), ("Chat/IMG_1.png", "other")],
            &[Companion],
            false,
        ),
        (
            "",
            &[
                ("Chat/IMG_1.png", "other"),
                ("Chat/IMG_1.png.xmp", &anna),
                ("Chat/IMG_12.xmp", &anna),
            ],
            &[],
            true,
        ),
    ];
    for (best, beside, only_here, can_go) in cases {
        assert_eq!(
            verdict(best, "", beside),
            (only_here.to_vec(), can_go),
            "{beside:?}"
        );
    }
    for unknown in ["Chat/IMG_1.on1", "Chat/IMG_1.jpg.comments.txt"] {
        assert_eq!(verdict("", "", &[(unknown, "?")]), (vec![Companion], false));
    }
}

#[test]
fn takeouts_json_is_found_under_each_of_its_names() {
    let world = World::new();
    let long = "Screenshot_20190704-123015_A_rather_long_name_of_an_app";
    let pairs = [
        ("a.jpg".into(), "a.jpg.supplemental-metadata.json".into()),
        (
            "a(1).jpg".into(),
            "a.jpg.supplemental-metadata(1).json".into(),
        ),
        ("b(2).jpg".into(), "b.jpg(2).json".into()),
        ("c (1).jpg".into(), "c (1).jpg.suppl.json".into()),
        ("d.jpg".into(), "d.json".into()),
        (format!("{long}.jpg"), format!("{}.json", &long[..46])),
    ];
    let mut names = vec!["best.jpg"];
    world.put("best.jpg", photo(""));
    for (name, json) in &pairs {
        world.put(name, photo(""));
        world.put(json, takeout(""));
        names.push(name);
    }
    for (holding, (_, json)) in Weighing::new(&world, &names).holdings.iter().zip(&pairs) {
        let sidecars = holding.baggage.as_ref().unwrap().sidecars.iter();
        assert_eq!(
            sidecars.map(|it| world.name(&it.path)).collect::<Vec<_>>(),
            [json.as_str()]
        );
    }
    world.put("a-edited.jpg", photo(""));
    assert_eq!(
        Weighing::new(&world, &names[..2]).verdicts(),
        [(vec![Companion], false)]
    );
}

#[test]
fn versions_that_disagree_both_stay() {
    let world = World::new();
    let names = ["best.jpg", "a.jpg", "b.jpg", "c.jpg"];
    for (name, properties) in names
        .iter()
        .zip(["", &caption("Anna"), &caption("Berta"), PARIS])
    {
        world.put(name, photo(properties));
    }
    assert_eq!(
        Weighing::new(&world, &names).verdicts(),
        [
            (vec![Caption], false),
            (vec![Caption], false),
            (vec![Place], true)
        ]
    );
}

#[test]
fn a_sidecar_that_the_scan_passed_over_still_counts() {
    let world = World::new();
    world.put("best.jpg", photo(""));
    world.put("a.jpg", photo(""));
    world.put("a.xmp", xmp(PARIS));
    let mut options: ScanOptions = world.options();
    options.min_size = xmp(PARIS).len() as u64 + 1;
    let chooser = world.chooser(&world.scan_with(&options));
    assert_eq!(chooser.tree().file_count(), 2);
    let weighing = Weighing::by(chooser, &world, &["best.jpg", "a.jpg"]);
    assert_eq!(weighing.verdicts(), [(vec![Place], true)]);
    world.apply(&weighing.plan());
    assert_eq!(world.trashed().len(), 2);
}
