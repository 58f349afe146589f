//! Writing the groups of a scan, and reading that JSON back.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Report, cell, json_value, problems_json};
use crate::messages::{Size, date_and_time, t};
use crate::model::{FileId, FileSet, Findings, Group, collision_bound, short_id_lengths};
use crate::store::stored_path::JsonPath;
use crate::store::wire::scan_report::{VERSION, skip_name};
use crate::store::wire::{self, algorithm_name};
use crate::text;

pub(crate) use crate::store::wire::scan_report::ListedGroup;
pub use crate::store::wire::scan_report::read;

/// A million paths take as long to write as to find, so pieces of the list are encoded on all cores.
const GROUPS_PER_PIECE: usize = 256;
const PIECES_AT_ONCE: usize = 16;
const COLUMNS: [&str; 5] = ["group", "digest", "size", "modified", "path"];

/// Some groups of a scan, in the order to write them.
pub(crate) struct GroupReport<'a> {
    findings: &'a Findings,
    groups: Vec<&'a Group>,
    id_lengths: Vec<u8>,
}

impl<'a> GroupReport<'a> {
    pub(crate) fn new(findings: &'a Findings, groups: impl IntoIterator<Item = &'a Group>) -> Self {
        let groups: Vec<_> = groups.into_iter().collect();
        Self {
            findings,
            id_lengths: short_id_lengths(groups.iter().map(|group| &group.digest)),
            groups,
        }
    }

    fn id(&self, at: usize) -> String {
        format!(
            "{:.*}",
            usize::from(self.id_lengths[at]),
            self.groups[at].digest
        )
    }

    fn listed(&self, at: usize) -> ListedGroup {
        let tree = &*self.findings.tree;
        let group = self.groups[at];
        let files = group.files();
        let is_link_target = |&at: &usize| tree.link_targets.contains(&tree.identity(files[at]));
        ListedGroup {
            digest: group.digest.0,
            id: self.id(at),
            size: group.size(tree),
            reclaimable: group.reclaimable,
            files: files
                .iter()
                .map(|&file| JsonPath::new(tree.path(file)))
                .collect(),
            link_targets: (0..files.len()).filter(is_link_target).collect(),
        }
    }

