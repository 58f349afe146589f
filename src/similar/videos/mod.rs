//! Videos as a medium.

mod agreement;
mod close_look;
mod end_to_end;
mod fingerprint;
mod grain;
mod grid;
mod holdings;
mod interruption;
mod lineage;
mod relatives;
mod schedule;
mod shelf;
mod soundtrack;
mod trace;
mod twins;

use std::cmp::Reverse;
use std::io;
use std::sync::Mutex;
use std::time::Duration;

use foldhash::HashMap;

use super::medium::{
    Comparison, Family, Item, Medium, Pass, Recognition, Source, Strictness, WholeComparison,
};
use super::version::{Facts, Holding, Merit, VideoFacts};
use crate::content::ffmpeg::Ffmpeg;
use crate::content::video::frames::Player;
use crate::content::video::header::Picture;
use crate::content::video::{packets, probe};
use crate::model::{Control, FileId, FileKind, Stopped};
use crate::plan::Chooser;
use crate::platform;
use close_look::{CloseLook, Workbench};
use fingerprint::{Fingerprint, Video};
use shelf::Shelf;
use trace::Trace;
use twins::Company;

pub(super) struct Videos {
    ffmpeg: Option<Ffmpeg>,
    shelf: Shelf,
    /// From `lacking` to `deepen`.
    company: Mutex<HashMap<FileId, Company>>,
}

impl Videos {
    pub(super) fn new(ffmpeg: Option<&Ffmpeg>) -> Self {
        Self {
            ffmpeg: ffmpeg.cloned(),
            shelf: Shelf::default(),
            company: Mutex::default(),
        }
    }

    fn describe(&self, source: &Source, control: &Control) -> io::Result<Fingerprint> {
        let Source { file, path, .. } = *source;
        let Some(header) = probe::header(file, path, self.ffmpeg.as_ref(), control)? else {
            return Ok(Fingerprint::default());
        };
        let bits = 8000 * u128::from(file.metadata()?.len());
        let bit_rate = bits.checked_div(header.length.into()).unwrap_or(0);
        Ok(Fingerprint {
            opening: packets::opening(file, &header, control)?,
            bit_rate: bit_rate.try_into().unwrap_or(u32::MAX),
            is_described: true,
            header,
            ..Fingerprint::default()
        })
    }

    fn lacking_for_versions(&self, videos: &[&Video]) -> Vec<usize> {
        let all: Vec<_> = videos.iter().map(|it| &it.fingerprint).collect();
        // One that was first met without ffmpeg may turn out to have any length.
        let has_unknown = all.iter().any(|it| !it.is_described);
        let mut wanted = self.company.lock().unwrap();
        let mut lacking = Vec::new();
        for (at, mut company) in twins::company(&all).into_iter().enumerate() {
            let video = all[at];
            company.same_opening &= video.streams.is_none() && !video.header.is_cut_short;
            company.other_opening = (company.other_opening || has_unknown)
                && self.ffmpeg.is_some()
                && video.glances.is_none()
                && (video.picture().is_some() || !video.is_described);
            if company.same_opening || company.other_opening {
                wanted.insert(videos[at].file, company);
                lacking.push(at);
            }
        }
        lacking
    }

    /// An excerpt or an edit has the shape of its source.
    fn lacking_for_families(&self, videos: &[&Video]) -> Vec<usize> {
        let is_traceable = |it: &Video| schedule::trace(&it.fingerprint.header, it.size).is_some();
        let shape = |at: usize| Some(videos[at].fingerprint.picture()?.shape);
        let shapes = (0..videos.len()).filter(|&at| is_traceable(videos[at]));
        let mut shapes: Vec<_> = shapes.filter_map(|at| Some((shape(at)?, at))).collect();
        shapes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let alike = shapes
            .chunk_by(|a, b| b.0 < 1.03 * a.0)
            .filter(|it| it.len() > 1);
        let is_lacking = |video: &Fingerprint| video.trace.is_none() && !video.has_failed;
        let places = alike.flatten().map(|it| it.1);
        places
            .filter(|&at| self.ffmpeg.is_some() && is_lacking(&videos[at].fingerprint))
            .collect()
    }

