//! Previews of files, made off the window's thread and kept within a memory limit.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;

use super::engine::Engine;
use super::jobs::Lane;
use crate::content::picture;
use crate::model::Kind;
use crate::{platform, text};

const CACHE_BYTES: usize = 96 << 20;
const TEXT_BYTES: u64 = 2048;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PreviewKey {
    pub path: PathBuf,
    /// The most pixels along a picture's longer side.
    pub edge: u16,
}

#[derive(Debug)]
pub enum Preview {
    Picture {
        pixels: RgbaImage,
        size: [u32; 2],
    },
    Text(String),
    /// Neither a picture nor text.
    Nothing,
    Failed(String),
}

pub type Previews = Arc<HashMap<PreviewKey, Arc<Preview>>>;

impl Preview {
    fn of(key: &PreviewKey) -> io::Result<Self> {
        let stat = platform::Place::at(&key.path)?.stat()?;
        if stat.kind != Kind::File || stat.placeholder {
            return Ok(Self::Nothing);
        }
        let file = platform::open_file(&key.path)?;
        if picture::is_decodable(key.path.as_os_str().as_encoded_bytes()) {
            let picture = picture::decode(&file, key.edge)?;
            let edge = u32::from(key.edge).min(picture.size[0].max(picture.size[1]));
            return Ok(Self::Picture {
                pixels: picture.pixels.thumbnail(edge, edge).into_rgba8(),
                size: picture.size,
            });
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

    fn bytes(&self) -> usize {
        if let Self::Picture { pixels, .. } = self {
            pixels.len()
        } else {
            TEXT_BYTES as usize
        }
    }
}

impl Engine {
    pub fn load_previews(&mut self, wanted: Vec<PreviewKey>) {
        if self
            .review
            .previews
            .values()
            .map(|preview| preview.bytes())
            .sum::<usize>()
            > CACHE_BYTES
            || self.review.previews.len() > 500
        {
            Arc::make_mut(&mut self.review.previews).retain(|key, _| wanted.contains(key));
        }
        let missing: Vec<_> = wanted
            .into_iter()
            .filter(|key| !self.review.previews.contains_key(key))
            .collect();
        let work = |job: &super::jobs::Job| {
            // A replaced job may still be decoding, and two large pictures at once would double the limit.
            static ONE_AT_A_TIME: std::sync::Mutex<()> = std::sync::Mutex::new(());
            let _turn = ONE_AT_A_TIME.lock();
            for key in missing {
                job.control.check()?;
                let preview =
                    Preview::of(&key).unwrap_or_else(|error| Preview::Failed(text::cause(&error)));
                job.post(|engine| {
                    Arc::make_mut(&mut engine.review.previews).insert(key, Arc::new(preview));
                    Ok(())
                });
            }
            Ok(())
        };
        self.jobs.start(Lane::Previews, work, |_, ()| Ok(()));
    }
}
