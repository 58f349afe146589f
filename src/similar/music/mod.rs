//! Songs as a medium.
//!
//! Headers rule most pairs out, the first seconds find the likely ones, and a close listen to both from
//! end to end decides.

mod alignment;
mod blocks;
mod close_listen;
mod evidence;
mod fingerprint;
mod holdings;
mod lineage;
mod matching;
mod opening;
mod parts;

use std::collections::HashSet;
use std::io;
use std::sync::Mutex;
use std::time::Duration;

use super::medium::{Comparison, Family, Medium, Pass, Recognition, Source, Strictness};
use super::version::{Facts, Holding, Merit, SongFacts};
use crate::content::ffmpeg::Ffmpeg;
use crate::content::sound;
use crate::model::{Control, FileId, FileKind, Stopped};
use crate::plan::Chooser;
use close_listen::Workbench;
use fingerprint::{Fingerprint, MOST_SILENCE_SECONDS, Song};
use opening::Opening;

pub(super) struct Music {
    ffmpeg: Option<Ffmpeg>,
    /// The files whose packets are worth reading to their end.
    wanted_streams: Mutex<HashSet<FileId>>,
}

impl Music {
    pub(super) fn new(ffmpeg: Option<&Ffmpeg>) -> Self {
        Self {
            ffmpeg: ffmpeg.cloned(),
            wanted_streams: Mutex::default(),
        }
    }

    fn can_decode(&self, fingerprint: &Fingerprint) -> bool {
        let header = fingerprint.header.as_ref();
        header.is_some_and(|it| it.has_usual_rate() && (it.is_built_in || self.ffmpeg.is_some()))
    }

    fn lacking_for_versions(&self, songs: &[&Song]) -> Vec<usize> {
        let all: Vec<_> = songs.iter().map(|song| &song.fingerprint).collect();
        let is_unread = |it: &Fingerprint| it.header.is_none() && self.ffmpeg.is_some();
        // Its length is not known yet, so it may be the rival of any.
        let is_any_unread = all.iter().any(|it| is_unread(it));
        let of_length = matching::have_rivals(&all, MOST_SILENCE_SECONDS, |it| {
            it.header.as_ref().map(|_| 0)
        });
        let of_packets = matching::have_rivals(&all, 1.0, |it| it.header.as_ref()?.first_packets);
        let mut wanted = self.wanted_streams.lock().unwrap();
        let mut lacking = Vec::new();
        for (at, it) in all.into_iter().enumerate() {
            let lacks_stream = of_packets[at] && it.stream.is_none();
            let has_rival = of_length[at] || is_any_unread;
            let lacks_opening = has_rival && it.opening.is_none() && self.can_decode(it);
            wanted.extend(lacks_stream.then_some(songs[at].file));
            if lacks_stream || lacks_opening || is_unread(it) {
                lacking.push(at);
            }
        }
        lacking
    }

    fn deepen_for_versions(&self, song: &mut Song, control: &Control) -> io::Result<()> {
        let it = &mut song.fingerprint;
        if let (None, Some(ffmpeg)) = (&it.header, &self.ffmpeg) {
            it.header = Some(sound::describe_through(ffmpeg, &song.path, control)?);
        }
        if self.wanted_streams.lock().unwrap().contains(&song.file) {
            it.stream = Some(sound::stream_digest(&song.path, control)?);
        }
        if it.opening.is_none()
            && let Some(mut samples) =
                it.samples(&song.path, self.ffmpeg.as_ref(), opening::SECONDS + 3.0)?
        {
            samples.keep(8 * samples.rate());
            let opening = Opening::of(&mut samples, control)?;
            if let Some(header) = it.header.as_mut().filter(|it| it.bits > 16)
                && opening::has_16_bits(&mut samples, opening.onset, control)?
            {
                header.bits = 16;
            }
            it.opening = Some(opening);
        }
        Ok(())
    }
}

impl Medium for Music {
    type Fingerprint = Fingerprint;
    type Workbench = Workbench;

    const CACHE_NAME: &str = "song";
    const CACHE_VERSION: u8 = 2;
    /// Each keeps up to 128 MB of samples, and as much again of each file that ffmpeg decodes.
    const MOST_DECODERS: usize = 6;

