//! The messages and the code that says them agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;

use crate::source::files_below;

/// Each message with the names of its arguments.
fn defined() -> BTreeMap<String, BTreeSet<String>> {
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let mut messages = BTreeMap::new();
    for path in files_below("assets/messages/en") {
        let text = fs::read_to_string(&path).unwrap();
        let resource = parser::parse_runtime(text.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = &entry else {
                continue;
            };
            let id = message.id.name.to_owned();
            let source = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            let names = variable.captures_iter(&source).map(|it| it[1].to_owned());
            let earlier = messages.insert(id.clone(), names.collect());
            assert!(earlier.is_none(), "{id} is defined twice");
        }
    }
    messages
}

/// Each `t!` among the tokens, as its id and the names of its arguments.
fn note_uses(tokens: TokenStream, uses: &mut BTreeSet<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is = |token: &TokenTree, text: &str| {
        !matches!(token, TokenTree::Group(_)) && token.to_string() == text
    };
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if at >= 2 && is(&tokens[at - 2], "t") && is(&tokens[at - 1], "!") {
            let call: Vec<TokenTree> = group.stream().into_iter().collect();
            let names = call
                .windows(3)
                .filter(|it| is(&it[0], ",") && is(&it[2], "="));
            let id = call[0].to_string().trim_matches('"').to_owned();
            uses.insert((id, names.map(|it| it[1].to_string()).collect()));
        }
        note_uses(group.stream(), uses);
    }
}

#[test]
fn each_message_is_used_and_with_just_its_arguments() {
    let mut used = BTreeSet::new();
    for path in files_below("src") {
        if path.extension() == Some("rs".as_ref()) {
            note_uses(
                fs::read_to_string(path).unwrap().parse().unwrap(),
                &mut used,
            );
        }
    }
    let defined: BTreeSet<_> = defined().into_iter().collect();
    let unknown: Vec<_> = used.difference(&defined).collect();
    let unused: Vec<_> = defined.difference(&used).collect();
    assert!(
        unknown.is_empty() && unused.is_empty(),
        "only in the code: {unknown:?}\nonly in the messages: {unused:?}"
    );
}
