//! Writing the list of protected folders.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Report, cell, file_with};
use crate::messages::t;
use crate::plan::{Protection, Whereabouts};
use crate::text;

fn state_code(folder: &Protection) -> &'static str {
    match folder.whereabouts {
        Whereabouts::At(_) => "present",
        Whereabouts::Away => "away",
        Whereabouts::Lost(_) => "lost",
    }
}

fn remark(folder: &Protection) -> Option<String> {
    match &folder.whereabouts {
        Whereabouts::At(place) if *place == folder.named => None,
        Whereabouts::At(_) => Some(t!("protection-renamed", folder = &folder.named)),
        Whereabouts::Away => Some(t!("protection-away")),
        Whereabouts::Lost(_) => Some(t!("protection-lost")),
    }
}

impl Report for [Protection] {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        for folder in self {
            let path = text::path(folder.path());
            match remark(folder) {
                Some(remark) => writeln!(out, "{path}  ({remark})")?,
                None => writeln!(out, "{path}")?,
            }
        }
        Ok(())
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let entry =
            |folder: &Protection| file_with(folder.path(), json!({ "state": state_code(folder) }));
        let folders: Value = self.iter().map(entry).collect();
        super::json(out, json!({ "protected": folders }))
    }

    fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |folder: &Protection| [cell(folder.path()), state_code(folder).to_owned()];
        super::csv(out, &["path", "state"], self.iter().map(row))
    }
}
