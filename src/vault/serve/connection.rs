//! HTTP/1.1 on one socket, within limits of size and time. The parsing and the framing are ureq-proto's.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::ops::Range;
use std::time::{Duration, Instant};

use ureq_proto::http::{self, Method, Version, header};
use ureq_proto::server::state::RecvBody;
use ureq_proto::server::{RecvRequestResult, Reply};

use super::answer::{Answer, Payload};
use crate::content::{BLOCK, Take};
use crate::error::OrLog;

const LONGEST_HEAD: usize = 16 << 10;
/// From its first byte, or for a connection's first request from the connecting.
const TIME_FOR_HEAD: Duration = Duration::from_secs(10);
const LONGEST_IDLE: Duration = Duration::from_secs(30);
/// Within each such time of waiting for the other side, a body must move `LEAST_PROGRESS` bytes.
const PATIENCE: Duration = Duration::from_secs(60);
const LEAST_PROGRESS: usize = 32 << 10;
const LONGEST_LINGERING: Duration = Duration::from_secs(30);
const SILENCE_AFTER_LAST_ANSWER: Duration = Duration::from_secs(2);

pub(super) type Request = http::Request<()>;

pub(super) enum NoRequest {
    /// There is nobody to tell.
    Ended,
    /// With the status that says why.
    Refused(u16),
}

pub(super) fn is_persistent(request: &Request) -> bool {
    let mut options = listed(request, header::CONNECTION);
    request.version() == Version::HTTP_11 && !options.any(|it| it.eq_ignore_ascii_case("close"))
}

/// The members of a field that is a list.
pub(super) fn listed(request: &Request, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.headers().get_all(name).into_iter();
    let lines = lines.filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn is_timeout(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock)
}

/// Counts only the time spent on the socket, as a slow disk is not the client's fault.
#[derive(Default)]
struct Pace {
    moved: usize,
    waited: Duration,
}

impl Pace {
    fn keep(&mut self, step: impl FnOnce() -> io::Result<usize>) -> io::Result<usize> {
        if self.waited >= PATIENCE {
            return Err(ErrorKind::TimedOut.into());
        }
        let started = Instant::now();
        let count = step()?;
        self.moved += count;
        self.waited += started.elapsed();
        if self.moved >= LEAST_PROGRESS {
            *self = Self::default();
        }
        Ok(count)
    }

    fn write(&mut self, mut stream: &TcpStream, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            match self.keep(|| stream.write(bytes)) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(count) => bytes = &bytes[count..],
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

pub(super) struct Connection<'a> {
    stream: &'a TcpStream,
    /// The socket's, which is set again only when it changes.
    read_timeout: Duration,
    input: Vec<u8>,
    /// The part of `input` that has been received and not yet used.
    unread: Range<usize>,
    output: Vec<u8>,
    is_new: bool,
    is_asked_for_head: bool,
}

impl<'a> Connection<'a> {
    pub(super) fn new(stream: &'a TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(PATIENCE))?;
        Ok(Self {
            stream,
            read_timeout: Duration::ZERO,
            input: vec![0; LONGEST_HEAD],
            unread: 0..0,
            output: Vec::new(),
            is_new: true,
            is_asked_for_head: false,
        })
    }

