//! Requests that can be stopped at any moment, and that give up in a stated time.
//!
//! A call to the network blocks, so each is made on a thread of its own while the caller watches it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock, Weak};
use std::time::{Duration, Instant};

use ureq::http::{self, HeaderMap, Method};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, SendBody};

use crate::content::{BLOCK, Take};
use crate::model::{Control, RemoteFault, Skip, Time};
use crate::platform::{self, lanes};

const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// Within each such time, a request must move `LEAST_PROGRESS` bytes or end.
const PATIENCE: Duration = Duration::from_secs(30);
const LEAST_PROGRESS: u64 = 64 << 10;
/// The slowest disk that the far side may have, in bytes a second.
const SLOWEST_DISK: u64 = 10_000_000;
const GLANCE: Duration = Duration::from_millis(50);
const TRIES_WHEN_BUSY: u32 = 7;
const TRIES_WHEN_AWAY: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub(super) enum Body {
    #[default]
    None,
    Bytes(Arc<[u8]>),
    File(Arc<File>, Range<u64>),
}

impl Body {
    fn length(&self) -> u64 {
        match self {
            Self::None => 0,
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::File(_, range) => range.end - range.start,
        }
    }
}

/// It must be safe to repeat. Its URL and headers may hold secrets, so it is never logged.
#[derive(Clone, Default)]
pub(super) struct Request {
    pub method: Method,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Body,
    /// How many bytes the far side may have to read or sync before it can answer.
    pub work: u64,
}

impl Request {
    fn time_to_answer(&self) -> Duration {
        PATIENCE + Duration::from_secs(self.work / SLOWEST_DISK)
    }
}

pub(super) struct Client {
    agent: Agent,
    /// Once the far side has been given up on, no other request waits for it.
    given_up: Arc<OnceLock<RemoteFault>>,
}

impl Client {
    pub(super) fn new() -> Self {
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        let config = Agent::config_builder()
            // Either would lead to an address that the user has not given.
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .tls_config(tls.build())
            .user_agent(concat!("twinfold/", env!("CARGO_PKG_VERSION")))
            .max_idle_connections_per_host(lanes::WAITING)
            .timeout_resolve(Some(TIME_TO_CONNECT))
            .timeout_connect(Some(TIME_TO_CONNECT))
            .timeout_per_write(Some(2 * PATIENCE));
        Self {
            agent: config.build().into(),
            given_up: Arc::default(),
        }
    }

    /// Tries again, after growing pauses, while the far side is busy or the connection breaks.
    pub(super) fn send(&self, request: &Request, control: &Control) -> Result<Response, Skip> {
        for tries in 1.. {
            if let Some(fault) = self.given_up.get() {
                return Err(fault.clone().into());
            }
            let started = Instant::now();
            let (fault, asked_pause) = match self.send_once(request, control) {
                Ok(response) => match response.status {
                    502 | 504 => (RemoteFault::Away, None),
                    408 | 429 | 500 | 503 => (RemoteFault::Busy, response.asked_pause()),
                    _ => return Ok(response),
                },
                Err(Skip::Remote(RemoteFault::Away)) => (RemoteFault::Away, None),
                Err(other) => return Err(other),
            };
            let is_hopeless = match fault {
                RemoteFault::Busy => tries >= TRIES_WHEN_BUSY,
                _ => tries >= TRIES_WHEN_AWAY,
            };
            if is_hopeless || started.elapsed() >= TIME_TO_CONNECT && tries > 1 {
                self.given_up.get_or_init(|| fault);
            } else {
                pause(asked_pause.unwrap_or_else(|| backoff(tries)), control)?;
            }
        }
        unreachable!("the tries are counted")
    }

