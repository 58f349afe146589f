//! The languages, and the messages of the one in use. A language is parsed when it is first spoken.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_locale_core::Locale;

use super::{formats, pseudo, system, t};

/// The name of each folder in `assets/messages`, with the text of its files. English is the first.
const FOLDERS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; FOLDERS.len()] = [const { OnceLock::new() }; FOLDERS.len()];
static PSEUDO: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = Language::ENGLISH.parse();
    bundle.set_transform(Some(pseudo::to_pseudo));
    bundle
});
static IN_USE: AtomicUsize = AtomicUsize::new(Language::ENGLISH.0);

thread_local! {
    static FOR_A_MOMENT: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FOLDERS.len()).map(Self)
    }

    pub fn in_use() -> Self {
        FOR_A_MOMENT.get().unwrap_or(Self(IN_USE.load(Relaxed)))
    }

    /// From now on, in the whole process.
    pub fn speak(self) {
        IN_USE.store(self.0, Relaxed);
    }

    /// Meanwhile this thread speaks it.
    pub(super) fn saying<T>(self, say: impl FnOnce() -> T) -> T {
        let before = FOR_A_MOMENT.replace(Some(self));
        let said = say();
        FOR_A_MOMENT.set(before);
        said
    }

    /// The one that a reader of `de-AT` or `pt_PT.UTF-8` can read: that region's, or else another's.
    pub fn nearest(tag: &str) -> Option<Self> {
        let wanted = system::locale_named(tag)?;
        let is_readable = |language: &Self| {
            let own = language.locale();
            own.id.language == wanted.id.language && is_traditional(&own) == is_traditional(&wanted)
        };
        let readable = Self::all().filter(is_readable);
        readable.min_by_key(|language| language.locale().id.region != wanted.id.region)
    }

    /// The first of the system's preferences that is here.
    pub(crate) fn of_system() -> Self {
        let wishes = system::Wishes::read();
        let mut known = wishes.languages.iter().filter_map(|tag| Self::nearest(tag));
        known.next().unwrap_or(Self::ENGLISH)
    }

    /// Its folder's name, such as `pt-BR`.
    pub fn code(self) -> &'static str {
        FOLDERS[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.saying(|| t!("language-name"))
    }

    pub(crate) fn name_in_english(self) -> String {
        self.saying(|| t!("language-name-in-english"))
    }

    pub(super) fn locale(self) -> Locale {
        self.code().parse().unwrap_or(Locale::UNKNOWN)
    }

    fn bundle(self) -> &'static Bundle {
        if self == Self::ENGLISH && formats::is_pseudo() {
            return &PSEUDO;
        }
        BUNDLES[self.0].get_or_init(|| self.parse())
    }

    fn parse(self) -> Bundle {
        let (code, files) = FOLDERS[self.0];
        // The code decides the rules for plurals.
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        for &file in files {
            let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(rest, faults)| {
                log::error!("some messages of {code} cannot be read: {faults:?}");
                rest
            });
            bundle.add_resource_overriding(resource);
        }
        // Terminals and egui would show the marks that isolate a value's direction.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(formats::decimal(&number.as_string())),
            _ => None,
        }));
        bundle
    }

    /// Nothing if the message is missing or faulty.
    fn say(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut faults);
        if !faults.is_empty() {
            log::error!("the message {id} of {} is faulty: {faults:?}", self.code());
            return None;
        }
        Some(text.into_owned())
    }
}

/// Chinese has two scripts, and a reader of one is not served by the other.
fn is_traditional(locale: &Locale) -> bool {
    let id = &locale.id;
    let by_region = || {
        id.region
            .is_some_and(|region| matches!(region.as_str(), "TW" | "HK" | "MO"))
    };
    id.language.as_str() == "zh"
        && id
            .script
            .map_or_else(by_region, |script| script.as_str() == "Hant")
}

pub(crate) fn follow_system() {
    let wishes = system::Wishes::read();
    formats::set_formats(&wishes.numbers, &wishes.dates);
    Language::of_system().speak();
}

/// Meanwhile this thread says everything in English and as without a locale, so that JSON, CSV and
/// what is stored are the same everywhere.
pub(crate) fn for_programs<T>(write: impl FnOnce() -> T) -> T {
    formats::without_locale(|| Language::ENGLISH.saying(write))
}

/// Whether messages come out as the English files have them.
pub(crate) fn is_plain_english() -> bool {
    Language::in_use() == Language::ENGLISH && !formats::is_pseudo()
}

/// What `t!` calls. A test holds every use to a message with just these arguments.
pub(crate) fn lookup<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    let arguments = FluentArgs::from_iter(arguments);
    let text = Language::in_use().say(id, &arguments);
    text.or_else(|| Language::ENGLISH.say(id, &arguments))
        .unwrap_or_else(|| {
            log::error!("there is no message {id}");
            id.to_owned()
        })
}
