//! The samples of a file, decoded as they are asked for, with only the latest kept.

use std::io;
use std::path::{Path, PathBuf};

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;

use super::container::Container;
use super::header::Header;
use super::spectrum::Sample;
use super::{MOST_SECONDS, contained, foreign, too_large, unplayable};
use crate::content::ffmpeg::Ffmpeg;
use crate::model::Control;

/// One run of ffmpeg gives no more, which are 128 MB.
const MOST_IN_A_PIECE: u64 = 16 << 20;
/// A header may be off by so much, for padding that one reader counts and another does not.
const SECONDS_OF_PADDING: f64 = 0.5;
/// FLAC and MP3 count their frames, so the loss of a few shows.
const SECONDS_OF_MISCOUNT: f64 = 0.08;

enum Decoding {
    BuiltIn(Box<Container>, Box<dyn AudioDecoder>),
    Through(Ffmpeg),
}

pub(crate) struct Samples {
    path: PathBuf,
    header: Header,
    decoding: Decoding,
    kept: Vec<Sample>,
    /// The place of the first that is kept.
    start: usize,
    most_kept: usize,
    /// How much ffmpeg is asked for at once.
    piece_seconds: u64,
    has_ended: bool,
    bad_packets: usize,
    planes: Vec<Vec<f32>>,
    padded: Vec<Sample>,
}

impl Samples {
    /// `None` if it takes an ffmpeg and there is none. `seconds` is how much will probably be read.
    pub(crate) fn open(
        path: &Path,
        header: &Header,
        ffmpeg: Option<&Ffmpeg>,
        seconds: f64,
    ) -> io::Result<Option<Self>> {
        let decoding = match ffmpeg {
            _ if !header.has_usual_rate() => return Ok(None),
            _ if header.is_built_in => contained(|| {
                let container = Container::reopen(path)?;
                let decoder = container.decoder()?;
                Ok(Decoding::BuiltIn(Box::new(container), decoder))
            })?,
            Some(ffmpeg) => Decoding::Through(ffmpeg.clone()),
            None => return Ok(None),
        };
        Ok(Some(Self {
            path: path.to_owned(),
            header: header.clone(),
            decoding,
            kept: Vec::new(),
            start: 0,
            most_kept: 1 << 16,
            piece_seconds: (seconds as u64 + 2).min(MOST_IN_A_PIECE / u64::from(header.rate)),
            has_ended: false,
            bad_packets: 0,
            planes: Vec::new(),
            padded: Vec::new(),
        }))
    }

    /// So many can be asked for again without decoding them again.
    pub(crate) fn keep(&mut self, count: usize) {
        self.most_kept = count;
    }

    pub(crate) fn rate(&self) -> usize {
        self.header.rate as usize
    }

    fn end(&self) -> usize {
        self.start + self.kept.len()
    }

    pub(crate) fn ends_before(&self, place: i64) -> bool {
        self.has_ended && self.end() as i64 <= place
    }

    /// As far as it has been read: it has packets that cannot be decoded, or ends before it should.
    pub(crate) fn is_damaged(&self) -> bool {
        let seconds = self.end() as f64 / self.rate() as f64;
        let is_counted = matches!(self.header.codec.as_str(), "FLAC" | "MP3");
        let leeway = if is_counted {
            SECONDS_OF_MISCOUNT
        } else {
            SECONDS_OF_PADDING
        };
        let is_cut_short = self.has_ended && seconds < self.header.seconds - leeway;
        // Tags at the end of an MP3 file, and a cut at its start, can look like one bad packet each.
        let excused = if self.header.is_lossless { 0 } else { 2 };
        is_cut_short || self.bad_packets > excused
    }

    /// Before its start and after its end there is silence.
    pub(crate) fn at(
        &mut self,
        from: i64,
        count: usize,
        control: &Control,
    ) -> io::Result<&[Sample]> {
        let first = from.max(0) as usize;
        let end = (from + count as i64).max(0) as usize;
        if first < self.start {
            self.rewind()?;
        }
        while self.end() < end && !self.has_ended {
            let passed = (first - self.start).min(self.kept.len());
            if self.kept.len() > self.most_kept && passed > self.kept.len() / 2 {
                self.kept.drain(..passed);
                self.start += passed;
            }
            contained(|| self.decode_more(control))?;
        }
        let [first, last] = [first, end].map(|it| (it - self.start).min(self.kept.len()));
        if last - first == count {
            return Ok(&self.kept[first..last]);
        }
        self.padded.clear();
        self.padded
            .resize(((-from).max(0) as usize).min(count), [0.0; 2]);
        self.padded.extend(&self.kept[first..last]);
        self.padded.resize(count, [0.0; 2]);
        Ok(&self.padded)
    }

    fn rewind(&mut self) -> io::Result<()> {
        let ffmpeg = match &self.decoding {
            Decoding::Through(ffmpeg) => Some(ffmpeg),
            Decoding::BuiltIn(..) => None,
        };
        let afresh = Self::open(&self.path, &self.header, ffmpeg, self.header.seconds)?;
        let most_kept = self.most_kept;
        *self = afresh.ok_or_else(crate::content::changed)?;
        self.keep(most_kept);
        Ok(())
    }

    fn decode_more(&mut self, control: &Control) -> io::Result<()> {
        let (rate, before) = (self.rate(), self.kept.len());
        let second = (self.end() / rate) as u64;
        if second as f64 > MOST_SECONDS {
            return Err(too_large());
        }
        match &mut self.decoding {
            Decoding::Through(ffmpeg) => {
                let seconds = second..second + self.piece_seconds;
                let (path, header) = (&self.path, &self.header);
                foreign::decode(ffmpeg, path, header, seconds, &mut self.kept, control)?;
                self.has_ended = self.kept.len() - before < self.piece_seconds as usize * rate;
            }
            Decoding::BuiltIn(container, decoder) => {
                let Some(packet) = container.next_packet(control)? else {
                    self.has_ended = true;
                    if container.goes_on {
                        return Err(unplayable(Error::ResetRequired));
                    }
                    return Ok(());
                };
                if let Ok(decoded) = decoder.decode(&packet) {
                    decoded.copy_to_vecs_planar(&mut self.planes);
                    if let [left, right, ..] | [left @ right] = &self.planes[..] {
                        self.kept
                            .extend(left.iter().zip(right).map(|(&l, &r)| [l, r]));
                    }
                } else {
                    self.bad_packets += 1;
                    let lost = (packet.dur.get() as usize).min(rate);
                    self.kept.resize(before + lost, [0.0; 2]);
                }
            }
        }
        // A lossy decoder overshoots where a player, or a WAV file made from it, clips.
        let limit = if self.header.is_lossless { 1e4 } else { 1.0 };
        for value in self.kept[before..].as_flattened_mut() {
            *value = if value.is_nan() {
                0.0
            } else {
                value.clamp(-limit, limit)
            };
        }
        Ok(())
    }
}