    /// Fails at the end of the input, and if there is no room for more.
    fn receive(&mut self, timeout: Duration) -> io::Result<usize> {
        if timeout.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        if timeout != self.read_timeout {
            self.stream.set_read_timeout(Some(timeout))?;
            self.read_timeout = timeout;
        }
        self.input.copy_within(self.unread.clone(), 0);
        self.unread = 0..self.unread.len();
        loop {
            match self.stream.read(&mut self.input[self.unread.end..]) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(count) => {
                    self.unread.end += count;
                    return Ok(count);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    pub(super) fn next_request(&mut self) -> Result<(Request, Body<'_, 'a>), NoRequest> {
        self.is_asked_for_head = false;
        if !std::mem::take(&mut self.is_new) && self.unread.is_empty() {
            self.receive(LONGEST_IDLE).map_err(|_| NoRequest::Ended)?;
        }
        let started = Instant::now();
        let mut reply = Reply::new().map_err(refusal)?;
        // Whatever the method, a body must not be taken for the next request.
        reply.force_recv_body();
        let request = loop {
            let input = &self.input[self.unread.clone()];
            let head = &input[..input.len().min(LONGEST_HEAD)];
            if let (used, Some(request)) = reply.try_request(head).map_err(refusal)? {
                self.unread.start += used;
                break request;
            }
            if head.len() == LONGEST_HEAD {
                return Err(NoRequest::Refused(431));
            }
            match self.receive(TIME_FOR_HEAD.saturating_sub(started.elapsed())) {
                Ok(_) => {}
                Err(error) if is_timeout(&error) => return Err(NoRequest::Refused(408)),
                Err(_) => return Err(NoRequest::Ended),
            }
        };
        self.is_asked_for_head = request.method() == Method::HEAD;
        let mut go_ahead = Vec::new();
        let framing = match reply.proceed() {
            Some(RecvRequestResult::Send100(waiting)) => {
                let mut line = [0; 64];
                let (length, framing) = waiting.accept(&mut line).map_err(refusal)?;
                if request.version() == Version::HTTP_11 {
                    go_ahead.extend(&line[..length]);
                }
                Some(framing)
            }
            Some(RecvRequestResult::RecvBody(framing)) => Some(framing),
            Some(RecvRequestResult::ProvideResponse(_)) | None => None,
        };
        let body = Body {
            length: framing.as_ref().map_or(Some(0), |it| it.remaining()),
            failure: None,
            connection: self,
            framing,
            go_ahead,
        };
        Ok((request, body))
    }

    /// The head and the first block go in one write.
    pub(super) fn send(&mut self, answer: Answer, goes_on: bool) -> io::Result<()> {
        let mut pace = Pace::default();
        let head = answer.head(goes_on);
        let (mut file, mut left) = match answer.payload {
            _ if self.is_asked_for_head => return pace.write(self.stream, head.as_bytes()),
            Payload::Bytes(bytes) => {
                pace.write(self.stream, head.as_bytes())?;
                return pace.write(self.stream, &bytes);
            }
            Payload::File(file, length) => (file, length),
        };
        let mut head = head.as_bytes();
        loop {
            let count = left.min(BLOCK as u64) as usize;
            let end = head.len() + count;
            self.output.resize(end.max(self.output.len()), 0);
            let (front, block) = self.output[..end].split_at_mut(head.len());
            front.copy_from_slice(head);
            match file.read_exact(block).or_log("read from the vault") {
                Some(()) => pace.write(self.stream, &self.output[..end])?,
                None if head.is_empty() => return Err(ErrorKind::UnexpectedEof.into()),
                None => return self.send(Answer::empty(500), goes_on),
            }
            head = &[];
            left -= count as u64;
            if left == 0 {
                return Ok(());
            }
        }
    }

    /// Closing with input unread would reset the connection, and the client might lose the last answer.
    pub(super) fn linger(mut self) {
        let started = Instant::now();
        let mut is_open = self.stream.shutdown(Shutdown::Write).is_ok();
        while is_open && started.elapsed() < LONGEST_LINGERING {
            self.unread = 0..0;
            is_open = self.receive(SILENCE_AFTER_LAST_ANSWER).is_ok();
        }
    }
}

fn refusal(error: ureq_proto::Error) -> NoRequest {
    NoRequest::Refused(match error {
        ureq_proto::Error::HttpParseTooManyHeaders => 431,
        ureq_proto::Error::UnsupportedTransferCoding => 501,
        _ => 400,
    })
}

/// Of a request. A client that waits to be asked for it is asked only when it is read.
pub(super) struct Body<'c, 'a> {
    /// `None` if it comes in chunks.
    pub length: Option<u64>,
    /// The status for a failure that was the client's.
    pub failure: Option<u16>,
    connection: &'c mut Connection<'a>,
    framing: Option<Reply<RecvBody>>,
    go_ahead: Vec<u8>,
}

impl Body<'_, '_> {
    pub(super) fn is_ended(&self) -> bool {
        self.framing.as_ref().is_none_or(|it| it.is_ended())
    }

    pub(super) fn feed(&mut self, take: &mut Take) -> io::Result<()> {
        let mut pace = Pace::default();
        self.connection.input.resize(BLOCK, 0);
        self.connection.output.resize(BLOCK, 0);
        while !self.is_ended() {
            let count = self.next_piece(&mut pace).inspect_err(|error| {
                self.failure = Some(if is_timeout(error) { 408 } else { 400 });
            })?;
            take(&self.connection.output[..count])?;
        }
        Ok(())
    }

    /// Puts it at the start of the connection's `output`.
    fn next_piece(&mut self, pace: &mut Pace) -> io::Result<usize> {
        let connection = &mut *self.connection;
        let Some(framing) = &mut self.framing else {
            return Ok(0);
        };
        pace.write(connection.stream, &std::mem::take(&mut self.go_ahead))?;
        loop {
            let input = &connection.input[connection.unread.clone()];
            let (used, count) = framing
                .read(input, &mut connection.output)
                .map_err(io::Error::other)?;
            connection.unread.start += used;
            if used > 0 {
                return Ok(count);
            }
            pace.keep(|| connection.receive(PATIENCE))?;
        }
    }
}