    fn recognise(name: &[u8]) -> Recognition {
        if FileKind::of(name) == FileKind::Audio {
            Recognition::Readable
        } else {
            Recognition::Other
        }
    }

    fn fingerprint(&self, source: &Source, control: &Control) -> io::Result<Fingerprint> {
        let mut header = sound::describe(source.file, control)?;
        if let (None, Some(ffmpeg)) = (&header, &self.ffmpeg) {
            header = Some(sound::describe_through(ffmpeg, source.path, control)?);
        }
        Ok(Fingerprint {
            header,
            ..Fingerprint::default()
        })
    }

    fn wants_ffmpeg(&self, fingerprint: &Fingerprint) -> bool {
        self.ffmpeg.is_none() && fingerprint.header.as_ref().is_none_or(|it| !it.is_built_in)
    }

    fn lacking(&self, pass: Pass, songs: &[&Song]) -> Vec<usize> {
        if pass == Pass::Versions {
            return self.lacking_for_versions(songs);
        }
        let mut pairs = parts::candidates(songs, &Control::default()).unwrap_or_default();
        pairs.retain(|pair| {
            pair.iter()
                .all(|&at| self.can_decode(&songs[at].fingerprint))
        });
        let mut lacking = pairs.into_flattened();
        lacking.retain(|&at| songs[at].fingerprint.whole.is_none());
        lacking.sort_unstable();
        lacking.dedup();
        lacking
    }

    fn deepen(&self, pass: Pass, song: &mut Song, control: &Control) -> io::Result<()> {
        if pass == Pass::Versions {
            return self.deepen_for_versions(song, control);
        }
        let it = &mut song.fingerprint;
        if let Some(mut samples) = it.samples(&song.path, self.ffmpeg.as_ref(), f64::MAX)? {
            it.whole = Some(opening::trace(&mut samples, 0, f64::MAX, control)?);
            it.is_damaged = samples.is_damaged();
        }
        Ok(())
    }

    fn rank(it: &Fingerprint) -> Vec<(Merit, i64)> {
        let header = it.header.clone().unwrap_or_default();
        // Tags and padding move a bit rate a little, which must not decide between equal streams.
        let grade = (4.0 * f64::from(header.bit_rate.max(1) / 1000).log2()).round() as i64;
        let is_plain = header.codec == "PCM";
        vec![
            (Merit::Undamaged, (it.stream != Some(None)).into()),
            (Merit::Source, header.channels.into()),
            (Merit::Lossless, header.is_lossless.into()),
            (
                Merit::HighestBitRate,
                if header.is_lossless { 0 } else { grade },
            ),
            (Merit::MostMetadata, header.tags.count() as i64),
            (Merit::Place, (!is_plain).into()),
            (Merit::Place, (header.codec == "FLAC").into()),
        ]
    }

    fn neighbours(all: &[&Fingerprint], control: &Control) -> Result<Vec<Vec<usize>>, Stopped> {
        matching::neighbours(all, control)
    }

    fn distance(first: &Fingerprint, second: &Fingerprint) -> Option<f32> {
        matching::distance(first, second)
    }

    fn compare(
        &self,
        pair: [&Song; 2],
        workbench: &mut Workbench,
        control: &Control,
    ) -> io::Result<Comparison> {
        close_listen::compare(pair, self.ffmpeg.as_ref(), workbench, control)
    }

    fn families(songs: &[&Song], _: Strictness, control: &Control) -> Result<Vec<Family>, Stopped> {
        parts::families(songs, control)
    }

    fn holdings(best: &Song, lesser: &[&Song], chooser: &Chooser) -> Vec<Holding> {
        let weigh = |song: &&Song| holdings::weigh(best, song, chooser);
        lesser.iter().map(weigh).collect()
    }

    /// Songs have no shots.
    fn sharpness(_: &Song) -> u64 {
        0
    }

    fn facts(fingerprint: &Fingerprint) -> Facts {
        let header = fingerprint.header.clone().unwrap_or_default();
        Facts::Song(SongFacts {
            length: Duration::from_secs_f64(header.seconds),
            bit_rate: header.bit_rate,
            codec: header.codec,
            sample_rate: header.rate,
            channels: header.channels,
            has_cover: header.tags.has_cover(),
            title: header.tags.title,
            artist: header.tags.artist,
            album: header.tags.album,
            is_damaged: fingerprint.is_damaged,
        })
    }
}
