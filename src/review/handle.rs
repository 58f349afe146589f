//! The window's hold on the engine's thread: commands go in, and snapshots come out.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;

use super::engine::Engine;
use super::jobs::{self, Message};
use super::part::Event;
use super::{Command, Review};
use crate::platform::Home;

pub struct EngineHandle {
    messages: mpsc::Sender<Message<Event>>,
    latest: Arc<Mutex<Arc<Review>>>,
    commands_sent: u64,
    thread: Option<JoinHandle<()>>,
}

impl EngineHandle {
    /// Scans `paths`, or else reopens the last review. `wake` is called at each new snapshot.
    pub fn open(home: Home, paths: Vec<PathBuf>, wake: impl Fn() + Send + 'static) -> Self {
        let (messages, inbox) = mpsc::channel();
        let engine = Engine::new(home, messages.clone());
        let latest = Arc::new(Mutex::new(Arc::new(engine.snapshot())));
        let published = latest.clone();
        let mut retired: Vec<Arc<Review>> = Vec::new();
        let publish = move |review| {
            let old = std::mem::replace(&mut *published.lock().unwrap(), Arc::new(review));
            // Old snapshots are freed here, once the window is done with them, and never in a frame.
            retired.push(old);
            retired.retain(|old| Arc::strong_count(old) > 1);
            wake();
        };
        let thread = std::thread::spawn(move || engine.run(paths, &inbox, publish));
        Self {
            messages,
            latest,
            commands_sent: 0,
            thread: Some(thread),
        }
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands_sent += 1;
        jobs::send(&self.messages, Message::Command(command.into()));
    }

    pub fn review(&self) -> Arc<Review> {
        self.latest.lock().unwrap().clone()
    }

    /// The latest snapshot reflects every command that was sent.
    pub fn has_answered(&self) -> bool {
        self.review().commands_done == self.commands_sent
    }

    /// And no job is running.
    pub fn is_idle(&self) -> bool {
        let review = self.review();
        review.commands_done == self.commands_sent && !review.is_working
    }
}

impl Drop for EngineHandle {
    /// Stops the jobs and waits until they have put their files in order.
    fn drop(&mut self) {
        jobs::send(&self.messages, Message::Quit);
        if let Some(thread) = self.thread.take()
            && thread.join().is_err()
        {
            log::error!("the engine's thread panicked");
        }
    }
}