    fn deepen_for_versions(&self, video: &mut Video, control: &Control) -> io::Result<()> {
        let company = self.company.lock().unwrap().remove(&video.file);
        let company = company.unwrap_or_default();
        let (path, file) = (&video.path, &platform::open_file(&video.path)?);
        if !video.fingerprint.is_described {
            let id = video.file;
            video.fingerprint = self.describe(&Source { id, path, file }, control)?;
        }
        if company.same_opening {
            let streams = packets::streams(file, &video.fingerprint.header, control)?;
            video.fingerprint.streams = Some(streams);
        }
        let Some(player) = self
            .player(video, control)
            .filter(|_| company.other_opening)
        else {
            return Ok(());
        };
        let viewing = if schedule::is_light(player.header) {
            let view = || player.view(schedule::whole(player.header));
            let viewing = self.shelf.get_or_keep(video, view)?;
            video.fingerprint.trace = Some(Trace::of(&viewing));
            viewing
        } else {
            player.view(schedule::glances(player.header))?.into()
        };
        video.fingerprint.add_glances(&viewing);
        video.fingerprint.has_bad_frames |= viewing.is_damaged;
        Ok(())
    }

    fn deepen_for_families(&self, video: &mut Video, control: &Control) -> io::Result<()> {
        let request = schedule::trace(&video.fingerprint.header, video.size);
        if let (Some(player), Some(request)) = (self.player(video, control), request) {
            let viewing = player.view(request)?;
            video.fingerprint.trace = Some(Trace::of(&viewing));
            video.fingerprint.has_bad_frames |= viewing.is_damaged;
        }
        Ok(())
    }

    fn player<'a>(&'a self, video: &'a Video, control: &'a Control) -> Option<Player<'a>> {
        video.fingerprint.picture()?;
        Some(video.player(self.ffmpeg.as_ref()?, control))
    }
}

impl Medium for Videos {
    type Fingerprint = Fingerprint;
    type Workbench = Workbench;

    const CACHE_NAME: &str = "video";
    const CACHE_VERSION: u8 = 3;
    /// Each runs an ffmpeg with several threads, and may hold the stills of two 4K videos.
    const MOST_DECODERS: usize = 4;
    const DECODERS_PER_CORE: usize = 2;

    fn recognise(name: &[u8]) -> Recognition {
        match FileKind::of(name) {
            FileKind::Video => Recognition::Readable,
            _ => Recognition::Other,
        }
    }

    fn fingerprint(&self, source: &Source, control: &Control) -> io::Result<Fingerprint> {
        self.describe(source, control)
    }

    fn lacking(&self, pass: Pass, videos: &[&Video]) -> Vec<usize> {
        match pass {
            Pass::Versions => self.lacking_for_versions(videos),
            Pass::Families => self.lacking_for_families(videos),
        }
    }

    fn deepen(&self, pass: Pass, video: &mut Video, control: &Control) -> io::Result<()> {
        let result = match pass {
            Pass::Versions => self.deepen_for_versions(video, control),
            Pass::Families => self.deepen_for_families(video, control),
        };
        video.fingerprint.has_failed = result.is_err();
        result
    }

    fn wants_ffmpeg(&self, it: &Fingerprint) -> bool {
        let is_unseen = it.picture().is_some() && it.glances.is_none() && it.trace.is_none();
        self.ffmpeg.is_none() && (is_unseen || !it.is_described)
    }

