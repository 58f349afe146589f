//! Closing files on other threads.
//!
//! The last close of a removed file is what frees its blocks, and that waits for the disk. It takes longer than
//! the whole rest of a step, and no step depends on it.

use std::fs::File;
use std::sync::mpsc;
use std::thread::JoinHandle;

const THREADS: usize = 4;

#[derive(Default)]
pub struct Closer {
    threads: Vec<(mpsc::SyncSender<File>, JoinHandle<()>)>,
    turn: usize,
}

impl Closer {
    pub fn close(&mut self, file: File) {
        if self.threads.len() < THREADS {
            // A short queue, since each waiting file holds a descriptor.
            let (files, queue) = mpsc::sync_channel(2);
            self.threads.push((
                files,
                std::thread::spawn(move || queue.into_iter().for_each(drop)),
            ));
        }
        self.turn = (self.turn + 1) % self.threads.len();
        let _ = self.threads[self.turn].0.send(file);
    }

    pub fn wait(&mut self) {
        for (files, thread) in self.threads.drain(..) {
            drop(files);
            let _ = thread.join();
        }
    }
}

impl Drop for Closer {
    fn drop(&mut self) {
        self.wait();
    }
}
