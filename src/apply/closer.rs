//! Closing files on other threads.
//!
//! The last close of a removed file is what frees its blocks, and that waits for the disk. It takes longer than
//! the whole rest of a step, and no step depends on it.

use std::fs::File;
use std::sync::mpsc;
use std::thread::JoinHandle;

use crate::error::OrLog;

const THREADS: usize = 4;

#[derive(Default)]
pub(super) struct Closer {
    threads: Vec<(mpsc::SyncSender<File>, JoinHandle<()>)>,
    turn: usize,
}

impl Closer {
    pub(crate) fn close(&mut self, file: File) {
        if self.threads.len() < THREADS {
            // A short queue, since each waiting file holds a descriptor.
            let (files, queue) = mpsc::sync_channel(2);
            let thread = std::thread::spawn(move || {
                for file in queue {
                    drop(file);
                }
            });
            self.threads.push((files, thread));
        }
        self.turn = (self.turn + 1) % self.threads.len();
        let (files, _) = &self.threads[self.turn];
        files.send(file).or_log("hand a file over to be closed");
    }

    /// Until every file is closed.
    pub(crate) fn wait(&mut self) {
        for (files, thread) in self.threads.drain(..) {
            drop(files);
            thread.join().or_log("close the removed files");
        }
    }
}

impl Drop for Closer {
    fn drop(&mut self) {
        self.wait();
    }
}
