//! The user's own `ffmpeg`, which decodes video frames and the sound that is not built in.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::model::{Cause, Control, RecordingFault};
use crate::platform::{Finished, Process, Unfinished};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const MOST_MEMORY: u64 = 2_000_000_000;
const MOST_OUTPUT: u64 = 256 << 20;
/// Enough for the description of a file with many tags and chapters.
const MOST_COMPLAINT: usize = 256 << 10;
/// Formats that hold their own data. Any other may be a playlist or a script, which names other files.
const CONTAINERS: &str = "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dsf,dts,dv,eac3,flac,flv,h264,hevc,m4v,\
    matroska,mov,mp3,mpc,mpc8,mpeg,mpegts,mpegvideo,mxf,ogg,rm,tak,tta,w64,wav,wtv,wv";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ffmpeg {
    program: PathBuf,
}

/// The arguments of one run.
pub(crate) struct Run<'a> {
    program: &'a Path,
    arguments: Vec<OsString>,
}

impl Ffmpeg {
    /// The one that the user has named, or else the one on `PATH`. A relative entry of that would
    /// find a stranger's program in whatever folder is current.
    pub fn find(named: Option<&Path>) -> Option<Self> {
        let name = format!("ffmpeg{}", std::env::consts::EXE_SUFFIX);
        let places: Vec<PathBuf> = match named {
            Some(named) => vec![named.to_owned(), named.join(name)],
            None => {
                let path = std::env::var_os("PATH")?;
                std::env::split_paths(&path)
                    .map(|folder| folder.join(&name))
                    .collect()
            }
        };
        let program = places
            .into_iter()
            .find(|place| place.is_absolute() && place.is_file())?;
        Some(Self { program })
    }

    pub(crate) fn program(&self) -> &Path {
        &self.program
    }

    pub(crate) fn run(&self) -> Run<'_> {
        let run = Run {
            program: &self.program,
            arguments: Vec::new(),
        };
        run.with(&["-nostdin", "-hide_banner", "-v", "error"])
    }

    /// What it prints of a file, from the name of its format on, and without the file's own name.
    pub(crate) fn describe(&self, file: &Path, control: &Control) -> io::Result<String> {
        // Having nothing to write, it always ends in failure.
        let said = self.run().with(&["-v", "info"]).input(file).end(control)?;
        let mut lines = said.complaint.lines();
        let Some(format) = lines.find_map(|line| line.strip_prefix("Input #0, ")) else {
            return Err(failure(&said));
        };
        let format = format.split_once(", from").map_or(format, |it| it.0);
        let breaks_in_name = file.to_string_lossy().matches('\n').count();
        let lines = std::iter::once(format).chain(lines.skip(breaks_in_name));
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }
}

impl Run<'_> {
    /// Options of our own making. A file's name never goes here.
    pub(crate) fn with(mut self, options: &[&str]) -> Self {
        self.arguments.extend(options.iter().map(OsString::from));
        self
    }

    /// Only this local file is read, and its name can pass for no option and no address.
    pub(crate) fn input(self, file: &Path) -> Self {
        let mut run = self.with(&[
            "-protocol_whitelist",
            "file",
            "-format_whitelist",
            CONTAINERS,
            "-i",
        ]);
        let mut address = OsString::from("file:");
        address.push(file);
        run.arguments.push(address);
        run
    }

    /// What it writes to `pipe:1`.
    pub(crate) fn output(self, control: &Control) -> io::Result<Vec<u8>> {
        Ok(self.finish(control)?.output)
    }

    /// Also gives its complaints about what it could read past.
    pub(crate) fn finish(self, control: &Control) -> io::Result<Finished> {
        let finished = self.end(control)?;
        if finished.status.success() {
            Ok(finished)
        } else {
            Err(failure(&finished))
        }
    }

    fn end(self, control: &Control) -> io::Result<Finished> {
        let process = Process {
            program: self.program,
            arguments: &self.arguments,
            input: None,
            time_limit: TIME_LIMIT,
            most_memory: Some(MOST_MEMORY),
            most_output: MOST_OUTPUT,
            most_complaint: MOST_COMPLAINT,
        };
        let fault = match process.run(control) {
            Ok(finished) => return Ok(finished),
            Err(Unfinished::Failed(error)) => RecordingFault::NoFfmpeg(error.to_string()),
            Err(Unfinished::Stopped) => return Err(io::ErrorKind::Interrupted.into()),
            Err(Unfinished::TooSlow) => RecordingFault::TooSlow {
                most_seconds: TIME_LIMIT.as_secs(),
            },
            Err(Unfinished::TooLarge) => RecordingFault::TooLarge,
        };
        Err(Cause::Unplayable(fault).into())
    }
}

fn failure(finished: &Finished) -> io::Error {
    // The last line sums it up, after the file's address.
    let line = finished.complaint.lines().last().unwrap_or_default();
    let words = line.rsplit(": ").next().unwrap_or(line).to_owned();
    Cause::Unplayable(RecordingFault::Words(words)).into()
}
