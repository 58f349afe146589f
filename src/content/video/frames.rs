//! A video's frames and sound, from ffmpeg. Starting it costs as much as decoding a hundred frames, so each run
//! reads several stretches, and hands them over as the tracks of one uncompressed Matroska stream.

use std::io::{self, Cursor};
use std::ops::ControlFlow;
use std::path::Path;

use image::RgbImage;

use super::header::{Container, Header, Picture};
use super::{packets, probe};
use crate::content::ffmpeg::{Ffmpeg, Run};
use crate::model::{Cause, Control, RecordingFault};
use crate::platform;

/// Whatever the video's shape. Each small frame has its brightness and then two planes of colour,
/// which are half as wide and half as high.
pub(crate) const SMALL: [usize; 2] = [96, 64];
pub(crate) const SAMPLE_RATE: u32 = 11_025;
/// Every stretch of a run has a decoder of its own, which may hold twenty frames.
const MOST_PIXELS_IN_A_RUN: u64 = 13_000_000;
const MOST_STRETCHES_IN_A_RUN: u64 = 6;
/// Each takes memory, and left to itself ffmpeg starts one for every core.
const MOST_THREADS: usize = 4;
/// Where a seek may land between key frames, decoding begins this much earlier.
const RUN_UP: u32 = 10_500;
/// What decoders say of data that is damaged, but not of a seek.
const SIGNS_OF_DAMAGE: [&str; 7] = [
    "error while decoding",
    "invalid nal unit",
    "error splitting the input",
    "damaged",
    "corrupt",
    "partial file",
    "ended prematurely",
];

pub(crate) struct Frame {
    /// From the start of its stretch.
    pub at: u32,
    pub pixels: Box<[u8]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub start: u32,
    pub length: u32,
    /// From its start: when to take stills.
    pub stills: Vec<u32>,
}

/// Which frames of a stretch are given small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Every,
    /// None sooner than this after the last.
    Spaced(u32),
    /// Likewise, but only key frames are decoded.
    Keys(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub stretches: Vec<Stretch>,
    pub pace: Pace,
    pub still_size: [u32; 2],
}

/// What was seen of one stretch.
#[derive(Default)]
pub(crate) struct Footage {
    pub small: Vec<Frame>,
    /// Brightness alone. Up to three in a row for each time, since a copy may have dropped some.
    pub stills: Vec<Frame>,
}

pub(crate) struct Viewing {
    pub request: Request,
    /// One for each stretch.
    pub footage: Vec<Footage>,
    pub is_damaged: bool,
}

/// A video that can be decoded.
#[derive(Clone, Copy)]
pub(crate) struct Player<'a> {
    pub ffmpeg: &'a Ffmpeg,
    pub path: &'a Path,
    pub header: &'a Header,
    pub control: &'a Control,
}

/// So many upright frames, spread over its length, of at most `edge` pixels a side.
pub(crate) fn strip(
    ffmpeg: &Ffmpeg,
    path: &Path,
    count: usize,
    edge: u32,
    control: &Control,
) -> io::Result<Vec<RgbImage>> {
    let header = probe::header(&platform::open_file(path)?, path, Some(ffmpeg), control)?;
    let player = Player {
        ffmpeg,
        path,
        header: &header.ok_or_else(no_frames)?,
        control,
    };
    let picture = player.picture()?;
    let edge = edge.min(picture.size[0].max(picture.size[1])) as f32;
    let sides = [edge * picture.shape, edge / picture.shape];
    let [width, height] = sides.map(|side| side.min(edge).round().max(1.0) as u32);
    let length = u64::from(player.header.length);
    let middle = |part| (length * (2 * part + 1) / (2 * count as u64)) as u32;
    let times: Vec<u32> = (0..count as u64).map(middle).collect();
    let mut strip = Vec::new();
    for times in times.chunks(stretches_in_a_run(picture)) {
        let mut run = ffmpeg.run();
        let mut graph = String::new();
        let mut names = String::new();
        for (at, &time) in times.iter().enumerate() {
            let start;
            (run, start) = player.open(run, time, None);
            graph += &format!("[{at}:V:0]{start},trim=end_frame=1,setpts=PTS-STARTPTS,");
            graph += &format!("scale={width}:{height},setsar=1,format=rgb24[f{at}];");
            names += &format!("[f{at}]");
        }
        // The times are set anew, as frames that share one would be dropped.
        graph += &format!("{names}concat=n={},setpts=N/TB", times.len());
        let run = with_graph(run, &graph).with(&["-an", "-r", "1", "-f", "rawvideo", "pipe:1"]);
        let bytes = match run.output(control) {
            // The end of a file that is cut short is not there to be shown.
            Err(_) if !strip.is_empty() && !control.is_stopped() => break,
            bytes => bytes?,
        };
        let frames = bytes.chunks_exact(3 * (width * height) as usize);
        let frames = frames.filter_map(|it| RgbImage::from_raw(width, height, it.to_vec()));
        strip.extend(frames.take(times.len()));
    }
    if strip.is_empty() && count > 0 {
        return Err(no_frames());
    }
    Ok(strip)
}

