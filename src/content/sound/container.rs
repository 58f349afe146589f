//! The built-in containers: their headers, tags and packets.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use symphonia::core::codecs::audio::well_known as codecs;
use symphonia::core::codecs::audio::{AudioCodecId, AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use xxhash_rust::xxh3::Xxh3;

use super::header::Header;
use super::tags::Tags;
use super::{MOST_GIGABYTES, MOST_SECONDS, chunks, contained, too_large, unplayable};
use crate::model::{Control, Detail};
use crate::platform;

const FIRST_PACKET_BYTES: usize = 96 << 10;

pub(super) struct Container {
    reader: Box<dyn FormatReader>,
    track: Track,
    parameters: AudioCodecParameters,
    /// Something in it could not be read.
    is_broken: bool,
    /// Another stream follows this one in the file, and is not read.
    pub goes_on: bool,
}

impl Container {
    /// `None` for a format that is not built in.
    pub(super) fn open(mut file: File) -> io::Result<Option<Self>> {
        if file.metadata()?.len() > MOST_GIGABYTES * 1_000_000_000 {
            return Err(too_large());
        }
        file.rewind()?;
        if chunks::is_foreign(&file) {
            return Ok(None);
        }
        let source = MediaSourceStream::new(Box::new(file), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = match probe.probe(&Hint::new(), source, Default::default(), Default::default())
        {
            Ok(reader) => reader,
            Err(Error::Unsupported(_)) => return Ok(None),
            Err(error) => return Err(unplayable(error)),
        };
        let Some(track) = reader.default_track(TrackType::Audio).cloned() else {
            return Ok(None);
        };
        let parameters = track.codec_params.as_ref().and_then(|it| it.audio());
        Ok(parameters.cloned().map(|parameters| Self {
            reader,
            track,
            parameters,
            is_broken: false,
            goes_on: false,
        }))
    }

    pub(super) fn reopen(path: &Path) -> io::Result<Self> {
        Self::open(platform::open_file(path)?)?.ok_or_else(crate::content::changed)
    }

    pub(super) fn decoder(&self) -> io::Result<Box<dyn AudioDecoder>> {
        let codecs = symphonia::default::get_codecs();
        let decoder = codecs.make_audio_decoder(&self.parameters, &Default::default());
        decoder.map_err(unplayable)
    }

    pub(super) fn next_packet(&mut self, control: &Control) -> io::Result<Option<Packet>> {
        loop {
            control.check()?;
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track.id => {}
                Ok(packet) => return Ok(packet),
                Err(Error::IoError(error)) if error.kind() != io::ErrorKind::UnexpectedEof => {
                    return Err(error);
                }
                Err(error) => {
                    self.is_broken = true;
                    self.goes_on = matches!(error, Error::ResetRequired);
                    return Ok(None);
                }
            }
        }
    }

    fn seconds_in(&self, ticks: u64) -> f64 {
        let rate = self.parameters.sample_rate.unwrap_or(1).max(1);
        let tick = self.track.time_base.map_or(1.0 / f64::from(rate), |base| {
            f64::from(base.numer.get()) / f64::from(base.denom.get())
        });
        ticks as f64 * tick
    }

    /// Without a header that counts them, the frames of these formats are only estimated.
    fn stated_seconds(&self) -> Option<f64> {
        let is_bare = ["mp1", "mp2", "mp3", "aac"].contains(&self.reader.format_info().short_name);
        if is_bare && self.track.delay.is_none() {
            return None;
        }
        let ticks = self.track.duration.map(|it| it.get());
        if let Some(ticks) = ticks.or(self.track.num_frames).filter(|&it| it > 0) {
            return Some(self.seconds_in(ticks));
        }
        let all = self.reader.media_info();
        let time = all.time_base?.calc_duration(all.duration?)?;
        Some(time.as_secs_f64()).filter(|&it| it > 0.0)
    }

    /// Packet borders do not count, as containers cut plain samples where they like.
    fn digest(&mut self, most_bytes: usize, control: &Control) -> io::Result<(u128, u64)> {
        let parameters = &self.parameters;
        let channels = parameters.channels.as_ref().map(|it| it.count());
        let form = (parameters.codec, parameters.sample_rate, channels);
        let mut hasher = Xxh3::new();
        hasher.update(format!("{form:?}").as_bytes());
        if parameters.codec == codecs::CODEC_ID_OPUS {
            // A gain that every player applies.
            let head = parameters.extra_data.as_deref().unwrap_or_default();
            hasher.update(head.get(16..18).unwrap_or(&[0, 0]));
        }
        let mut room = most_bytes;
        let mut ticks = 0_u64;
        let mut start = None;
        while room > 0
            && let Some(packet) = self.next_packet(control)?
        {
            let taken = packet.data.len().min(room);
            hasher.update(&packet.data[..taken]);
            room -= taken;
            let passed = packet
                .pts
                .get()
                .abs_diff(*start.get_or_insert(packet.pts.get()));
            ticks = passed.saturating_add(packet.dur.get());
            if self.seconds_in(ticks) > MOST_SECONDS {
                return Err(too_large());
            }
        }
        Ok((hasher.digest128(), ticks))
    }

    fn tags(&mut self) -> Tags {
        let mut tags = Tags::default();
        let mut log = self.reader.metadata();
        while let Some(revision) = log.pop() {
            tags.add_revision(&revision);
        }
        if let Some(revision) = log.current() {
            tags.add_revision(revision);
        }
        if let Some(chapters) = self.reader.chapters().filter(|it| !it.items.is_empty()) {
            tags.add_opaque(Detail::Chapters, format!("{chapters:?}").as_bytes());
        }
        tags
    }

    /// Its other tracks and attachments, which nothing here compares.
    fn unread_parts(&self) -> Vec<Detail> {
        let others = self.reader.tracks().iter();
        let others = others.filter(|it| it.id != self.track.id);
        let kind = |track: &Track| match &track.codec_params {
            Some(parameters) if parameters.is_audio() => Detail::Sound,
            Some(parameters) if parameters.is_video() => Detail::MorePictures,
            _ => Detail::Chapters,
        };
        let attachments = self.reader.attachments().iter().map(|_| Detail::Cover);
        others.map(kind).chain(attachments).collect()
    }
}

/// `None` for a format that is not built in.
pub(crate) fn describe(file: &File, control: &Control) -> io::Result<Option<Header>> {
    contained(|| {
        let Some(mut container) = Container::open(file.try_clone()?)? else {
            return Ok(None);
        };
        let parameters = container.parameters.clone();
        let (Some(rate), Some((codec, is_lossless))) =
            (parameters.sample_rate, name_of(parameters.codec))
        else {
            return Ok(None);
        };
        // HE-AAC may pass for plain AAC of half its rate, and would be decoded without its treble.
        let may_be_doubled = parameters.codec == codecs::CODEC_ID_AAC && rate <= 24_000;
        let mut tags = container.tags();
        tags.unread.extend(container.unread_parts());
        let (first_packets, _) = container.digest(FIRST_PACKET_BYTES, control)?;
        let seconds = match container.stated_seconds() {
            Some(seconds) => seconds,
            None => counted_seconds(file, control)?,
        };
        chunks::add_skipped(file, &mut tags);
        let bytes = file.metadata()?.len().saturating_sub(tags.picture_bytes);
        let channels = parameters.channels.as_ref().map_or(2, |it| it.count());
        let header = Header {
            codec: codec.to_owned(),
            is_lossless,
            is_built_in: !may_be_doubled && container.decoder().is_ok(),
            seconds,
            rate: if may_be_doubled { 2 * rate } else { rate },
            channels: channels.min(255) as u8,
            bits: parameters.bits_per_sample.unwrap_or(16).min(32) as u8,
            bit_rate: 0,
            first_packets: Some(first_packets as u64),
            tags,
        };
        header.measured(bytes).map(Some)
    })
}

fn counted_seconds(file: &File, control: &Control) -> io::Result<f64> {
    let mut container = Container::open(file.try_clone()?)?.ok_or_else(crate::content::changed)?;
    let (_, ticks) = container.digest(usize::MAX, control)?;
    Ok(container.seconds_in(ticks))
}

/// Equal for the same packets under any tags and in any container. `None` unless all could be read.
pub(crate) fn stream_digest(path: &Path, control: &Control) -> io::Result<Option<u128>> {
    contained(|| {
        let mut container = Container::reopen(path)?;
        let (digest, ticks) = container.digest(usize::MAX, control)?;
        let stated = container.stated_seconds();
        let is_whole = match stated {
            Some(seconds) => container.seconds_in(ticks) > seconds - 0.5,
            None => !container.is_broken,
        };
        Ok((is_whole && !container.goes_on).then_some(digest))
    })
}

/// With whether it is lossless.
fn name_of(codec: AudioCodecId) -> Option<(&'static str, bool)> {
    Some(match codec {
        codecs::CODEC_ID_MP3 => ("MP3", false),
        codecs::CODEC_ID_MP2 => ("MP2", false),
        codecs::CODEC_ID_AAC => ("AAC", false),
        codecs::CODEC_ID_VORBIS => ("Vorbis", false),
        codecs::CODEC_ID_OPUS => ("Opus", false),
        codecs::CODEC_ID_FLAC => ("FLAC", true),
        codecs::CODEC_ID_ALAC => ("ALAC", true),
        _ if (codecs::CODEC_ID_PCM_S32LE..codecs::CODEC_ID_PCM_ALAW).contains(&codec) => {
            ("PCM", true)
        }
        _ => return None,
    })
}
