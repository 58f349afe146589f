//! Writing a checksum listing.

use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};

use serde_json::{Value, json};

use super::{Format, cell, file_with, problems_json};
use crate::catalog::checksums::{ChecksumList, SummedFile};
use crate::text;

fn type_letter(file: &SummedFile) -> &'static str {
    if file.is_link { "l" } else { "f" }
}

pub fn table(out: &mut dyn Write, format: Format, listing: &ChecksumList) -> io::Result<()> {
    let names = || listing.kinds.iter().map(|kind| kind.name());
    let sums = |file: &SummedFile| file.checksums.iter().map(hex::encode).collect::<Vec<_>>();
    match format {
        Format::Json => {
            let file = |file: &SummedFile| {
                let mut rest = json!({ "type": type_letter(file), "size": file.size, "same_hash_count": file.same_content });
                names()
                    .zip(sums(file))
                    .for_each(|(name, sum)| rest[name] = sum.into());
                json!(file_with(&file.path, rest))
            };
            super::json(
                out,
                &json!({ "files": listing.files.iter().map(file).collect::<Value>(), "problems": problems_json(&listing.problems) }),
            )
        }
        Format::Csv => {
            let header: Vec<_> = ["path", "type", "size"]
                .into_iter()
                .chain(names())
                .chain(["same_hash_count"])
                .collect();
            let row = |it: &SummedFile| {
                [cell(&it.path), type_letter(it).into(), it.size.to_string()]
                    .into_iter()
                    .chain(sums(it))
                    .chain([it.same_content.to_string()])
            };
            super::csv(out, &header, listing.files.iter().map(row))
        }
        Format::Text => listing.files.iter().try_for_each(|it| {
            writeln!(
                out,
                "{}  {} {:>12} {:>3}x  {}",
                sums(it).join(" "),
                type_letter(it),
                it.size,
                it.same_content,
                text::path(&it.path)
            )
        }),
    }
}

/// The format of coreutils: a line whose name has an escape starts with a backslash.
pub fn sums(out: &mut dyn Write, listing: &ChecksumList, is_terminal: bool) -> io::Result<()> {
    for file in &listing.files {
        let raw = with_slashes(&file.path);
        let name = if is_terminal {
            let shown = text::path(&crate::platform::path_from_bytes(&raw)).to_string();
            shown.into_bytes()
        } else {
            escaped(&raw)
        };
        let mark = if name == raw { "" } else { "\\" };
        write!(out, "{mark}{}  ", hex::encode(&file.checksums[0]))?;
        out.write_all(&name)?;
        writeln!(out)?;
    }
    Ok(())
}

/// Windows takes either separator, but `b3sum --check` refuses a backslash there.
fn with_slashes(path: &Path) -> Vec<u8> {
    let mut bytes = path.as_os_str().as_encoded_bytes().to_vec();
    for byte in &mut bytes {
        if char::from(*byte) == MAIN_SEPARATOR {
            *byte = b'/';
        }
    }
    bytes
}

fn escaped(name: &[u8]) -> Vec<u8> {
    let mut escaped = Vec::with_capacity(name.len());
    for &byte in name {
        match byte {
            b'\\' => escaped.extend(br"\\"),
            b'\n' => escaped.extend(br"\n"),
            b'\r' => escaped.extend(br"\r"),
            other => escaped.push(other),
        }
    }
    escaped
}
