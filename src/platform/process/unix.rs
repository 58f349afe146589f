//! A child's limits on Linux and macOS.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{self, Resource, Rlimit};

const NICE: i32 = 10;

pub(super) fn prepare(command: &mut Command, most_memory: Option<u64>) {
    let lower = |resource, most: u64| {
        let most = Some(most.min(process::getrlimit(resource).current.unwrap_or(u64::MAX)));
        let limit = Rlimit {
            current: most,
            maximum: most,
        };
        process::setrlimit(resource, limit)
    };
    #[cfg(target_os = "linux")]
    let parent = process::getpid();
    let in_child = move || {
        // It is refused where the priority is lower already.
        let _ = process::setpriority_process(None, NICE);
        // A dump would leave the user's picture on the disk.
        lower(Resource::Core, 0)?;
        if let Some(most) = most_memory.filter(|_| cfg!(target_os = "linux")) {
            lower(Resource::Data, most)?;
        }
        #[cfg(target_os = "linux")]
        {
            process::set_parent_process_death_signal(Some(process::Signal::KILL))?;
            if process::getppid() != Some(parent) {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        Ok(())
    };
    // SAFETY: it only makes system calls, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(in_child) };
}

/// macOS enforces no limit on memory, so there the child is watched.
pub(super) struct Confinement {
    child: u32,
    most_memory: Option<u64>,
}

impl Confinement {
    pub(super) fn of(child: &Child, most_memory: Option<u64>) -> io::Result<Self> {
        Ok(Self {
            child: child.id(),
            most_memory,
        })
    }

    pub(super) fn is_exceeded(&self) -> bool {
        self.most_memory
            .is_some_and(|most| footprint(self.child) > Some(most))
    }
}

#[cfg(target_os = "macos")]
fn footprint(child: u32) -> Option<u64> {
    // SAFETY: the structure is plain numbers, and is the one that this flavour fills.
    unsafe {
        let mut usage: libc::rusage_info_v2 = std::mem::zeroed();
        let status =
            libc::proc_pid_rusage(child as i32, libc::RUSAGE_INFO_V2, (&raw mut usage).cast());
        (status == 0).then_some(usage.ri_phys_footprint)
    }
}

#[cfg(not(target_os = "macos"))]
fn footprint(_: u32) -> Option<u64> {
    None
}

pub(crate) fn standard_input() -> io::Result<File> {
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

/// Without the buffer, which would search what is written for the ends of lines.
pub(crate) fn standard_output() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}
