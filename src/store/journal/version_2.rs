//! From version 1 to 2: reason codes in place of English, a symlink's text apart from destinations,
//! each run's volumes and folders, and what was deleted from the Trash.
//!
//! Only the rows that change are written, since the disk may be nearly full.

use rusqlite::Transaction;

/// The sentences of version 1, each with its code.
const SENTENCES: &[(&str, &str)] = &[
    ("it is no longer there", "gone"),
    ("it changed", "changed"),
    ("its kept copy is no longer there", "keeper_gone"),
    ("its kept copy changed", "keeper_changed"),
    ("it no longer matches its kept copy", "differs"),
    (
        "it is the kept file itself, under another path",
        "same_file",
    ),
    ("its kept copy is on another volume", "other_volume"),
    ("its kept copy cannot take more links", "link_limit"),
    ("a link would change its owner", "would_change/owner"),
    (
        "a link would change its permissions",
        "would_change/permissions",
    ),
    (
        "a link would change its extended attributes",
        "would_change/extended_attributes",
    ),
    (
        "a link would change its hard links",
        "would_change/hard_links",
    ),
    (
        "it has a resource fork or alternate stream that its kept copy lacks",
        "own_fork",
    ),
    (
        "this volume does not support hard links",
        "unsupported/hard_links",
    ),
    (
        "this volume does not support symbolic links",
        "unsupported/symlinks",
    ),
    ("this volume does not support clones", "unsupported/clones"),
    (
        "this volume does not support moving pipes and devices here",
        "unsupported/special_files",
    ),
    ("another file has its place", "occupied"),
    (
        "no copy with its exact content is within reach",
        "no_source",
    ),
    ("it is not empty", "not_empty"),
    (
        "a file that exists only here could not be saved",
        "saving_failed",
    ),
    ("the run was stopped first", "stopped"),
    ("the run was interrupted", "interrupted"),
    ("its copy did not read back as it was written", "bad_copy"),
    (
        "the file system reported success, but the file is still there",
        "not_removed",
    ),
];

pub(super) fn migrate(writing: &Transaction) -> rusqlite::Result<()> {
    // Operation 1 is a deletion, and 4 a replacement by a symlink.
    writing.execute_batch(
        "CREATE TABLE mounts (run INTEGER NOT NULL, point BLOB NOT NULL, volume TEXT NOT NULL,
             root BLOB NOT NULL, PRIMARY KEY (run, point)) WITHOUT ROWID;
         CREATE TABLE folders (run INTEGER NOT NULL, path BLOB NOT NULL, before BLOB NOT NULL,
             PRIMARY KEY (run, path)) WITHOUT ROWID;
         ALTER TABLE steps RENAME COLUMN note TO detail;
         ALTER TABLE steps ADD COLUMN reason TEXT;
         ALTER TABLE steps ADD COLUMN old_link BLOB;
         ALTER TABLE steps ADD COLUMN new_link BLOB;
         ALTER TABLE steps ADD COLUMN settled INTEGER;
         ALTER TABLE steps ADD COLUMN freeing INTEGER NOT NULL DEFAULT 0;
         UPDATE steps SET old_link = iif(operation = 1, destination, NULL),
             new_link = iif(operation = 4, destination, NULL), destination = NULL
             WHERE operation IN (1, 4) AND destination NOT NULL;",
    )?;
    let mut query = writing.prepare("SELECT run, number, detail FROM steps WHERE detail != ''")?;
    let mut notes: Vec<(i64, i64, String)> = Vec::new();
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let sentence = row.get_ref("detail")?.as_bytes().unwrap_or_default();
        notes.push((
            row.get("run")?,
            row.get("number")?,
            String::from_utf8_lossy(sentence).into(),
        ));
    }
    let mut update =
        writing.prepare("UPDATE steps SET reason = ?, detail = ? WHERE run = ? AND number = ?")?;
    for (run, number, sentence) in &notes {
        let (code, detail) = code_of(sentence);
        update.execute((code, detail.as_bytes(), run, number))?;
    }
    Ok(())
}

/// A sentence that came from the system stays as the detail.
fn code_of(sentence: &str) -> (String, &str) {
    if let Some((_, code)) = SENTENCES.iter().find(|(known, _)| *known == sentence) {
        return (code.to_string(), "");
    }
    if let Some(aspects) = sentence.strip_prefix("back without its old ") {
        let aspects = aspects.replace(" and ", "/").replace(' ', "_");
        return (format!("back_without/{aspects}"), "");
    }
    for (start, code) in [
        ("it cannot go to the Trash: ", "no_trash"),
        ("it could not go into the vault: ", "no_vault"),
    ] {
        if let Some(cause) = sentence.strip_prefix(start) {
            let (inner, detail) = code_of(cause);
            return (format!("{code}/{inner}"), detail);
        }
    }
    ("failed".into(), sentence)
}
