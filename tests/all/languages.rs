//! Every language is held to the English messages, and is read as it is typed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use twinfold::input::{self, Notation};
use twinfold::messages::Language;

use crate::source::files_below;

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

struct Folder {
    bundle: FluentBundle<FluentResource>,
    shapes: BTreeMap<String, Shape>,
}

#[derive(Default)]
struct Shape {
    arguments: BTreeSet<String>,
    /// Of the selectors on words, not on numbers.
    words: BTreeSet<String>,
    /// For each selector on a number, the categories that it names.
    plurals: Vec<BTreeSet<String>>,
}

impl Shape {
    fn note(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable {
                    expression: Expression::Inline(inline),
                } => self.note_argument(inline),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.note_argument(selector);
                    self.note_variants(variants);
                }
            }
        }
    }

    fn note_argument(&mut self, inline: &InlineExpression<&str>) {
        if let InlineExpression::VariableReference { id } = inline {
            self.arguments.insert(id.name.to_owned());
        }
    }

    fn note_variants(&mut self, variants: &[Variant<&str>]) {
        let mut categories = BTreeSet::new();
        for variant in variants {
            self.note(&variant.value);
            match variant.key {
                VariantKey::Identifier { name } if CATEGORIES.contains(&name) => {
                    categories.insert(name.to_owned());
                }
                VariantKey::Identifier { name } => {
                    self.words.insert(name.to_owned());
                }
                VariantKey::NumberLiteral { .. } => {}
            }
        }
        self.plurals.push(categories);
    }
}

impl Folder {
    fn read(code: &str) -> Self {
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
        bundle.set_use_isolating(false);
        let mut shapes = BTreeMap::<String, Shape>::new();
        for path in files_below(&format!("assets/messages/{code}")) {
            let resource = FluentResource::try_new(fs::read_to_string(&path).unwrap())
                .unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display()));
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    let shape = shapes.entry(message.id.name.to_owned()).or_default();
                    shape.note(message.value.as_ref().unwrap());
                }
            }
            bundle.add_resource(resource).unwrap();
        }
        Self { bundle, shapes }
    }

    /// With this number for every argument.
    fn say(&self, id: &str, number: u32) -> String {
        let names = self.shapes.get(id).map(|shape| &shape.arguments);
        let names = names.into_iter().flatten().map(String::as_str);
        let arguments: FluentArgs = names.chain(["n"]).map(|name| (name, number)).collect();
        let pattern = self.bundle.get_message(id).unwrap().value().unwrap();
        let mut faults = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut faults);
        assert!(faults.is_empty(), "{id}: {faults:?}");
        text.into_owned()
    }

    /// Those that whole numbers fall into.
    fn categories(&mut self) -> BTreeSet<String> {
        let variants = CATEGORIES.map(|name| format!(" [{name}] {name}\n"));
        let variants = variants.concat().replace("[other]", "*[other]");
        let probe = format!("category = {{ $n ->\n{variants} }}\n");
        let probe = FluentResource::try_new(probe).unwrap();
        self.bundle.add_resource(probe).unwrap();
        (0..200).map(|it| self.say("category", it)).collect()
    }
}

#[cfg(target_os = "linux")]
pub fn message(code: &str, id: &str) -> String {
    Folder::read(code).say(id, 0)
}

/// Its `$folder` is `name`.
#[cfg(target_os = "linux")]
pub fn message_about(code: &str, id: &str, name: &str) -> String {
    let bundle = Folder::read(code).bundle;
    let pattern = bundle.get_message(id).unwrap().value().unwrap();
    let arguments = fluent_bundle::FluentArgs::from_iter([("folder", name)]);
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
    text.replace(['\u{2068}', '\u{2069}'], "")
}

