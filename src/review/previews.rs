//! Previews of files, made off the window's thread and kept within a memory limit.

use std::collections::{HashMap, HashSet};
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use image::{DynamicImage, RgbaImage};

use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use crate::content::ffmpeg::Ffmpeg;
use crate::content::notes::Shot;
use crate::content::video::frames;
use crate::content::{cover, picture};
use crate::error::Result;
use crate::model::{FileKind, Kind};
use crate::{messages, platform, workflow};

const DECODING: Lane = Lane::Ordinary("previews");
const CACHE_BYTES: usize = 96 << 20;
const CACHE_ENTRIES: usize = 500;
const TEXT_BYTES: u64 = 2048;
/// In the strip of a video.
pub(crate) const FRAMES: usize = 5;
const ALBUM_COVERS: [&str; 4] = ["cover.jpg", "Cover.jpg", "folder.jpg", "Folder.jpg"];
const LARGEST_FRAME: u16 = 1280;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PreviewKey {
    pub path: PathBuf,
    /// The most pixels along a picture's longer side.
    pub edge: u16,
    /// Its place in the strip of a video. The whole strip is made at once.
    pub frame: Option<usize>,
}

#[derive(Debug)]
pub(crate) enum Preview {
    Picture {
        pixels: RgbaImage,
        size: [u32; 2],
        shot: Shot,
    },
    /// A frame of a video, or the cover of a song.
    Still(RgbaImage),
    /// A photo in a format that is not decoded.
    Undecoded(Shot),
    Text(String),
    /// Neither a picture nor text.
    Nothing,
    /// Why, and what can still be read of a photo.
    Failed(String, Option<Shot>),
}

impl PreviewKey {
    fn kind(&self) -> FileKind {
        FileKind::of(self.path.as_os_str().as_encoded_bytes())
    }

    /// Reading a placeholder would download it.
    fn is_plain_file(&self) -> io::Result<bool> {
        let stat = platform::Place::at(&self.path)?.stat()?;
        Ok(stat.kind == Kind::File && !stat.placeholder)
    }

    /// The picture in a song's folder that players show for it.
    fn album_cover(&self, job: &Job<Previews>) -> Option<RgbaImage> {
        ALBUM_COVERS.iter().find_map(|name| {
            let key = Self {
                path: self.path.with_file_name(name),
                ..self.clone()
            };
            Preview::of(&key, None, job).ok()?.pixels().cloned()
        })
    }

    /// None without ffmpeg, or for a video that it cannot decode: that is shown by its icon.
    fn frames(&self, count: usize, ffmpeg: Option<&Ffmpeg>, job: &Job<Previews>) -> Vec<Preview> {
        let Some(ffmpeg) = ffmpeg.filter(|_| self.is_plain_file().unwrap_or(false)) else {
            return Vec::new();
        };
        let edge = self.edge.min(LARGEST_FRAME).into();
        let frames = frames::strip(ffmpeg, &self.path, count, edge, &job.control);
        let frames = frames.unwrap_or_default().into_iter();
        frames
            .map(|frame| Preview::Still(DynamicImage::from(frame).into_rgba8()))
            .collect()
    }
}

