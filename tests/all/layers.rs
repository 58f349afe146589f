//! Imports go one way: down the layers, and never round a circle of files.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

use crate::source::{SourceFile, files_below, source_files};

/// From the top. A module imports only from the rows below its own. docs/architecture.md has the same rows.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["gui"],
    &["review"],
    &["report"],
    &["messages"],
    &["workflow"],
    &["catalog", "similar"],
    &["scan", "apply"],
    &["locate"],
    &["folders", "vault"],
    &["plan"],
    &["judge"],
    &["content", "input"],
    &["store", "logging"],
    &["platform"],
    &["error"],
    &["text"],
    &["model"],
];

/// Libraries that only one module may know.
const CONFINED: &[(&str, &str)] = &[
    ("clap", "cli"),
    ("clap_complete", "cli"),
    ("clap_mangen", "cli"),
    ("indicatif", "cli"),
    ("eframe", "gui"),
    ("egui", "gui"),
    ("fluent_bundle", "messages"),
];

type ItemPath = Vec<String>;

/// Every path that a file mentions, and the names that its `use` lines bind.
#[derive(Default)]
struct Mentions {
    paths: Vec<ItemPath>,
    bound: BTreeMap<String, ItemPath>,
}

impl Mentions {
    fn of(file: &SourceFile) -> Self {
        let mut mentions = Self::default();
        mentions.visit_file(&file.syntax);
        mentions
    }

    fn note_use(&mut self, mut path: ItemPath, tree: &syn::UseTree) {
        let (item, name) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.note_use(path, &step.tree);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.note_use(path.clone(), tree);
                }
                return;
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(name) => (&name.ident, &name.ident),
            syn::UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        let mut name = name.to_string();
        if item != "self" {
            path.push(item.to_string());
        } else if name == "self" {
            name.clone_from(path.last().unwrap());
        }
        self.bound.insert(name, path.clone());
        self.paths.push(path);
    }

    /// A macro's arguments are not parsed, so any words joined by `::` count as a path.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let mut path = ItemPath::new();
        for token in tokens {
            match token {
                TokenTree::Ident(word) => path.push(word.to_string()),
                TokenTree::Punct(mark) if mark.as_char() == ':' => {}
                other => {
                    self.note_path(std::mem::take(&mut path));
                    if let TokenTree::Group(group) = other {
                        self.note_tokens(group.stream());
                    }
                }
            }
        }
        self.note_path(path);
    }

    fn note_path(&mut self, path: ItemPath) {
        if path.len() > 1 {
            self.paths.push(path);
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note_path(
            path.segments
                .iter()
                .map(|it| it.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.note_tokens(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Program(BTreeMap<ItemPath, Mentions>);

impl Program {
    fn read() -> Self {
        let entry = |file: SourceFile| (file.module.clone(), Mentions::of(&file));
        Self(source_files().into_iter().map(entry).collect())
    }

    /// The file that defines what `path` means in the file `from`, through any re-exports.
    fn definer(&self, from: &[String], path: &[String]) -> ItemPath {
        let mut file = from.to_vec();
        for (at, step) in path.iter().enumerate() {
            let child = [&file[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => file.clear(),
                "super" => drop(file.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => file = child,
                _ => match self.0[&file].bound.get(step) {
                    Some(origin) if origin[0] != *step => {
                        return self.definer(&file, &[origin, &path[at + 1..]].concat());
                    }
                    _ => break,
                },
            }
        }
        file
    }

    /// Each file with the others that it imports.
    fn imports(&self) -> BTreeMap<&ItemPath, BTreeSet<ItemPath>> {
        let mut imports = BTreeMap::new();
        for (file, mentions) in &self.0 {
            let definers = mentions.paths.iter().map(|path| self.definer(file, path));
            let others = definers.filter(|other| other != file && !other.is_empty());
            imports.insert(file, others.collect());
        }
        imports
    }
}

fn layer(module: &str) -> usize {
    let found = LAYERS.iter().position(|row| row.contains(&module));
    found.unwrap_or_else(|| panic!("{module} has no layer"))
}

#[test]
fn no_module_imports_from_above_or_beside() {
    let program = Program::read();
    let mut faults = Vec::new();
    for (file, others) in program.imports() {
        let Some(module) = file.first() else { continue };
        for other in others {
            if other[0] != *module && layer(&other[0]) <= layer(module) {
                faults.push(format!("{} -> {}", file.join("/"), other.join("/")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_face_keeps_its_library_to_itself() {
    let mut faults = BTreeSet::new();
    for (file, mentions) in Program::read().0 {
        for (library, owner) in CONFINED {
            let is_used = mentions.paths.iter().any(|path| path[0] == *library);
            if is_used && file[0] != *owner {
                faults.insert(format!("{} uses {library}", file.join("/")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A module's root may use its own parts, and they may use what it defines.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let program = Program::read();
    let mut imports = program.imports();
    for (file, others) in &mut imports {
        others.retain(|other| !other.starts_with(file));
    }
    let mut faults = Vec::new();
    for (&file, others) in &imports {
        for other in others {
            let mut reached = BTreeSet::new();
            let mut next = vec![other];
            while let Some(at) = next.pop() {
                if reached.insert(at) {
                    next.extend(&imports[at]);
                }
            }
            if reached.contains(file) {
                faults.push(format!("{} -> {}", file.join("/"), other.join("/")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_test_lies_in_the_library_where_it_would_never_run() {
    for path in files_below("src") {
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(!text.contains("#[test]"), "{path:?}");
    }
}
