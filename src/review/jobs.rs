//! Background threads. Each reports back under its id, so what a replaced job still sends is dropped.
//! `E` is what it reports.

use std::any::TypeId;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use super::Command;
use crate::error::{Result, ReviewError};
use crate::model::Control;
use crate::platform::lower_thread_priority;

/// Runs one job at a time; a new one stops and replaces the old. A part names its own lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Lane {
    Ordinary(&'static str),
    /// Its job changes files, so it goes on after a panic of the engine, and its outcome is told.
    Changing(&'static str),
    /// Its job is a dialog or another program. That would inherit a low priority, and may never
    /// return, so quitting does not wait for it.
    Foreign(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LaneId {
    pub part: TypeId,
    pub lane: Lane,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct JobId {
    lane: LaneId,
    number: u64,
}

/// What the engine's thread waits for.
pub(super) enum Message<E> {
    Command(Command),
    Progress(JobId, E),
    Finished(JobId, E),
    Written(E),
    Quit,
}

/// The engine stops listening only when the window closes, and then nobody is left to be told.
pub(super) fn send<E>(messages: &mpsc::Sender<Message<E>>, message: Message<E>) {
    if messages.send(message).is_err() {
        log::debug!("a message came after the engine had ended");
    }
}

/// A job's way to report progress.
pub(super) struct Postbox<E> {
    job: JobId,
    messages: mpsc::Sender<Message<E>>,
}

impl<E> Postbox<E> {
    pub(crate) fn post(&self, event: E) {
        send(&self.messages, Message::Progress(self.job, event));
    }
}

struct Running {
    id: JobId,
    control: Arc<Control>,
}

type Write = Box<dyn FnOnce() + Send>;

pub(super) struct Jobs<E> {
    messages: mpsc::Sender<Message<E>>,
    started: u64,
    running: HashMap<LaneId, Running>,
    threads: Vec<JoinHandle<()>>,
    writes: mpsc::Sender<Write>,
    unfinished_writes: usize,
}

impl<E: Send + 'static> Jobs<E> {
    pub(crate) fn new(messages: mpsc::Sender<Message<E>>) -> Self {
        let (writes, queue) = mpsc::channel::<Write>();
        let writer = std::thread::spawn(move || {
            lower_thread_priority();
            for write in queue {
                write();
            }
        });
        Self {
            messages,
            started: 0,
            running: HashMap::new(),
            threads: vec![writer],
            writes,
            unfinished_writes: 0,
        }
    }

    pub(crate) fn start<T>(
        &mut self,
        lane: LaneId,
        work: impl FnOnce(Postbox<E>, Arc<Control>) -> Result<T> + Send + 'static,
        end: impl FnOnce(Result<T>) -> E + Send + 'static,
    ) -> Arc<Control> {
        self.cancel(lane);
        self.started += 1;
        let id = JobId {
            lane,
            number: self.started,
        };
        let control = Arc::new(Control::default());
        self.running.insert(
            lane,
            Running {
                id,
                control: control.clone(),
            },
        );

        let is_own_work = !matches!(lane.lane, Lane::Foreign(_));
        let messages = self.messages.clone();
        let for_the_job = control.clone();
        let thread = std::thread::spawn(move || {
            if is_own_work {
                lower_thread_priority();
            }
            let postbox = Postbox {
                job: id,
                messages: messages.clone(),
            };
            let result = surviving_panic(lane.lane, || work(postbox, for_the_job));
            send(&messages, Message::Finished(id, end(result)));
        });
        self.threads.retain(|thread| !thread.is_finished());
        if is_own_work {
            self.threads.push(thread);
        }
        control
    }

    /// Writes take their turns on one thread.
    pub(crate) fn write(
        &mut self,
        write: impl FnOnce() -> Result<()> + Send + 'static,
        end: impl FnOnce(Result<()>) -> E + Send + 'static,
    ) {
        let messages = self.messages.clone();
        let write = move || {
            let result = surviving_panic(Lane::Ordinary("write"), write);
            send(&messages, Message::Written(end(result)));
        };
        self.unfinished_writes += 1;
        self.writes
            .send(Box::new(write))
            .expect("the writer outlives any panic of a write");
    }

    pub(crate) fn cancel(&mut self, lane: LaneId) {
        if let Some(job) = self.running.remove(&lane) {
            job.control.stop();
        }
    }

    pub(crate) fn cancel_all_but_changes(&mut self) {
        let is_harmless = |id: &LaneId, _: &mut Running| !matches!(id.lane, Lane::Changing(_));
        for (_, job) in self.running.extract_if(is_harmless) {
            job.control.stop();
        }
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.unfinished_writes > 0
    }

    pub(crate) fn is_running(&self, lane: LaneId) -> bool {
        self.running.contains_key(&lane)
    }

    pub(crate) fn is_current(&self, id: JobId) -> bool {
        self.running.get(&id.lane).is_some_and(|job| job.id == id)
    }

    pub(crate) fn note_finished(&mut self, id: JobId) {
        self.running.remove(&id.lane);
    }

    pub(crate) fn note_written(&mut self) {
        self.unfinished_writes -= 1;
    }

    pub(crate) fn any_running(&self) -> bool {
        !self.running.is_empty() || self.is_writing()
    }

    /// Stops the jobs, and waits for them and for the writes.
    pub(crate) fn shut_down(self) {
        for job in self.running.values() {
            job.control.stop();
        }
        drop(self.writes);
        for thread in self.threads {
            if thread.join().is_err() {
                log::error!("a job's thread panicked");
            }
        }
    }
}

fn surviving_panic<T>(lane: Lane, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        log::error!("the job of {lane:?} panicked");
        Err(ReviewError::JobPanicked.into())
    })
}