    fn write_in_pieces(
        &self,
        out: &mut dyn Write,
        encode: impl Fn(usize, &mut Vec<u8>) -> io::Result<()> + Sync,
    ) -> io::Result<()> {
        let count = self.groups.len();
        let starts = (0..count).step_by(GROUPS_PER_PIECE);
        let pieces: Vec<_> = starts
            .map(|start| start..count.min(start + GROUPS_PER_PIECE))
            .collect();
        let encode_piece = |piece: &Range<usize>| {
            let groups = self.groups[piece.clone()].iter();
            let files = groups.flat_map(|group| group.files().iter().copied());
            self.findings.tree.prefetch(files);
            let mut bytes = Vec::with_capacity(64 << 10);
            for at in piece.clone() {
                encode(at, &mut bytes)?;
            }
            Ok(bytes)
        };
        let mut write = |encoded: io::Result<Vec<Vec<u8>>>| {
            encoded?.iter().try_for_each(|bytes| out.write_all(bytes))
        };
        // Each batch is written while the next is encoded.
        let mut encoded = Ok(Vec::new());
        for batch in pieces.chunks(PIECES_AT_ONCE) {
            let ready = std::mem::replace(&mut encoded, Ok(Vec::new()));
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| encoded = batch.par_iter().map(encode_piece).collect());
                write(ready)
            })?;
        }
        write(encoded)
    }

    fn group_as_text(&self, at: usize, out: &mut Vec<u8>) -> io::Result<()> {
        let tree = &*self.findings.tree;
        let group = self.groups[at];
        let heading = t!(
            "group-heading",
            count = group.replicas(tree).count(),
            size = Size(group.size(tree)),
            space = Size(group.reclaimable)
        );
        writeln!(out, "{}  {heading}", self.id(at))?;
        for replica in group.replicas(tree) {
            for &name in replica.names() {
                write!(out, "  {}", text::path(&tree.path(name)))?;
                if name != replica.first() {
                    write!(out, "  ({})", t!("group-hard-link"))?;
                }
                writeln!(out)?;
            }
        }
        writeln!(out)
    }

    /// Each file with its cells under `COLUMNS`.
    fn rows(&self) -> impl Iterator<Item = (FileId, [String; 5])> {
        let tree = &*self.findings.tree;
        self.groups.iter().enumerate().flat_map(move |(at, group)| {
            group.files().iter().map(move |&file| {
                let entry = tree.file(file);
                let cells = [
                    self.id(at),
                    group.digest.to_string(),
                    entry.size.to_string(),
                    date_and_time(entry.modified().seconds),
                    cell(&tree.path(file)),
                ];
                (file, cells)
            })
        })
    }

    /// The fields that follow the groups.
    fn closing_fields(&self) -> [(&'static str, Value); 5] {
        let findings = self.findings;
        let mut stats = json!(wire::ScanStats::from(&findings.stats));
        stats["collision_bound"] = collision_bound(findings.stats.files, 256).into();
        let root = |&root| JsonPath::new(findings.tree.dir_path(root));
        let roots: Vec<_> = findings.roots.iter().map(root).collect();
        let mut skipped = BTreeMap::new();
        for (&kind, count) in &findings.skipped {
            skipped.insert(skip_name(kind), count);
        }
        [
            ("roots", json!(roots)),
            ("problems", problems_json(&findings.problems)),
            ("skipped", json!(skipped)),
            ("stats", stats),
            ("complete", findings.complete.into()),
        ]
    }

    /// Scripts take these lines for paths, so only a name that could not stand on a line is escaped.
    /// As in fdupes, a file with hard links is listed under one name.
    pub(crate) fn fdupes(&self, out: &mut dyn Write, is_terminal: bool) -> io::Result<()> {
        let tree = &*self.findings.tree;
        for group in &self.groups {
            for replica in group.replicas(tree) {
                let path = tree.path(replica.first());
                let raw = path.as_os_str().as_encoded_bytes();
                if is_terminal || raw.iter().any(u8::is_ascii_control) {
                    out.write_all(text::path(&path).as_bytes())?;
                } else {
                    out.write_all(raw)?;
                }
                writeln!(out)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl Report for GroupReport<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_in_pieces(out, |at, bytes| self.group_as_text(at, bytes))
    }

    /// One group to a line.
    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let algorithm = json!(algorithm_name(self.findings.algorithm));
        write!(
            out,
            "{{\"version\":{VERSION},\"algorithm\":{algorithm},\"groups\":["
        )?;
        self.write_in_pieces(out, |at, bytes| {
            bytes.extend_from_slice(if at == 0 { b"\n" } else { b",\n" });
            json_value(bytes, &self.listed(at))
        })?;
        write!(out, "\n]")?;
        for (key, value) in self.closing_fields() {
            write!(out, ",\n\"{key}\":")?;
            json_value(out, &value)?;
        }
        writeln!(out, "}}")
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        super::csv(out, &COLUMNS, self.rows().map(|(_, cells)| cells))
    }
}

/// Groups as the window has them. Its CSV also says what is ticked, and what is kept in its place.
pub(crate) struct ReviewedGroups<'a> {
    pub groups: GroupReport<'a>,
    pub ticked: &'a FileSet,
    pub kept: &'a FileSet,
}

impl Report for ReviewedGroups<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.groups.text(out)
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        self.groups.json(out)
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let header = [&COLUMNS[..], &["ticked", "kept"]].concat();
        let rows = self.groups.rows().map(|(file, cells)| {
            let choices = [self.ticked, self.kept].map(|files| files.contains(file).to_string());
            cells.into_iter().chain(choices)
        });
        super::csv(out, &header, rows)
    }
}