    fn rank(it: &Fingerprint) -> Vec<(Merit, i64)> {
        let (header, blank) = (&it.header, Picture::default());
        let picture = it.picture().unwrap_or(&blank);
        let holdings = header.tracks.len() + header.tags.count() + usize::from(header.chapters);
        vec![
            (Merit::Undamaged, (!it.is_damaged()).into()),
            (Merit::FromCamera, header.tags.camera_marks().into()),
            (Merit::Source, (header.channels().count() > 0).into()),
            (Merit::Source, picture.is_hdr.into()),
            (Merit::Source, (picture.frame_rate / 3.0).round() as i64),
            (Merit::HighestResolution, picture.pixels() as i64),
            (Merit::Source, picture.is_deep.into()),
            (Merit::Source, (!header.tags.names_a_source).into()),
            (Merit::MostMetadata, holdings as i64),
            // A higher bit rate wins only in a close look, by the detail that it has to show for it.
            (Merit::Place, -i64::from(it.bit_rate)),
        ]
    }

    fn neighbours(all: &[&Fingerprint], control: &Control) -> Result<Vec<Vec<usize>>, Stopped> {
        twins::neighbours(all, control)
    }

    fn distance(first: &Fingerprint, second: &Fingerprint) -> Option<f32> {
        twins::distance(first, second)
    }

    fn compare(
        &self,
        pair: [&Video; 2],
        workbench: &mut Workbench,
        control: &Control,
    ) -> io::Result<Comparison> {
        CloseLook {
            ffmpeg: self.ffmpeg.as_ref(),
            shelf: &self.shelf,
            workbench,
            control,
        }
        .compare(pair)
    }

    fn whole_comparison(&self, versions: &[&Video]) -> Option<WholeComparison> {
        let (&best, lesser) = versions.split_first()?;
        if !lesser.iter().any(|&it| end_to_end::is_owed([best, it])) {
            return None;
        }
        let videos: Vec<Video> = versions.iter().map(|&it| it.clone()).collect();
        let ffmpeg = self.ffmpeg.clone();
        Some(Box::new(move |pair, control| {
            end_to_end::stands_in(pair.map(|at| &videos[at]), ffmpeg.as_ref(), control)
        }))
    }

    fn families(
        videos: &[&Video],
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Family>, Stopped> {
        let all: Vec<_> = videos.iter().map(|video| &video.fingerprint).collect();
        let precedence = |video: &&Video| {
            let it = &video.fingerprint;
            let is_grey = it.trace.as_ref().is_some_and(Trace::is_grey);
            let tests = Self::rank(it).into_iter().filter(|it| it.0 != Merit::Place);
            let scores: Vec<i64> = tests.map(|it| it.1).collect();
            (is_grey, Reverse(scores), video.modified)
        };
        let precedence: Vec<_> = videos.iter().map(precedence).collect();
        relatives::families(&all, &precedence, strictness, control)
    }

    fn holdings(best: &Video, lesser: &[&Video], chooser: &Chooser) -> Vec<Holding> {
        let weigh = |video: &&Video| holdings::weigh(best, video, chooser);
        lesser.iter().map(weigh).collect()
    }

    /// Videos come in no series of shots.
    fn sharpness(_: &Item<Fingerprint>) -> u64 {
        0
    }

    fn facts(it: &Fingerprint) -> Facts {
        let header = &it.header;
        let picture = it.picture().cloned().unwrap_or_default();
        let taken = header.tags.taken.map(jiff::Timestamp::from_second);
        Facts::Video(VideoFacts {
            length: Duration::from_millis(header.length.into()),
            width: picture.size[0],
            height: picture.size[1],
            frame_rate: picture.frame_rate,
            bit_rate: it.bit_rate,
            codec: picture.codec,
            audio_tracks: header.channels().count().try_into().unwrap_or(u8::MAX),
            subtitles: header.subtitles().try_into().unwrap_or(u8::MAX),
            chapters: header.chapters,
            title: header.tags.title.clone(),
            taken: taken.and_then(Result::ok),
            is_damaged: it.is_damaged(),
        })
    }
}
