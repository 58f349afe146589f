//! Background jobs. Each reports back under its id, so what a replaced job still sends is dropped.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use super::Command;
use super::engine::Engine;
use crate::error::{Error, Result};
use crate::model::Control;
use crate::platform::lower_thread_priority;

/// A lane runs one job at a time; a new one stops and replaces the old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Lane {
    Recovery,
    Reopen,
    Scan,
    Judge,
    Overview,
    Folder,
    Archives,
    Photos,
    Export,
    Catalogs,
    Drive,
    Index,
    Forecast,
    Change,
    History,
    Previews,
    Picker,
    Launch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct JobId(Option<Lane>, u64);

type Event = Box<dyn FnOnce(&mut Engine) -> Result<()> + Send>;
type Write = Box<dyn FnOnce() + Send>;

pub(super) enum Message {
    Command(Command),
    Progress(JobId, Event),
    Finished(JobId, Event),
    Quit,
}

/// What a running job holds.
pub(super) struct Job {
    id: JobId,
    messages: mpsc::Sender<Message>,
    pub control: Arc<Control>,
}

impl Job {
    pub fn post(&self, event: impl FnOnce(&mut Engine) -> Result<()> + Send + 'static) {
        let _ = self
            .messages
            .send(Message::Progress(self.id, Box::new(event)));
    }
}

fn surviving_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let crashed = |_| Err(Error::Refused("a fault in Twinfold ended this job".into()));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(crashed)
}

pub(super) struct Jobs {
    messages: mpsc::Sender<Message>,
    started: u64,
    running: HashMap<Lane, (JobId, Arc<Control>)>,
    threads: Vec<JoinHandle<()>>,
    writes: Option<mpsc::Sender<Write>>,
    unfinished_writes: usize,
}

impl Jobs {
    pub fn new(messages: mpsc::Sender<Message>) -> Self {
        let (writes, queue) = mpsc::channel::<Write>();
        let threads = vec![std::thread::spawn(move || {
            lower_thread_priority();
            queue.into_iter().for_each(|write| write());
        })];
        Self {
            messages,
            started: 0,
            running: HashMap::new(),
            threads,
            writes: Some(writes),
            unfinished_writes: 0,
        }
    }

    /// A failure becomes a banner.
    pub fn start<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Job) -> Result<T> + Send + 'static,
        done: impl FnOnce(&mut Engine, T) -> Result<()> + Send + 'static,
    ) -> Arc<Control> {
        self.start_with_ending(lane, work, |engine, result| done(engine, result?))
    }

    /// For a job that has something to put in order however it ends.
    pub fn start_with_ending<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Job) -> Result<T> + Send + 'static,
        end: impl FnOnce(&mut Engine, Result<T>) -> Result<()> + Send + 'static,
    ) -> Arc<Control> {
        self.cancel(lane);
        self.started += 1;
        let job = Job {
            id: JobId(Some(lane), self.started),
            messages: self.messages.clone(),
            control: Arc::default(),
        };
        let control = job.control.clone();
        self.running.insert(lane, (job.id, control.clone()));
        // A dialog or another program would inherit a low priority. It may also never return, so quitting does not wait.
        let is_own_work = !matches!(lane, Lane::Picker | Lane::Launch);
        let thread = std::thread::spawn(move || {
            if is_own_work {
                lower_thread_priority();
            }
            let result = surviving_panic(|| work(&job));
            let _ = job.messages.send(Message::Finished(
                job.id,
                Box::new(|engine| end(engine, result)),
            ));
        });
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.extend(is_own_work.then_some(thread));
        control
    }

    /// Queues a write of Twinfold's own files. Writes happen in order, and even after a quit.
    pub fn write(&mut self, write: impl FnOnce() -> Result<()> + Send + 'static) {
        self.write_then(write, |_| ());
    }

    /// Calls `done` once this write and all before it are over.
    pub fn write_then(
        &mut self,
        write: impl FnOnce() -> Result<()> + Send + 'static,
        done: impl FnOnce(&mut Engine) + Send + 'static,
    ) {
        let messages = self.messages.clone();
        self.unfinished_writes += 1;
        let _ = self.writes.as_ref().map(|writes| {
            writes.send(Box::new(move || {
                let result = surviving_panic(write);
                let ending = |engine: &mut Engine| {
                    done(engine);
                    result
                };
                let _ = messages.send(Message::Finished(JobId(None, 0), Box::new(ending)));
            }))
        });
    }

    pub fn cancel(&mut self, lane: Lane) {
        self.running
            .remove(&lane)
            .inspect(|(_, control)| control.stop());
    }

    /// A run or an undo goes on, so that its outcome is still told.
    pub fn cancel_all_but_changes(&mut self) {
        let lanes: Vec<Lane> = self.running.keys().copied().collect();
        for lane in lanes.into_iter().filter(|&lane| lane != Lane::Change) {
            self.cancel(lane);
        }
    }

    pub fn is_writing(&self) -> bool {
        self.unfinished_writes > 0
    }

    pub fn is_running(&self, lane: Lane) -> bool {
        self.running.contains_key(&lane)
    }

    pub fn is_current(&self, job: JobId) -> bool {
        job.0
            .and_then(|lane| self.running.get(&lane))
            .is_some_and(|(current, _)| *current == job)
    }

    /// Says whether its result is still wanted.
    pub fn finish(&mut self, job: JobId) -> bool {
        match job.0 {
            Some(lane) => self.is_current(job) && self.running.remove(&lane).is_some(),
            None => {
                self.unfinished_writes -= 1;
                true
            }
        }
    }

    pub fn any_running(&self) -> bool {
        !self.running.is_empty() || self.is_writing()
    }

    pub fn stop_all(&mut self) {
        self.running
            .drain()
            .for_each(|(_, (_, control))| control.stop());
        self.writes = None;
        self.threads
            .drain(..)
            .for_each(|thread| drop(thread.join()));
    }
}
