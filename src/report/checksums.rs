//! Writing a list of checksums.

use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};

use serde_json::json;

use super::{Report, cell, file_with, problems_json};
use crate::catalog::checksums::{ChecksumList, SummedFile};
use crate::{platform, text};

fn type_letter(file: &SummedFile) -> &'static str {
    if file.is_link { "l" } else { "f" }
}

fn in_hex(file: &SummedFile) -> Vec<String> {
    file.checksums.iter().map(hex::encode).collect()
}

impl Report for ChecksumList {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for file in &self.files {
            writeln!(
                out,
                "{}  {} {:>12} {:>3}x  {}",
                in_hex(file).join(" "),
                type_letter(file),
                file.size,
                file.same_content,
                text::path(&file.path)
            )?;
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry = |file: &SummedFile| {
            let mut rest = json!({
                "type": type_letter(file),
                "size": file.size,
                "same_hash_count": file.same_content,
            });
            for (kind, sum) in self.kinds.iter().zip(in_hex(file)) {
                rest[kind.name()] = sum.into();
            }
            file_with(&file.path, rest)
        };
        let rest = json!({ "problems": problems_json(&self.problems) });
        super::json_with_list(out, "files", self.files.iter().map(entry), rest)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut header = vec!["path", "type", "size"];
        header.extend(self.kinds.iter().map(|kind| kind.name()));
        header.push("same_hash_count");
        let row = |file: &SummedFile| {
            let mut row = vec![
                cell(&file.path),
                type_letter(file).into(),
                file.size.to_string(),
            ];
            row.extend(in_hex(file));
            row.push(file.same_content.to_string());
            row
        };
        super::csv(out, &header, self.files.iter().map(row))
    }
}

/// The format of coreutils: a line whose name has an escape starts with a backslash.
pub(crate) fn sums(out: &mut dyn Write, list: &ChecksumList, is_terminal: bool) -> io::Result<()> {
    for file in &list.files {
        let raw = with_slashes(&file.path);
        let name = if is_terminal {
            text::path(&platform::path_from_bytes(&raw))
                .as_bytes()
                .to_vec()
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
