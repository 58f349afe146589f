//! Previews of files, made off the window's thread and kept within a memory limit.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use image::RgbaImage;

use super::jobs::Lane;
use super::part::{Context, Job, Part};
use crate::content::notes::Shot;
use crate::content::picture;
use crate::error::Result;
use crate::model::{FileKind, Kind};
use crate::{platform, text};

const DECODING: Lane = Lane::Ordinary("previews");
const CACHE_BYTES: usize = 96 << 20;
const CACHE_ENTRIES: usize = 500;
const TEXT_BYTES: u64 = 2048;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PreviewKey {
    pub path: PathBuf,
    /// The most pixels along a picture's longer side.
    pub edge: u16,
}

#[derive(Debug)]
pub(crate) enum Preview {
    Picture {
        pixels: RgbaImage,
        size: [u32; 2],
        shot: Shot,
    },
    /// A photo in a format that is not decoded.
    Undecoded(Shot),
    Text(String),
    /// Neither a picture nor text.
    Nothing,
    Failed(String),
}

impl Preview {
    fn of(key: &PreviewKey, job: &Job<Previews>) -> io::Result<Self> {
        let stat = platform::Place::at(&key.path)?.stat()?;
        if stat.kind != Kind::File || stat.placeholder {
            return Ok(Self::Nothing);
        }
        let file = platform::open_file(&key.path)?;
        let name = key.path.as_os_str().as_encoded_bytes();
        if picture::is_decodable(name) {
            let want = picture::Want::Glance(key.edge.into());
            let picture = picture::decode(&file, want, &job.home, &job.control)?;
            return Ok(Self::Picture {
                pixels: picture.shown(key.edge.into()),
                size: picture.size(),
                shot: Shot::of(&file),
            });
        }
        if FileKind::of(name) == FileKind::Photo {
            return Ok(Self::Undecoded(Shot::of(&file)));
        }
        let mut bytes = Vec::new();
        encoding_rs_io::DecodeReaderBytes::new(file.take(TEXT_BYTES)).read_to_end(&mut bytes)?;
        let start = String::from_utf8_lossy(&bytes);
        let is_odd =
            |c: &char| *c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
        if start.is_empty() || start.chars().filter(is_odd).count() * 20 > start.chars().count() {
            return Ok(Self::Nothing);
        }
        Ok(Self::Text(
            start.chars().filter(|c| !is_odd(c) && *c != '\r').collect(),
        ))
    }

    pub(crate) fn shot(&self) -> Option<&Shot> {
        match self {
            Self::Picture { shot, .. } | Self::Undecoded(shot) => Some(shot),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        if let Self::Picture { pixels, .. } = self {
            pixels.len()
        } else {
            TEXT_BYTES as usize
        }
    }
}

#[derive(Clone, Debug)]
pub enum PreviewCommand {
    /// All that are in view.
    Want(Vec<PreviewKey>),
}

#[derive(Clone, Default)]
pub struct Previews(Arc<HashMap<PreviewKey, Arc<Preview>>>);

impl Previews {
    pub(crate) fn get(&self, key: &PreviewKey) -> Option<&Arc<Preview>> {
        self.0.get(key)
    }
}

impl Part for Previews {
    type Command = PreviewCommand;

    fn handle(&mut self, command: PreviewCommand, cx: &mut Context<Self>) -> Result<()> {
        let PreviewCommand::Want(mut wanted) = command;
        let bytes: usize = self.0.values().map(|preview| preview.bytes()).sum();
        if bytes > CACHE_BYTES || self.0.len() > CACHE_ENTRIES {
            Arc::make_mut(&mut self.0).retain(|key, _| wanted.contains(key));
        }
        wanted.retain(|key| !self.0.contains_key(key));
        cx.start(DECODING, |job| decode(wanted, job), |_, decoded, _| decoded);
        Ok(())
    }
}

fn decode(keys: Vec<PreviewKey>, job: &Job<Previews>) -> Result<()> {
    // A replaced job may still be decoding, and two large pictures at once would double the limit.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    for key in keys {
        job.control.check()?;
        let preview =
            Preview::of(&key, job).unwrap_or_else(|error| Preview::Failed(text::cause(&error)));
        // A decoder that was stopped says nothing about its file.
        job.control.check()?;
        job.post(|previews, _| {
            Arc::make_mut(&mut previews.0).insert(key, Arc::new(preview));
            Ok(())
        });
    }
    Ok(())
}
