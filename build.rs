//! Lists the folders of `assets/messages` with their files, so that a new language needs no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const MESSAGES: &str = "assets/messages";

#[allow(clippy::disallowed_methods, reason = "it writes to Cargo's folder")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={MESSAGES}");
    let mut folders = entries(Path::new(MESSAGES))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut list = String::from("&[\n");
    for folder in folders {
        let code = folder.file_name().and_then(|name| name.to_str());
        writeln!(list, "({:?}, &[", code.ok_or("a folder's name is no code")?)?;
        for file in entries(&folder)? {
            if file.extension() == Some("ftl".as_ref()) {
                writeln!(
                    list,
                    r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?})),"#
                )?;
            }
        }
        list += "]),\n";
    }
    list += "]\n";
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    Ok(fs::write(out.join("languages.rs"), list)?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
