//! Doing independent pieces of work side by side. Most of a step is spent in the kernel or waiting
//! for the disk, so there are more lanes than cores.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::ScopedJoinHandle;

/// Only Linux has been tried with several steps at once.
pub(crate) const COUNT: usize = if cfg!(target_os = "linux") { 8 } else { 1 };
/// Fewer pieces are not worth starting threads for.
pub(crate) const LEAST_PIECES: usize = 32;
/// For pieces that wait for another machine, on any system.
pub(crate) const WAITING: usize = 8;

/// Each lane has one of `states` to itself. The results come in the order of `pieces`.
pub(crate) fn map<State: Send, Piece: Sync, Done: Send>(
    states: &mut [State],
    pieces: &[Piece],
    work: impl Fn(&mut State, &Piece) -> Done + Sync,
) -> Vec<Done> {
    let count = if pieces.len() < LEAST_PIECES {
        1
    } else {
        states.len()
    };
    spread(&mut states[..count], pieces, work)
}

fn spread<State: Send, Piece: Sync, Done: Send>(
    states: &mut [State],
    pieces: &[Piece],
    work: impl Fn(&mut State, &Piece) -> Done + Sync,
) -> Vec<Done> {
    // Neighbours are mostly in one folder, whose lock they would wait for, so each lane takes a stretch.
    let stretch = pieces.len().div_ceil(4 * states.len());
    let next = AtomicUsize::new(0);
    let lane = |state: &mut State| {
        let mut done = Vec::new();
        loop {
            let start = next.fetch_add(stretch, Relaxed);
            if start >= pieces.len() {
                return done;
            }
            let own = pieces.iter().enumerate().skip(start).take(stretch);
            done.extend(own.map(|(at, piece)| (at, work(state, piece))));
        }
    };
    let (own, others) = states.split_first_mut().expect("there is a lane");
    let mut done = std::thread::scope(|scope| {
        // A lane that cannot be started leaves its share to the others.
        let start = |state| {
            std::thread::Builder::new()
                .spawn_scoped(scope, || lane(state))
                .ok()
        };
        let threads: Vec<_> = others.iter_mut().filter_map(start).collect();
        let mut done = lane(own);
        for thread in threads {
            done.extend(join(thread));
        }
        done
    });
    done.sort_unstable_by_key(|&(at, _)| at);
    done.into_iter().map(|(_, done)| done).collect()
}

/// Does `work` on another thread if one can be had, and `meanwhile` on this one.
pub(crate) fn beside<Done: Send>(
    mut work: impl FnMut() -> Done + Send,
    meanwhile: impl FnOnce(),
) -> Done {
    let done = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, &mut work);
        meanwhile();
        thread.ok().map(join)
    });
    done.unwrap_or_else(work)
}

fn join<Done>(thread: ScopedJoinHandle<Done>) -> Done {
    let joined = thread.join();
    joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

pub(crate) fn each<Piece: Sync, Done: Send>(
    pieces: &[Piece],
    work: impl Fn(&Piece) -> Done + Sync,
) -> Vec<Done> {
    map(&mut [(); COUNT], pieces, |(), piece| work(piece))
}

/// Even two are worth a thread each.
pub(crate) fn each_waiting<Piece: Sync, Done: Send>(
    pieces: &[Piece],
    work: impl Fn(&Piece) -> Done + Sync,
) -> Vec<Done> {
    let count = pieces.len().clamp(1, WAITING);
    spread(&mut [(); WAITING][..count], pieces, |(), piece| work(piece))
}

/// For the numbers up to `count`. The small pieces go side by side, and the others in turn, as they
/// would scatter each other on the disk.
pub(crate) fn each_if<Done: Send>(
    count: usize,
    is_small: impl Fn(usize) -> bool,
    work: impl Fn(usize) -> Done + Sync,
) -> Vec<Done> {
    let small: Vec<usize> = (0..count).filter(|&at| is_small(at)).collect();
    let mut done = small.iter().zip(each(&small, |&at| work(at))).peekable();
    let result = |at| match done.next_if(|(small, _)| **small == at) {
        Some((_, done)) => done,
        None => work(at),
    };
    (0..count).map(result).collect()
}
