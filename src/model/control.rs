//! The link between a running job and whoever watches it: stop and pause go in, progress comes out.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Listing,
    Comparing,
    Hashing,
    Looking,
    Waiting,
    Changing,
    Undoing,
    Freeing,
}

/// The user has stopped the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Stopped;

impl From<Stopped> for std::io::Error {
    fn from(stopped: Stopped) -> Self {
        Self::other(stopped)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub stage: Stage,
    pub files: u64,
    pub bytes: u64,
    /// Zero while the end is not known.
    pub total_files: u64,
    pub total_bytes: u64,
    /// Time spent in this stage, without pauses.
    pub elapsed: Duration,
}

impl Progress {
    /// Opening a file takes about as long as reading this much.
    const BYTES_PER_OPEN: f64 = 32_768.0;

    pub(crate) fn fraction(&self) -> Option<f32> {
        let work = |files: u64, bytes: u64| files as f64 * Self::BYTES_PER_OPEN + bytes as f64;
        let share = work(self.files, self.bytes) / work(self.total_files, self.total_bytes);
        (self.total_files > 0).then_some(share.min(1.0) as f32)
    }

    pub(crate) fn bytes_per_second(&self) -> u64 {
        (self.bytes as f64 / self.elapsed.as_secs_f64().max(0.1)) as u64
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        let done = self.fraction().filter(|&done| done > 0.01)?;
        Some(self.elapsed.mul_f32((1.0 - done) / done))
    }
}

#[derive(Debug, Default)]
pub struct Control {
    stopped: AtomicBool,
    paused: AtomicBool,
    files: AtomicU64,
    bytes: AtomicU64,
    /// Of those, the ones that `advance` has yet to be told of.
    early_bytes: AtomicU64,
    stage: Mutex<TimedStage>,
}

#[derive(Clone, Copy, Debug, Default)]
struct TimedStage {
    /// The stage, its totals, and the time that it ran before the last pause.
    progress: Progress,
    running_since: Option<Instant>,
}

impl Control {
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    pub fn set_paused(&self, paused: bool) {
        let elapsed = self.progress().elapsed;
        let mut stage = self.stage.lock().unwrap();
        stage.progress.elapsed = elapsed;
        stage.running_since = if paused { None } else { Some(Instant::now()) };
        self.paused.store(paused, Relaxed);
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused.load(Relaxed)
    }

    /// Workers call this between small pieces of work. It waits out a pause.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        while self.is_paused() && !self.is_stopped() {
            std::thread::sleep(Duration::from_millis(20));
        }
        if self.is_stopped() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    pub(crate) fn begin(&self, stage: Stage, total_files: u64, total_bytes: u64) {
        self.files.store(0, Relaxed);
        self.bytes.store(0, Relaxed);
        self.early_bytes.store(0, Relaxed);
        let progress = Progress {
            stage,
            total_files,
            total_bytes,
            ..Progress::default()
        };
        *self.stage.lock().unwrap() = TimedStage {
            progress,
            running_since: Some(Instant::now()),
        };
    }

    pub(crate) fn advance(&self, files: u64, bytes: u64) {
        self.files.fetch_add(files, Relaxed);
        let take_off = |early: u64| (early > 0).then(|| early.saturating_sub(bytes));
        let early = self.early_bytes.fetch_update(Relaxed, Relaxed, take_off);
        let new = bytes.saturating_sub(early.unwrap_or(0));
        self.bytes.fetch_add(new, Relaxed);
    }

    /// Shows a long transfer as it goes. The step that it belongs to does not count these bytes again.
    pub(crate) fn advance_early(&self, bytes: u64) {
        self.early_bytes.fetch_add(bytes, Relaxed);
        self.bytes.fetch_add(bytes, Relaxed);
    }

    pub fn progress(&self) -> Progress {
        let stage = *self.stage.lock().unwrap();
        let mut progress = stage.progress;
        progress.files = self.files.load(Relaxed);
        progress.bytes = self.bytes.load(Relaxed);
        // A transfer may have been repeated.
        if self.early_bytes.load(Relaxed) > 0 && progress.total_bytes > 0 {
            progress.bytes = progress.bytes.min(progress.total_bytes);
        }
        if let Some(since) = stage.running_since {
            progress.elapsed += since.elapsed();
        }
        progress
    }
}