impl Preview {
    fn of(key: &PreviewKey, ffmpeg: Option<&Ffmpeg>, job: &Job<Previews>) -> io::Result<Self> {
        if !key.is_plain_file()? {
            return Ok(Self::Nothing);
        }
        // Source code may have a video's ending, and is then shown as text.
        if key.kind() == FileKind::Video
            && let Some(frame) = key.frames(1, ffmpeg, job).pop()
        {
            return Ok(frame);
        }
        let file = platform::open_file(&key.path)?;
        let name = key.path.as_os_str().as_encoded_bytes();
        if picture::is_decodable(name) {
            let want = picture::Want::Glance(key.edge.into());
            let picture = match picture::decode(&file, want, &job.home, &job.control) {
                Ok(picture) => picture,
                Err(error) => {
                    return Ok(Self::Failed(messages::cause(&error), Some(Shot::of(&file))));
                }
            };
            return Ok(Self::Picture {
                pixels: picture.shown(key.edge.into()),
                size: picture.size(),
                shot: Shot::of(&file),
            });
        }
        if key.kind() == FileKind::Audio {
            let cover = cover::read(file, key.edge.into()).or_else(|| key.album_cover(job));
            return Ok(cover.map_or(Self::Nothing, Self::Still));
        }
        if key.kind() == FileKind::Photo {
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
            Self::Failed(_, shot) => shot.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn pixels(&self) -> Option<&RgbaImage> {
        match self {
            Self::Picture { pixels, .. } | Self::Still(pixels) => Some(pixels),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        self.pixels()
            .map_or(TEXT_BYTES as usize, |pixels| pixels.len())
    }
}

#[derive(Clone, Debug)]
pub enum PreviewCommand {
    /// All that are in view.
    Want(Vec<PreviewKey>),
}

#[derive(Clone, Default)]
pub struct Previews {
    made: Arc<HashMap<PreviewKey, Arc<Preview>>>,
    in_view: Arc<[PreviewKey]>,
}

impl Previews {
    pub(crate) fn get(&self, key: &PreviewKey) -> Option<&Arc<Preview>> {
        self.made.get(key)
    }

    fn make_missing(&self, cx: &mut Context<Self>) {
        let mut missing = self.in_view.to_vec();
        missing.retain(|key| !self.made.contains_key(key));
        // Videos take longest, and the small ones stand in for the large.
        missing.sort_by_key(|key| (key.kind() == FileKind::Video).then_some(key.edge));
        let named = workflow::saved_ffmpeg(&cx.common.settings);
        let work =
            move |job: &Job<_>| decode(missing, Ffmpeg::find(named.as_deref()).as_ref(), job);
        cx.start(DECODING, work, |_, decoded, _| decoded);
    }
}

impl Part for Previews {
    type Command = PreviewCommand;

    fn handle(&mut self, command: PreviewCommand, cx: &mut Context<Self>) -> Result<()> {
        let PreviewCommand::Want(wanted) = command;
        let bytes: usize = self.made.values().map(|preview| preview.bytes()).sum();
        if bytes > CACHE_BYTES || self.made.len() > CACHE_ENTRIES {
            Arc::make_mut(&mut self.made).retain(|key, _| wanted.contains(key));
        }
        self.in_view = wanted.into();
        self.make_missing(cx);
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if matches!(news, News::FfmpegRuns) {
            Arc::make_mut(&mut self.made)
                .retain(|key, preview| key.kind() != FileKind::Video || preview.pixels().is_some());
            self.make_missing(cx);
        }
        Ok(())
    }
}

fn decode(keys: Vec<PreviewKey>, ffmpeg: Option<&Ffmpeg>, job: &Job<Previews>) -> Result<()> {
    // A replaced job may still be decoding, and two large pictures at once would double the limit.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let mut done = HashSet::new();
    for key in keys {
        job.control.check()?;
        if done.contains(&key) {
            continue;
        }
        let mut made = Vec::new();
        if key.frame.is_some() {
            let mut frames = key.frames(FRAMES, ffmpeg, job).into_iter();
            for at in 0..FRAMES {
                let key = PreviewKey {
                    frame: Some(at),
                    ..key.clone()
                };
                made.push((key, Arc::new(frames.next().unwrap_or(Preview::Nothing))));
            }
        } else {
            let preview = Preview::of(&key, ffmpeg, job)
                .unwrap_or_else(|error| Preview::Failed(messages::cause(&error), None));
            made.push((key, Arc::new(preview)));
        }
        // A decoder that was stopped says nothing about its file.
        job.control.check()?;
        done.extend(made.iter().map(|(key, _)| key.clone()));
        job.post(|previews, _| {
            Arc::make_mut(&mut previews.made).extend(made);
            Ok(())
        });
    }
    Ok(())
}
