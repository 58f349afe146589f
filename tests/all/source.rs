//! The program's own source, for the tests that hold its shape.

use std::fs;
use std::path::{Path, PathBuf};

pub struct SourceFile {
    /// Such as `["apply", "verify"]`.
    pub module: Vec<String>,
    pub syntax: syn::File,
}

pub fn files_below(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let entries = ignore::WalkBuilder::new(folder)
        .standard_filters(false)
        .build();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file()).collect()
}

pub fn source_files() -> Vec<SourceFile> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for path in files_below("src") {
        if path.extension() != Some("rs".as_ref()) || path.ends_with("main.rs") {
            continue;
        }
        let stem = path.strip_prefix(&src).unwrap().with_extension("");
        let parts = stem.iter().map(|part| part.to_str().unwrap().to_owned());
        files.push(SourceFile {
            module: parts
                .filter(|part| part != "mod" && part != "lib")
                .collect(),
            syntax: syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap(),
        });
    }
    files
}