impl<'a> Player<'a> {
    fn picture(&self) -> io::Result<&'a Picture> {
        self.header.picture.as_ref().ok_or_else(no_frames)
    }

    pub(crate) fn view(&self, request: Request) -> io::Result<Viewing> {
        let mut footage = Vec::new();
        let mut is_damaged = false;
        for stretches in request
            .stretches
            .chunks(stretches_in_a_run(self.picture()?))
        {
            let (run, tracks) = self.run_for(stretches, &request)?;
            let finished = run.finish(self.control)?;
            let complaint = finished.complaint.to_ascii_lowercase();
            is_damaged |= SIGNS_OF_DAMAGE.iter().any(|it| complaint.contains(it));
            let first = footage.len();
            footage.resize_with(first + stretches.len(), Footage::default);
            let still_bytes = (request.still_size[0] * request.still_size[1]) as usize;
            packets::visit(Cursor::new(finished.output), self.control, |packet| {
                let frame = Frame {
                    at: packet.pts.get().try_into().unwrap_or(0),
                    pixels: packet.data,
                };
                match tracks.get((packet.track_id as usize).wrapping_sub(1)) {
                    Some(&Output::Small(at))
                        if frame.pixels.len() == SMALL[0] * SMALL[1] * 3 / 2 =>
                    {
                        footage[first + at].small.push(frame);
                    }
                    Some(&Output::Stills(at)) if frame.pixels.len() == still_bytes => {
                        footage[first + at].stills.push(frame);
                    }
                    _ => {}
                }
                ControlFlow::Continue(())
            })?;
        }
        if footage.iter().all(|it| it.small.is_empty()) {
            return Err(no_frames());
        }
        Ok(Viewing {
            request,
            footage,
            is_damaged,
        })
    }

    /// A stretch of one sound track, in mono, padded to its length.
    pub(crate) fn listen(&self, track: usize, stretch: &Stretch) -> io::Result<Vec<f32>> {
        let mut run = self.ffmpeg.run();
        if stretch.start > 0 {
            run = run.with(&["-ss", &seconds(stretch.start)]);
        }
        let length = seconds(stretch.length);
        run = run.with(&["-threads", "1", "-t", &length]).input(self.path);
        let graph = format!(
            "[0:a:{track}]aresample={SAMPLE_RATE}:async=1:first_pts=0,\
            aformat=sample_fmts=flt:channel_layouts=mono,apad,atrim=end={length}"
        );
        let run = with_graph(run, &graph).with(&["-vn", "-f", "f32le", "pipe:1"]);
        let bytes = run.output(self.control)?;
        let samples = bytes.as_chunks().0.iter();
        Ok(samples.map(|&it| f32::from_le_bytes(it)).collect())
    }

    fn run_for(
        &self,
        stretches: &[Stretch],
        request: &Request,
    ) -> io::Result<(Run<'a>, Vec<Output>)> {
        let thinning = match request.pace {
            Pace::Every => "null".to_owned(),
            Pace::Spaced(gap) | Pace::Keys(gap) => {
                let gap = seconds(gap);
                format!("select='isnan(prev_selected_t)+gte(t-prev_selected_t,{gap})'")
            }
        };
        let small = format!("{thinning},{}", scaled(SMALL.map(|it| it as u32), "area"));
        let still = scaled(request.still_size, "lanczos");
        let burst = (2.5 / self.picture()?.likely_frame_rate()).min(0.075);
        let mut run = self.ffmpeg.run();
        let mut chains = Vec::new();
        let mut tracks = Vec::new();
        for (at, stretch) in stretches.iter().enumerate() {
            if let Pace::Keys(_) = request.pace {
                run = run.with(&["-discard", "nokey", "-skip_frame", "nokey"]);
            }
            let start;
            (run, start) = self.open(run, stretch.start, Some(stretch.length));
            tracks.push(Output::Small(at));
            if stretch.stills.is_empty() {
                chains.push(format!("[{at}:V:0]{start},{small}[s{at}]"));
                continue;
            }
            tracks.push(Output::Stills(at));
            let bursts = stretch.stills.iter().map(|&time| {
                let from = time as f32 / 1000.0 - 0.01;
                let to = from + 0.01 + burst;
                format!("gte(t,{from})*(lt(t,{to})+lt(prev_t,{from}))")
            });
            let bursts = bursts.collect::<Vec<_>>().join("+");
            chains.push(format!(
                "[{at}:V:0]{start},split[a{at}][b{at}];[a{at}]{small}[s{at}];\
                [b{at}]select='{bursts}',{still},extractplanes=y[t{at}]"
            ));
        }
        run = with_graph(run, &chains.join(";"));
        for track in &tracks {
            let label = match track {
                Output::Small(at) => format!("[s{at}]"),
                Output::Stills(at) => format!("[t{at}]"),
            };
            run = run.with(&["-map", &label]);
        }
        // Nothing is written before every track has a frame, and version 4 lets few wait by default.
        let run = run
            .with(&["-max_muxing_queue_size", "20000", "-c:v", "rawvideo"])
            .with(&["-map_metadata", "-1", "-map_chapters", "-1"])
            .with(&["-write_crc32", "0", "-f", "matroska", "pipe:1"]);
        Ok((run, tracks))
    }

    /// Adds it as an input. Also gives the filter after which time counts from `start`.
    fn open(&self, mut run: Run<'a>, start: u32, length: Option<u32>) -> (Run<'a>, String) {
        let run_up = match self.header.container {
            Container::Unindexed => RUN_UP.min(start),
            _ => 0,
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        run = run.with(&["-threads", &(cores / 2).clamp(1, MOST_THREADS).to_string()]);
        if start > run_up {
            run = run.with(&["-ss", &seconds(start - run_up)]);
        }
        if let Some(length) = length {
            run = run.with(&["-t", &seconds(run_up + length)]);
        }
        // ffmpeg counts its own limit from the first frame, which after a run-up may come late.
        let end = length.map_or(String::new(), |it| format!(":end={}", seconds(run_up + it)));
        let run_up = seconds(run_up);
        let filter = match start {
            0 => "setpts=PTS-STARTPTS".to_owned(),
            _ => format!("trim=start={run_up}{end},setpts=PTS-{run_up}/TB"),
        };
        (run.input(self.path), filter)
    }
}

/// A track of ffmpeg's output, with the place of its stretch.
enum Output {
    Small(usize),
    Stills(usize),
}

fn with_graph<'a>(run: Run<'a>, graph: &str) -> Run<'a> {
    run.with(&["-filter_complex_threads", "1", "-filter_complex", graph])
        .with(&["-threads", "1", "-sn", "-dn"])
}

fn scaled([width, height]: [u32; 2], method: &str) -> String {
    format!("scale={width}:{height}:flags={method}:out_range=tv,format=yuv420p")
}

fn stretches_in_a_run(picture: &Picture) -> usize {
    (MOST_PIXELS_IN_A_RUN / picture.pixels().max(1)).clamp(1, MOST_STRETCHES_IN_A_RUN) as usize
}

fn seconds(milliseconds: u32) -> String {
    format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000)
}

fn no_frames() -> io::Error {
    Cause::Unplayable(RecordingFault::NoFrames).into()
}