#[test]
fn every_language_has_the_messages_and_placeholders_of_english() {
    let english = Folder::read("en").shapes;
    let mut faults = Vec::new();
    for code in Language::all().map(Language::code) {
        let folder = Folder::read(code);
        for id in english.keys().filter(|it| !folder.shapes.contains_key(*it)) {
            faults.push(format!("{code} lacks {id}"));
        }
        for (id, shape) in &folder.shapes {
            let Some(model) = english.get(id) else {
                faults.push(format!("{code} has {id}, which English has not"));
                continue;
            };
            if shape.arguments != model.arguments || shape.words != model.words {
                faults.push(format!("{code}: {id} has other placeholders or choices"));
            }
            for number in [0, 1, 2, 5, 21] {
                assert!(!folder.say(id, number).is_empty(), "{code}: {id}");
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_plural_has_the_forms_of_its_language() {
    let mut faults = Vec::new();
    for code in Language::all().map(Language::code) {
        let mut folder = Folder::read(code);
        let needed = folder.categories();
        for (id, shape) in &folder.shapes {
            for named in &shape.plurals {
                // "other" can stand for one category, or for all in a wording that fits any number.
                let fits_any = named.iter().all(|it| it == "other");
                let spare = usize::from(named.contains("other") && !needed.contains("other"));
                if !fits_any && needed.difference(named).count() > spare {
                    faults.push(format!("{code}: {id} has {named:?}, not {needed:?}"));
                }
            }
            // In Russian, 71 takes the form of 1, which must then not leave the number out.
            if folder.say(id, 77).contains("77") && !folder.say(id, 71).contains("71") {
                faults.push(format!("{code}: {id} does not say 71"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_language_takes_its_no_for_a_yes() {
    for code in Language::all().map(Language::code) {
        let folder = Folder::read(code);
        let (question, words) = (
            folder.say("cli-yes-or-no", 0),
            folder.say("cli-yes-words", 0),
        );
        let answers = question.rsplit_once('[').unwrap().1.to_lowercase();
        let (yes, no) = answers.trim_end_matches(']').split_once('/').unwrap();
        let words: Vec<_> = words.split_whitespace().chain(["y", "yes"]).collect();
        assert!(words.contains(&yes), "{code}");
        for no in [
            no,
            "n",
            "no",
            "nein",
            "non",
            "não",
            "nie",
            "н",
            "нет",
            "いいえ",
            "否",
            "不",
        ] {
            assert!(!words.contains(&no), "{code}: {no}");
        }
    }
}

#[test]
fn a_locale_gets_the_language_that_its_people_read() {
    for (locale, code) in [
        ("de_AT.UTF-8", Some("de")),
        ("fr_BE@euro", Some("fr")),
        ("pt_PT", Some("pt-BR")),
        ("PT-br", Some("pt-BR")),
        ("es-419", Some("es")),
        ("en_GB", Some("en")),
        ("zh", Some("zh-CN")),
        ("zh_SG", Some("zh-CN")),
        ("zh-Hans-HK", Some("zh-CN")),
        ("zh_TW", None),
        ("zh_HK", None),
        ("zh-Hant", None),
        ("tlh", None),
        ("C.UTF-8", None),
        ("", None),
    ] {
        assert_eq!(
            Language::nearest(locale).map(Language::code),
            code,
            "{locale}"
        );
    }
    let names: BTreeSet<_> = Language::all().map(Language::name).collect();
    assert_eq!(names.len(), Language::all().count());
}

fn notation(code: &str) -> Notation {
    let mut notation = Language::nearest(code).unwrap().words();
    match code {
        "en" => {}
        "ja" | "zh" => notation.thousands = Some(','),
        _ => (notation.thousands, notation.fraction) = (Some('.'), ','),
    }
    notation
}

#[test]
fn sizes_are_read_as_the_locale_writes_them_and_stored_for_any() {
    for (code, typed, bytes) in [
        ("de", "1,5 GB", Some(1_500_000_000)),
        ("de", "1.5 GB", Some(1_500_000_000)),
        ("de", "1.500 MB", Some(1_500_000_000)),
        ("de", "1,500 MB", Some(1_500_000)),
        ("de", "0.500 MB", Some(500_000)),
        ("de", "1.234,5 kB", Some(1_234_500)),
        ("de", "1,234.5 kB", Some(1_234_500)),
        ("de", "1.000.000", Some(1_000_000)),
        ("de", "1,000", Some(1000)),
        ("de", "1,2,3 MB", None),
        ("fr", "1\u{202f}500\u{a0}Mo", Some(1_500_000_000)),
        ("fr", "2 Gio", Some(2 << 30)),
        ("fr", "500 octets", Some(500)),
        ("ru", "1,5 гб", Some(1_500_000_000)),
        ("ja", "１０ＭＢ", Some(10_000_000)),
        ("ja", "1,500 MB", Some(1_500_000_000)),
        ("en", "1.500 MB", Some(1_500_000)),
        ("en", "1,500 MB", None),
        ("en", "-1 MB", None),
        ("en", "5 Go", None),
    ] {
        let notation = notation(code);
        let plain = notation.plain_size(typed);
        assert_eq!(input::size(&plain).ok(), bytes, "{code}: {typed}");
        let typed_again = notation.plain_size(&notation.local_size(&plain));
        assert_eq!(input::size(&typed_again).ok(), bytes, "{code}: {typed}");
    }
}

fn days_in(typed: &str, notation: &Notation) -> Option<i64> {
    let then = input::time_ago(typed, notation).ok()?;
    // Rounded, for the clock goes on and summer time comes and goes.
    Some((jiff::Timestamp::now().as_second() - then + 7200) / 86_400)
}

#[test]
fn ages_are_read_in_the_language_and_in_english() {
    for (code, typed, days) in [
        ("de", "6 Monate", 181..=184),
        ("de", "1 Jahr, 2 Wochen", 379..=380),
        ("de", "1,5 Jahre", 547..=548),
        ("de", "1.000 Tage", 1000..=1000),
        ("de", "8 weeks", 56..=56),
        ("de", "2,5", 2..=2),
        ("ru", "8 недель", 56..=56),
        ("ru", "2 нед.", 14..=14),
        ("ja", "３０日", 30..=30),
        ("zh", "6个月", 181..=184),
        ("en", "90", 90..=90),
        ("en", "1y 2w", 379..=380),
        ("en", "2880 minutes", 2..=2),
    ] {
        let found = days_in(typed, &notation(code));
        assert!(
            found.is_some_and(|it| days.contains(&it)),
            "{typed}: {found:?}"
        );
    }
    for language in Language::all() {
        for typed in [
            "",
            "6m",
            "-3d",
            "1,000 days",
            "d",
            "3 parsecs",
            "1y 6",
            "99999 years",
        ] {
            assert_eq!(days_in(typed, &language.words()), None, "{typed}");
        }
    }
}

#[test]
fn no_word_for_an_age_has_two_meanings() {
    let english = Folder::read("en");
    for language in Language::all() {
        let (folder, notation) = (Folder::read(language.code()), language.words());
        for (id, days) in [
            ("age-hours", 0..=0),
            ("age-days", 2..=2),
            ("age-weeks", 14..=14),
            ("age-months", 59..=62),
            ("age-years", 730..=731),
        ] {
            let words = format!("{} {}", folder.say(id, 0), english.say(id, 0));
            for word in words.split_whitespace() {
                let found = days_in(&format!("2 {word}"), &notation);
                let code = language.code();
                assert!(found.is_some_and(|it| days.contains(&it)), "{code}: {word}");
            }
        }
    }
}
