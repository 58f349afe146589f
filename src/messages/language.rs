//! The messages of the language in use.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{locale, pseudo};

/// The files of one language's folder.
macro_rules! files_of {
    ($language:literal) => {
        files_of!($language: "amounts", "archives", "changes", "cli", "errors", "findings", "free", "import", "merge", "near", "notes", "overview", "plan", "recordings", "report", "review", "s3", "serve", "vault", "vault-window", "window")
    };
    ($language:literal: $($file:literal),*) => {
        [$(include_str!(concat!("../../assets/messages/", $language, "/", $file, ".ftl"))),*]
    };
}

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(english);
static PSEUDO: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = english();
    bundle.set_transform(Some(pseudo::to_pseudo));
    bundle
});

fn english() -> Bundle {
    let english = "en".parse().expect("it is a language's code");
    let mut bundle = FluentBundle::new_concurrent(vec![english]);
    for source in files_of!("en") {
        let resource = FluentResource::try_new(source.into()).expect("a test parses every file");
        bundle.add_resource_overriding(resource);
    }
    // Terminals and egui would show the marks that isolate a value's direction.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(locale::decimal(&number.as_string())),
        _ => None,
    }));
    bundle
}

/// What `t!` calls. A test holds every use to a message with just these arguments.
pub(crate) fn lookup<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    let bundle = if locale::is_pseudo() {
        &PSEUDO
    } else {
        &ENGLISH
    };
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        log::error!("there is no message {id}");
        return id.to_owned();
    };
    let arguments = FluentArgs::from_iter(arguments);
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
    if !faults.is_empty() {
        log::error!("the message {id} is faulty: {faults:?}");
    }
    text.into_owned()
}
