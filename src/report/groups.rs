//! Writing the groups of a scan, and reading that JSON back.

use std::collections::BTreeMap;
use std::io::{self, Write};

use rayon::prelude::*;

use super::{cell, json_value, problems_json};
use crate::model::{Findings, Group, collision_bound, short_id_lengths};
use crate::store::stored_path::JsonPath;
use crate::store::wire::scan_report::{VERSION, skip_name};
use crate::store::wire::{self, algorithm_name};
use crate::text;

pub use crate::store::wire::scan_report::{ListedGroup, ListedScan, read};

/// Some groups of a scan, in the order to write them.
pub struct Listing<'a> {
    findings: &'a Findings,
    groups: Vec<&'a Group>,
    id_lengths: Vec<u8>,
}

impl<'a> Listing<'a> {
    pub fn new(findings: &'a Findings, groups: impl IntoIterator<Item = &'a Group>) -> Self {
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
        let (tree, group) = (&*self.findings.tree, self.groups[at]);
        let is_link_target = |&at: &usize| {
            tree.link_targets
                .contains(&tree.file(group.files()[at]).identity)
        };
        ListedGroup {
            digest: group.digest.0,
            id: self.id(at),
            size: group.size(tree),
            reclaimable: group.reclaimable,
            files: group
                .files()
                .iter()
                .map(|&file| JsonPath::new(tree.path(file)))
                .collect(),
            link_targets: (0..group.files().len()).filter(is_link_target).collect(),
        }
    }

    /// One group to a line. They are encoded a batch at a time on all cores, since a million paths take as long
    /// to write as to find.
    pub fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        const GROUPS_PER_PIECE: usize = 256;
        let Findings {
            tree,
            algorithm,
            stats,
            ..
        } = self.findings;
        write!(
            out,
            "{{\"version\":{VERSION},\"algorithm\":{},\"groups\":[",
            serde_json::json!(algorithm_name(*algorithm))
        )?;
        let starts: Vec<usize> = (0..self.groups.len()).step_by(GROUPS_PER_PIECE).collect();
        for batch in starts.chunks(16) {
            let encode = |&start: &usize| {
                (start..self.groups.len().min(start + GROUPS_PER_PIECE)).try_fold(
                    Vec::new(),
                    |mut piece, at| {
                        piece.extend_from_slice(if at == 0 { b"\n" } else { b",\n" });
                        json_value(&mut piece, &self.listed(at)).map(|()| piece)
                    },
                )
            };
            batch
                .par_iter()
                .map(encode)
                .collect::<io::Result<Vec<_>>>()?
                .iter()
                .try_for_each(|piece| out.write_all(piece))?;
        }
        write!(out, "\n]")?;
        let mut stats_json = serde_json::json!(wire::ScanStats::from(stats));
        stats_json["collision_bound"] = collision_bound(stats.files, 256).into();
        let roots: Vec<_> = self
            .findings
            .roots
            .iter()
            .map(|&root| JsonPath::new(tree.dir_path(root)))
            .collect();
        let mut skipped = BTreeMap::new();
        for (&kind, count) in &self.findings.skipped {
            skipped.insert(skip_name(kind), count);
        }
        let rest = [
            ("roots", serde_json::json!(roots)),
            (
                "problems",
                serde_json::json!(problems_json(&self.findings.problems)),
            ),
            ("skipped", serde_json::json!(skipped)),
            ("stats", stats_json),
            ("complete", self.findings.complete.into()),
        ];
        for (key, value) in rest {
            write!(out, ",\n\"{key}\":")?;
            json_value(out, &value)?;
        }
        writeln!(out, "}}")
    }

    pub fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let tree = &*self.findings.tree;
        let rows = self.groups.iter().enumerate().flat_map(|(at, group)| {
            group.files().iter().map(move |&file| {
                let entry = tree.file(file);
                [
                    self.id(at),
                    group.digest.to_string(),
                    entry.size.to_string(),
                    text::date(entry.modified().seconds),
                    cell(&tree.path(file)),
                ]
            })
        });
        super::csv(out, &["group", "digest", "size", "modified", "path"], rows)
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let tree = &*self.findings.tree;
        for (at, group) in self.groups.iter().enumerate() {
            let (copies, size) = (
                text::count(group.replicas(tree).count(), "copy"),
                text::size(group.size(tree)),
            );
            writeln!(
                out,
                "{}  {copies} of {size}, {} to get back",
                self.id(at),
                text::size(group.reclaimable)
            )?;
            for replica in group.replicas(tree) {
                for &name in replica.names() {
                    let remark = if name == replica.first() {
                        ""
                    } else {
                        "  (hard link to the one above)"
                    };
                    writeln!(out, "  {}{remark}", text::path(&tree.path(name)))?;
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// Scripts take these lines for paths, so only a name that could not stand on a line is escaped.
    /// As in fdupes, a file with hard links is listed under one name.
    pub fn fdupes(&self, out: &mut dyn Write, is_terminal: bool) -> io::Result<()> {
        let tree = &*self.findings.tree;
        for group in &self.groups {
            for replica in group.replicas(tree) {
                let path = tree.path(replica.first());
                let raw = path.as_os_str().as_encoded_bytes();
                let shown = (is_terminal || raw.iter().any(u8::is_ascii_control))
                    .then(|| text::path(&path));
                out.write_all(shown.as_deref().map_or(raw, str::as_bytes))?;
                writeln!(out)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
