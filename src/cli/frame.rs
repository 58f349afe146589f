//! The words that clap has only in English: the frame of the help, and what is wrong with a command.

use std::error::Error as _;
use std::ffi::OsStr;
use std::num::ParseIntError;

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, Error, Parser};

use super::console::say;
use crate::messages::{self, t};
use crate::text;

/// As `Parser::parse`, which ends the process after the help or a mistake.
pub(super) fn parse<Flags: Parser>() -> Flags {
    if messages::is_plain_english() {
        return Flags::parse();
    }
    let mut command = Flags::command();
    // This adds clap's own flags and its `help` command.
    command.build();
    let matches = translated(command).try_get_matches();
    match matches.and_then(|matches| Flags::from_arg_matches(&matches)) {
        Ok(flags) => flags,
        Err(error) => {
            let Some(mistake) = mistake(&error) else {
                error.exit()
            };
            explain(mistake, &error);
            std::process::exit(error.exit_code())
        }
    }
}

fn translated(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(t!("clap-help-command"));
    }
    let style = *command.get_styles().get_header();
    let mut template = format!(
        "{{about-with-newline}}\n{style}{}{style:#} {{usage}}",
        t!("clap-usage")
    );
    let has_options = command.get_arguments().any(|arg| !arg.is_positional());
    let has_arguments = command.get_positionals().next().is_some();
    for (is_there, heading, tag) in [
        (
            command.has_subcommands(),
            t!("clap-commands"),
            "subcommands",
        ),
        (has_arguments, t!("clap-arguments"), "positionals"),
        (has_options, t!("clap-options"), "options"),
    ] {
        if is_there {
            template += &format!("\n\n{style}{heading}{style:#}\n{{{tag}}}");
        }
    }
    command
        .help_template(template + "{after-help}")
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "help" => return arg.help(t!("clap-help-flag")).long_help(None),
        "version" => return arg.help(t!("clap-version-flag")),
        _ if !arg.get_action().takes_values() => return arg,
        _ => {}
    }
    let mut parts = Vec::from_iter(arg.get_help().map(ToString::to_string));
    if let Some(value) = arg.get_default_values().first() {
        parts.push(t!("clap-default", value = value.as_os_str()));
    }
    let mut values = arg.get_possible_values();
    values.retain(|value| !value.is_hide_set());
    if !values.is_empty() {
        let names: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
        parts.push(t!("clap-possible-values", values = names.join(", ")));
    }
    let help = parts.join(" ");
    let mut long_help = help.clone();
    for value in &values {
        if let Some(meaning) = value.get_help() {
            long_help += &format!("\n- {}: {meaning}", value.get_name());
        }
    }
    arg.help(help)
        .long_help(long_help)
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// Nothing for the help, and for the rare mistakes that stay in clap's words.
fn mistake(error: &Error) -> Option<String> {
    let argument = || context(error, ContextKind::InvalidArg);
    let command = || context(error, ContextKind::InvalidSubcommand);
    Some(match error.kind() {
        ErrorKind::UnknownArgument => t!("clap-unknown-argument", typed = argument()?),
        ErrorKind::InvalidSubcommand => t!("clap-unknown-command", typed = command()?),
        ErrorKind::MissingRequiredArgument => t!("clap-missing-arguments", arguments = argument()?),
        ErrorKind::MissingSubcommand => t!(
            "clap-missing-command",
            command = command()?,
            commands = context(error, ContextKind::ValidSubcommand)?
        ),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            bad_value(error, argument()?)?
        }
        ErrorKind::ArgumentConflict => {
            let others = context(error, ContextKind::PriorArg)?;
            if others == argument()? {
                t!("clap-repeated", argument = others)
            } else {
                t!("clap-conflict", argument = argument()?, others = others)
            }
        }
        _ => return None,
    })
}

fn bad_value(error: &Error, argument: String) -> Option<String> {
    let typed = context(error, ContextKind::InvalidValue)?;
    let Some(source) = error.source() else {
        if typed.is_empty() {
            return Some(t!("clap-missing-value", argument = argument));
        }
        return Some(t!("clap-bad-value", typed = typed, argument = argument));
    };
    let words = source.to_string();
    // clap tells of a range only in words: "0 is not in 1..=256".
    let range = words.split_once(" is not in ");
    let cause = match range.and_then(|(_, range)| range.split_once("..=")) {
        Some((least, most)) => t!("clap-out-of-range", least = least, most = most),
        None if source.is::<ParseIntError>() => t!("clap-not-a-number"),
        None => text::on_one_line(&words),
    };
    Some(t!(
        "clap-bad-value-because",
        typed = typed,
        argument = argument,
        cause = cause
    ))
}

fn explain(mistake: String, error: &Error) {
    say(t!("clap-error", mistake = mistake));
    if let Some(values) = context(error, ContextKind::ValidValue).filter(|it| !it.is_empty()) {
        say(format_args!(
            "  {}",
            t!("clap-possible-values", values = values)
        ));
    }
    for kind in [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ] {
        if let Some(similar) = context(error, kind) {
            say(format_args!(
                "  {}",
                t!("clap-did-you-mean", similar = similar)
            ));
        }
    }
    if let Some(usage) = error.get(ContextKind::Usage) {
        say("");
        for line in usage.to_string().lines() {
            say(line.replacen("Usage:", &t!("clap-usage"), 1));
        }
    }
    say("");
    say(t!("clap-try-help"));
}

/// Safe to show, as it may be what was typed.
fn context(error: &Error, kind: ContextKind) -> Option<String> {
    let words = match error.get(kind)? {
        ContextValue::String(one) => one.clone(),
        ContextValue::Strings(several) => several.join(", "),
        _ => return None,
    };
    Some(text::name(OsStr::new(&words)).into_owned())
}
