//! What follows the locale, what never does, and the log.

use std::os::unix::fs::MetadataExt;

use twinfold::messages::Language;
use twinfold::store::settings::Settings;

use crate::languages::message;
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
        ("nl_NL.UTF-8", "among 1.202 files. You can get back 8,2 kB."),
        ("de_DE.UTF-8", "1.202 Dateien"),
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
            for locale in Language::all().map(Language::code).chain(["en_XA"]) {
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

/// `line` may start with variables, as in a shell.
fn run_line(world: &World, line: &str) -> Ran {
    let words: Vec<_> = line.split(' ').collect();
    let variables = words.iter().map_while(|word| word.split_once('='));
    let variables: Vec<_> = variables.collect();
    World::finish(world.command(&words[variables.len()..]).envs(variables))
}

#[test]
fn the_language_is_the_flags_or_the_chosen_one_or_the_systems() {
    let world = pair();
    let expect = |line: &str, code: &str| {
        let help = run_line(&world, line).done().out;
        assert!(
            help.contains(&message(code, "clap-help-flag")),
            "{line}: {help}"
        );
    };
    for (variables, code) in [
        ("LANG=de_AT.UTF-8", "de"),
        ("LANG=de_DE LC_MESSAGES=fr_FR", "fr"),
        ("LC_MESSAGES=fr_FR LC_ALL=it_IT", "it"),
        ("LC_ALL= LANGUAGE= LANG=pl_PL", "pl"),
        ("LANG=de_DE LANGUAGE=tlh:zh_TW:ru:fr", "ru"),
        ("LANG=de_DE LANGUAGE=en_GB:de", "en"),
        ("LANG=de_DE LANGUAGE=de LC_ALL=C", "en"),
        ("LANG=POSIX LANGUAGE=de", "en"),
        ("LANG=zh_TW.UTF-8", "en"),
    ] {
        expect(&format!("{variables} -h"), code);
    }
    expect("LC_ALL=C scan --language ja -h", "ja");
    expect("LANG=de_DE scan --language=es -h", "es");

    Settings::change(&world.home, |it| it.language = Some("fr".into())).unwrap();
    expect("LANG=de_DE -h", "fr");
    expect("LANG=de_DE --language en -h", "en");
    expect("LC_ALL=C -h", "en");

    let unknown = run_line(&world, "LANG=C history --language tlh");
    assert!(
        unknown.code == 2 && unknown.err.contains("de, en, es"),
        "{}",
        unknown.err
    );
}

#[test]
fn numbers_and_dates_each_follow_their_own_variable() {
    let world = pair();
    let said = run_line(&world, "LANG=en_US LC_NUMERIC=de_DE scan .").err;
    assert!(said.contains("You can get back 8,2 kB"), "{said}");
    run_line(&world, "LANG=C clean . --yes").done();
    let history = run_line(&world, "LANG=en_US LC_TIME=fr_FR history").out;
    let french = regex::Regex::new(r" \d\d/\d\d/\d{4} \d\d:\d\d ").unwrap();
    assert!(french.is_match(&history), "{history}");
}

#[test]
fn typed_sizes_follow_the_locale() {
    let world = pair();
    for (line, finds_the_pair) in [
        ("LANG=de_DE scan . --min-size 6.000", false),
        ("LANG=de_DE scan . --min-size 4,500kB", true),
        ("LANG=en_US scan . --min-size 4,500kB", false),
        ("LANG=fr_FR scan . --min-size 4,5ko", true),
    ] {
        let found = run_line(&world, line).done().out;
        assert_eq!(found.contains("a.pdf"), finds_the_pair, "{line}");
    }
}

#[test]
fn the_help_the_mistakes_and_the_systems_words_are_translated() {
    let world = pair();
    let english = regex::Regex::new(
        "Usage|Options|Commands|Arguments|Print |default|[Pp]ossible|error|invalid|required|digit|not in|No such",
    )
    .unwrap();
    for (line, code, named) in [
        ("--help", 0, "--language"),
        ("help vault prune", 0, "90d"),
        ("scan --help", 0, "- across: "),
        ("vault", 2, "prune"),
        ("scan --formt json", 2, "--format"),
        ("vault prun", 2, "prune"),
        ("scan . --format xml", 2, "json"),
        ("scan . --format", 2, "--format"),
        ("scan . --threads x", 2, "--threads"),
        ("scan . --threads 0", 2, "256"),
        ("scan . --min-size x", 2, "--min-size"),
        ("clean . --action move", 2, "--to"),
        ("history 1 --search a", 2, "--search"),
        ("scan nowhere", 2, &message("ru", "system-not-found")),
    ] {
        let ran = run_line(&world, &format!("LANG=ru_RU.UTF-8 {line}"));
        let said = ran.out + &ran.err;
        assert_eq!(ran.code, code, "{line}");
        assert!(
            said.contains(named) && !english.is_match(&said),
            "{line}: {said}"
        );
    }
    let script = |locale| run_in(&world, locale, "completions fish").out;
    assert_eq!(script("ru_RU"), script("C"));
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

#[test]
fn the_text_of_a_plan_names_its_action_in_the_language() {
    let world = pair();
    for (locale, start) in [
        ("C", "planned  trash     /"),
        ("de_DE.UTF-8", "geplant  Papierkorb /"),
        ("ja_JP.UTF-8", "予定     ごみ箱へ移動 /"),
    ] {
        let plan = run_in(&world, locale, "clean .").out;
        assert!(plan.starts_with(start), "{plan}");
    }
}
