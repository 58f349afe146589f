//! Running another program within limits: with no shell, at a low priority, and never for longer
//! than the job that needs it.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

#[cfg(windows)]
use self::windows as os;
use crate::model::Control;
#[cfg(unix)]
use unix as os;

pub(crate) use os::{standard_input, standard_output};

/// How soon Stop and the limits are noticed.
const GLANCE: Duration = Duration::from_millis(20);

pub struct Process<'a> {
    pub program: &'a Path,
    pub arguments: &'a [OsString],
    /// Its standard input, which shares its position with this file.
    pub input: Option<&'a File>,
    pub time_limit: Duration,
    /// In bytes. Past it the process is ended, or else is refused more and fails by itself.
    pub most_memory: Option<u64>,
    pub most_output: u64,
    /// How many bytes are kept of the end of its standard error.
    pub most_complaint: usize,
}

#[derive(Debug)]
pub struct Finished {
    pub status: ExitStatus,
    pub output: Vec<u8>,
    /// The end of what it wrote to standard error.
    pub complaint: String,
}

#[derive(Debug)]
pub enum Unfinished {
    /// It could not be started or heard.
    Failed(io::Error),
    Stopped,
    TooSlow,
    /// In its memory or its output.
    TooLarge,
}

impl From<io::Error> for Unfinished {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Ends the process on every way out.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Killing fails only if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process<'_> {
    pub fn run(&self, control: &Control) -> Result<Finished, Unfinished> {
        let input = match self.input {
            Some(file) => file.try_clone()?.into(),
            None => Stdio::null(),
        };
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(input);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        os::prepare(&mut command, self.most_memory);
        let mut running = Running(command.spawn()?);
        let child = &mut running.0;
        let confinement = os::Confinement::of(child, self.most_memory)?;
        let stdout = child.stdout.take().expect("it is piped");
        let stderr = child.stderr.take().expect("it is piped");
        let most_output = self.most_output;
        let output = in_background(move || {
            let mut output = Vec::new();
            let read = stdout
                .take(most_output.saturating_add(1))
                .read_to_end(&mut output);
            read.map(|_| output)
        })?;
        let most_complaint = self.most_complaint;
        let complaint = in_background(move || tail(stderr, most_complaint))?;

        let started = Instant::now();
        let check = || {
            if control.is_stopped() {
                Err(Unfinished::Stopped)
            } else if started.elapsed() > self.time_limit {
                Err(Unfinished::TooSlow)
            } else if confinement.is_exceeded() {
                Err(Unfinished::TooLarge)
            } else {
                Ok(())
            }
        };
        let output = receive(&output, check)??;
        if output.len() as u64 > most_output {
            return Err(Unfinished::TooLarge);
        }
        let complaint = receive(&complaint, check)?;
        // It has closed both pipes, so its end is nearly always a moment away.
        let mut pause = Duration::from_micros(100);
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(Finished {
                    status,
                    output,
                    complaint,
                });
            }
            check()?;
            std::thread::sleep(pause);
            pause = GLANCE.min(pause * 2);
        }
    }
}

/// The thread is not joined: a process that the child started may hold its pipe open.
fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || sender.send(work()).is_ok())?;
    Ok(receiver)
}

fn receive<T>(
    receiver: &Receiver<T>,
    check: impl Fn() -> Result<(), Unfinished>,
) -> Result<T, Unfinished> {
    loop {
        match receiver.recv_timeout(GLANCE) {
            Ok(value) => return Ok(value),
            Err(RecvTimeoutError::Timeout) => check()?,
            Err(error) => return Err(io::Error::other(error).into()),
        }
    }
}

fn tail(mut pipe: impl Read, most: usize) -> String {
    let mut tail = Vec::new();
    while let Ok(1..) = pipe.by_ref().take(most as u64).read_to_end(&mut tail) {
        tail.drain(..tail.len().saturating_sub(most));
    }
    String::from_utf8_lossy(&tail).trim().to_owned()
}
