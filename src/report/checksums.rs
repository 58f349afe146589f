//! Writing a checksum listing.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Format, cell, file_with, problems_json};
use crate::catalog::checksums::{Listed, Listing};
use crate::text;

fn type_letter(file: &Listed) -> &'static str {
    if file.is_link { "l" } else { "f" }
}

pub fn table(out: &mut dyn Write, format: Format, listing: &Listing) -> io::Result<()> {
    let names = || listing.kinds.iter().map(|kind| kind.name());
    let sums = |file: &Listed| file.checksums.iter().map(hex::encode).collect::<Vec<_>>();
    match format {
        Format::Json => {
            let file = |file: &Listed| {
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
            let row = |it: &Listed| {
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
pub fn sums(out: &mut dyn Write, listing: &Listing, is_terminal: bool) -> io::Result<()> {
    listing.files.iter().try_for_each(|file| {
        let raw = file.path.as_os_str().as_encoded_bytes();
        let escape = |byte: &'_ u8| match byte {
            b'\\' => b"\\\\".to_vec(),
            b'\n' => b"\\n".to_vec(),
            b'\r' => b"\\r".to_vec(),
            other => vec![*other],
        };
        let name: Vec<u8> = match () {
            () if is_terminal => text::path(&file.path).as_bytes().into(),
            () if raw.iter().any(|byte| b"\\\n\r".contains(byte)) => {
                raw.iter().flat_map(escape).collect()
            }
            () => raw.into(),
        };
        write!(
            out,
            "{}{}  ",
            if name == raw { "" } else { "\\" },
            hex::encode(&file.checksums[0])
        )?;
        out.write_all(&name).and_then(|()| writeln!(out))
    })
}