    fn send_once(&self, request: &Request, control: &Control) -> Result<Response, Skip> {
        let (events, inbox) = mpsc::sync_channel(4);
        let moved = Arc::new(AtomicU64::new(0));
        let transfer = Transfer {
            agent: self.agent.clone(),
            request: request.clone(),
            moved: Arc::downgrade(&moved),
            events,
        };
        std::thread::Builder::new().spawn(move || transfer.run())?;
        let mut watch = Watch {
            inbox,
            moved,
            shown: 0,
            given_up: self.given_up.clone(),
        };
        let waiting = Waiting {
            after: request.body.length(),
            time: request.time_to_answer(),
        };
        let Event::Head(status, headers) = watch.next(waiting, control)? else {
            unreachable!("the head comes first")
        };
        Ok(Response {
            status,
            headers,
            waiting: Waiting {
                after: watch.moved.load(Relaxed),
                ..waiting
            },
            watch,
        })
    }
}

/// Doubles, and is uneven so that requests which were refused together do not come back together.
pub(super) fn backoff(tries: u32) -> Duration {
    let jitter = 0.5 + f64::from(Time::now().nanos / 1000 % 1000) / 2000.0;
    Duration::from_millis(125 << tries).mul_f64(jitter)
}

pub(super) fn pause(wanted: Duration, control: &Control) -> Result<(), Skip> {
    let started = Instant::now();
    while started.elapsed() < wanted.min(LONGEST_PAUSE) {
        control.check().map_err(|_| Skip::Stopped)?;
        std::thread::sleep(GLANCE);
    }
    Ok(())
}

/// Dropping it ends the transfer.
pub(super) struct Response {
    pub status: u16,
    headers: HeaderMap,
    watch: Watch,
    waiting: Waiting,
}

impl Response {
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    pub(super) fn length(&self) -> Option<u64> {
        self.header("content-length")?.parse().ok()
    }

    fn asked_pause(&self) -> Option<Duration> {
        let seconds = self.header("retry-after")?.parse().ok()?;
        Some(Duration::from_secs(seconds))
    }

    /// In whole blocks, but for the last.
    pub(super) fn stream(mut self, control: &Control, take: &mut Take) -> Result<(), Skip> {
        while let Event::Block(block) = self.watch.next(self.waiting, control)? {
            take(&block)?;
        }
        Ok(())
    }

    /// No vault's answer is longer than `most`.
    pub(super) fn bytes(self, most: usize, control: &Control) -> Result<Vec<u8>, Skip> {
        let mut bytes = Vec::new();
        self.stream(control, &mut |block| {
            if bytes.len() + block.len() > most {
                return Err(Skip::from(RemoteFault::NotAVault).into());
            }
            bytes.extend_from_slice(block);
            Ok(())
        })?;
        Ok(bytes)
    }
}

enum Event {
    Head(u16, HeaderMap),
    Block(Vec<u8>),
    End,
}

/// How long the far side may be silent once so many bytes have been moved, and hardly more.
#[derive(Clone, Copy)]
struct Waiting {
    after: u64,
    time: Duration,
}

/// The caller's end of a transfer.
struct Watch {
    inbox: mpsc::Receiver<Result<Event, Skip>>,
    moved: Arc<AtomicU64>,
    /// How much of that the progress has been told of.
    shown: u64,
    given_up: Arc<OnceLock<RemoteFault>>,
}

