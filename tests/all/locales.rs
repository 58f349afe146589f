//! What follows the locale, what never does, and the log.

use std::os::unix::fs::MetadataExt;

use crate::world::*;

const LOG: &str = ".local/share/twinfold/twinfold.log";

fn run_in(world: &World, locale: &str, command: &str) -> Ran {
    let args: Vec<_> = command.split(' ').collect();
    World::finish(world.command(&args).env("LANG", locale).env("TZ", "UTC")).done()
}

fn pair() -> World {
    World::with(&[("Documents/a.pdf", "a"), ("Downloads/a.pdf", "a")])
}

#[test]
fn numbers_sizes_and_dates_follow_the_locale() {
    let world = pair();
    for at in 0..1200 {
        world.put(format!("many/{at}"), format!("{at}"));
    }
    for (locale, summary) in [
        ("C", "among 1,202 files. You can get back 8.2 kB."),
        ("de_DE.UTF-8", "among 1.202 files. You can get back 8,2 kB."),
        ("no such locale", "among 1,202 files"),
    ] {
        let said = run_in(&world, locale, "scan .").err;
        assert!(said.contains(summary), "{locale}: {said}");
    }
    run_in(&world, "C", "clean . --yes");
    for (locale, date) in [
        ("C", r" \d{4}-\d\d-\d\d "),
        ("de_DE.UTF-8", r" \d\d\.\d\d\.\d{4}, "),
    ] {
        let history = run_in(&world, locale, "history").out;
        assert!(
            regex::Regex::new(date).unwrap().is_match(&history),
            "{history}"
        );
    }
}

#[test]
fn json_and_csv_are_the_same_in_every_language() {
    let world = pair();
    run_in(&world, "C", "catalog add Papers Documents");
    run_in(&world, "C", "clean . --yes");
    world.put("Backup/a.pdf", data("a", 5000));
    let commands =
        "clean .|history|history 1|undo|folders .|catalog list|find Backup/a.pdf|hash Backup";
    for command in commands.split('|') {
        for format in ["json", "csv"] {
            let command = format!("{command} --format {format}");
            let plain = run_in(&world, "C", &command).out;
            for locale in ["en_XA", "de_DE.UTF-8"] {
                assert_eq!(run_in(&world, locale, &command).out, plain, "{command}");
            }
        }
    }
    let scan = "scan . --format csv";
    assert_eq!(
        run_in(&world, "de_DE", scan).out,
        run_in(&world, "C", scan).out
    );
    assert!(run_in(&world, "en_XA", "clean .").out.contains("pláánnééd"));
    assert!(
        run_in(&world, "en_XA", "clean --help")
            .out
            .contains("--action")
    );
}

#[test]
fn verbose_says_what_goes_on_and_keeps_it_in_a_private_log() {
    let world = pair();
    let quiet = run_in(&world, "C", "scan .");
    assert!(!quiet.err.contains("DEBUG") && !world.at(LOG).exists());
    for command in ["scan . --verbose", "--verbose scan ."] {
        let verbose = run_in(&world, "C", command);
        assert!(verbose.err.contains("DEBUG"));
        assert_eq!(verbose.out, quiet.out);
    }
    let log = String::from_utf8(world.read(LOG)).unwrap();
    assert!(log.contains(env!("CARGO_PKG_VERSION")));
    assert_eq!(world.at(LOG).metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_long_log_makes_way_for_a_new_one() {
    let world = pair();
    world.put(LOG, vec![b'x'; 300_000]);
    run_in(&world, "C", "scan . --verbose");
    assert!(world.read(LOG).len() < 10_000);
    assert_eq!(world.read(LOG.replace(".log", ".old.log")).len(), 300_000);
}
