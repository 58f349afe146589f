//! The limit on connections. One that only waits gives way to a newcomer, so that nobody without the
//! token can keep the household out.

use std::collections::HashMap;
use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Condvar, Mutex, mpsc};
use std::time::{Duration, Instant};

use super::answer::Answer;
use crate::platform;

const MOST_CONNECTIONS: usize = 256;
/// The socket, and the files and folders of an upload.
const DESCRIPTORS_FOR_EACH: usize = 8;
/// A client with the token that pauses for less than this is still at work.
const SHORT_PAUSE: Duration = Duration::from_secs(1);
const MOST_TURNED_AWAY: usize = 64;
const TIME_TO_READ_REFUSAL: Duration = Duration::from_secs(1);
const TIME_TO_LEAVE: Duration = Duration::from_secs(5);

pub(super) struct Crowd {
    guests: Mutex<Guests>,
    has_shrunk: Condvar,
    turned_away: mpsc::SyncSender<(TcpStream, Instant)>,
}

struct Guests {
    most: usize,
    last_number: u64,
    by_number: HashMap<u64, Guest>,
}

struct Guest {
    stream: Arc<TcpStream>,
    has_shown_token: bool,
    /// `None` while it is being answered.
    waits_since: Option<Instant>,
}

/// One connection's place, which it may lose while it waits.
pub(super) struct Seat {
    pub stream: Arc<TcpStream>,
    crowd: Arc<Crowd>,
    number: u64,
    is_unheard: std::cell::Cell<bool>,
}

impl Crowd {
    pub(super) fn new() -> io::Result<Self> {
        let (turned_away, leaving) = mpsc::sync_channel::<(TcpStream, Instant)>(MOST_TURNED_AWAY);
        // To close at once, with the request unread, could take the refusal back.
        std::thread::Builder::new().spawn(move || {
            for (_stream, since) in leaving {
                std::thread::sleep(TIME_TO_READ_REFUSAL.saturating_sub(since.elapsed()));
            }
        })?;
        let guests = Guests {
            most: MOST_CONNECTIONS.min(platform::descriptor_limit() / DESCRIPTORS_FOR_EACH),
            last_number: 0,
            by_number: HashMap::new(),
        };
        Ok(Self {
            guests: Mutex::new(guests),
            has_shrunk: Condvar::new(),
            turned_away,
        })
    }

    /// `None` if it has been told that there is no room.
    pub(super) fn admit(self: &Arc<Self>, stream: TcpStream) -> Option<Seat> {
        let mut guests = self.guests.lock().unwrap();
        if guests.by_number.len() >= guests.most && !guests.unseat_one() {
            drop(guests);
            self.turn_away(stream);
            return None;
        }
        guests.last_number += 1;
        let number = guests.last_number;
        let stream = Arc::new(stream);
        let guest = Guest {
            stream: stream.clone(),
            has_shown_token: false,
            waits_since: Some(Instant::now()),
        };
        guests.by_number.insert(number, guest);
        Some(Seat {
            stream,
            crowd: self.clone(),
            number,
            is_unheard: true.into(),
        })
    }

    /// So little fits any new socket's buffer, and so this does not block.
    fn turn_away(&self, mut stream: TcpStream) {
        let head = Answer::empty(503).head(false);
        if stream.write_all(head.as_bytes()).is_ok() && stream.shutdown(Shutdown::Write).is_ok() {
            // Past that many, it is closed at once.
            let _ = self.turned_away.try_send((stream, Instant::now()));
        }
    }

    /// Ends every connection, and gives their threads a moment to clear up.
    pub(super) fn send_away(&self) {
        let mut guests = self.guests.lock().unwrap();
        guests.most = 0;
        for guest in guests.by_number.values() {
            // It may have gone already.
            let _ = guest.stream.shutdown(Shutdown::Both);
        }
        let is_anyone_left = |guests: &mut Guests| !guests.by_number.is_empty();
        let waited = self
            .has_shrunk
            .wait_timeout_while(guests, TIME_TO_LEAVE, is_anyone_left);
        drop(waited);
    }
}

impl Guests {
    /// The one that has waited longest, if any may go.
    fn unseat_one(&mut self) -> bool {
        let waiting = self.by_number.iter().filter_map(|(&number, guest)| {
            let since = guest.waits_since?;
            (!guest.has_shown_token || since.elapsed() > SHORT_PAUSE).then_some((since, number))
        });
        let longest = waiting.min();
        let Some(guest) = longest.and_then(|(_, number)| self.by_number.remove(&number)) else {
            return false;
        };
        // This wakes its thread, unless it has gone already.
        let _ = guest.stream.shutdown(Shutdown::Read);
        true
    }
}

impl Seat {
    /// False if it is lost.
    fn update(&self, change: impl FnOnce(&mut Guest)) -> bool {
        let mut guests = self.crowd.guests.lock().unwrap();
        guests.by_number.get_mut(&self.number).map(change).is_some()
    }

    /// For a request that has the token. False if the seat is lost.
    pub(super) fn begin_work(&self) -> bool {
        self.is_unheard.set(false);
        self.update(|guest| {
            guest.has_shown_token = true;
            guest.waits_since = None;
        })
    }

    pub(super) fn end_work(&self) {
        self.update(|guest| guest.waits_since = Some(Instant::now()));
    }

    /// Whether it had to give way before its first request, which may be on its way.
    pub(super) fn is_lost_unheard(&self) -> bool {
        self.is_unheard.get() && !self.update(|_| {})
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut guests = self.crowd.guests.lock().unwrap();
        guests.by_number.remove(&self.number);
        self.crowd.has_shrunk.notify_all();
    }
}