impl Watch {
    fn next(&mut self, waiting: Waiting, control: &Control) -> Result<Event, Skip> {
        let mut since = Instant::now();
        let mut moved_then = self.moved.load(Relaxed);
        loop {
            control.check().map_err(|_| Skip::Stopped)?;
            let received = self.inbox.recv_timeout(GLANCE);
            let moved = self.moved.load(Relaxed);
            control.advance_early(moved - self.shown);
            self.shown = moved;
            match received {
                Ok(event) => return event,
                Err(RecvTimeoutError::Disconnected) => return Err(RemoteFault::Away.into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if moved - moved_then >= LEAST_PROGRESS {
                (since, moved_then) = (Instant::now(), moved);
            }
            // A store that is at work sends a space now and then.
            let is_at_work = (waiting.after..waiting.after + LEAST_PROGRESS).contains(&moved);
            if since.elapsed() > if is_at_work { waiting.time } else { PATIENCE } {
                return Err(self
                    .given_up
                    .get_or_init(|| RemoteFault::TooSlow)
                    .clone()
                    .into());
            }
        }
    }
}

/// The thread's end. It finds that nobody is watching any more at its next read, or by a timeout.
struct Transfer {
    agent: Agent,
    request: Request,
    moved: Weak<AtomicU64>,
    events: mpsc::SyncSender<Result<Event, Skip>>,
}

impl Transfer {
    fn run(self) {
        let last = self.exchange().map(|()| Event::End);
        // Nobody may be listening.
        let _ = self.events.send(last);
    }

    fn exchange(&self) -> Result<(), Skip> {
        let (head, body) = self.ask().map_err(explain)?.into_parts();
        let tell = |event| self.events.send(Ok(event)).map_err(|_| Skip::Stopped);
        tell(Event::Head(head.status.as_u16(), head.headers))?;
        let mut body = self.counted(body.into_reader());
        loop {
            let mut block = Vec::with_capacity(BLOCK);
            let read = (&mut body).take(BLOCK as u64).read_to_end(&mut block);
            if read.map_err(|error| explain(error.into()))? == 0 {
                return Ok(());
            }
            tell(Event::Block(block))?;
        }
    }

    fn ask(&self) -> Result<http::Response<ureq::Body>, ureq::Error> {
        let Request { method, url, .. } = &self.request;
        let mut builder = http::Request::builder().method(method).uri(url);
        for (name, value) in &self.request.headers {
            builder = builder.header(*name, value);
        }
        let length = self.request.body.length();
        if matches!(*method, Method::PUT | Method::POST) {
            builder = builder.header("content-length", length);
        }
        // A far side that is full, or refuses, can then say so before it has been sent everything.
        if length > 1 << 20 {
            builder = builder.header("expect", "100-continue");
        }
        let body = match self.request.body.clone() {
            Body::None => SendBody::none(),
            Body::Bytes(bytes) => SendBody::from_owned_reader(self.counted(io::Cursor::new(bytes))),
            Body::File(file, Range { start: at, end }) => {
                SendBody::from_owned_reader(self.counted(FileBody { file, at, end }))
            }
        };
        let request = self.agent.configure_request(builder.body(body)?);
        let longest_silence = self.request.time_to_answer() + PATIENCE;
        self.agent
            .run(request.timeout_per_read(Some(longest_silence)).build())
    }

    fn counted<R: Read>(&self, reader: R) -> Counted<R> {
        Counted(reader, self.moved.clone())
    }
}

/// The library's own words may hold the URL, and so are not passed on.
fn explain(error: ureq::Error) -> Skip {
    use ureq::Error::{ConnectionFailed, HostNotFound, Http, Io, Rustls, Timeout};
    let fault = match error {
        Io(error) => match error.downcast::<Skip>() {
            Ok(own) => return own,
            Err(error) => match error.downcast::<rustls::Error>() {
                Ok(tls) => RemoteFault::Untrusted(tls.to_string()),
                Err(_) => RemoteFault::Away,
            },
        },
        Timeout(_) | HostNotFound | ConnectionFailed => RemoteFault::Away,
        Rustls(tls) => RemoteFault::Untrusted(tls.to_string()),
        // Only a token can have letters that no header may hold.
        Http(_) => RemoteFault::Refused,
        _ => RemoteFault::NotAVault,
    };
    fault.into()
}

struct Counted<R>(R, Weak<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        let moved = self.1.upgrade().ok_or(Skip::Stopped)?;
        moved.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}

struct FileBody {
    file: Arc<File>,
    at: u64,
    end: u64,
}

impl Read for FileBody {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = (self.end - self.at).min(buffer.len() as u64) as usize;
        // As a `Skip`, a failure of this disk is not taken for one of the network.
        let count = platform::read_once_at(&self.file, &mut buffer[..wanted], self.at)
            .map_err(Skip::from)?;
        if count == 0 && wanted > 0 {
            return Err(Skip::Changed.into());
        }
        self.at += count as u64;
        Ok(count)
    }
}
