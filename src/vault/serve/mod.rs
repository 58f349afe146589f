//! A folder vault on HTTP, for the household's computers. Each connection has a thread.

mod answer;
mod blobs;
mod connection;
mod crowd;
mod listening;
mod routes;
mod served;
mod token;
mod uploads;

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

pub(crate) use listening::DEFAULT_ADDRESS;

use self::answer::Answer;
use self::connection::{Connection, NoRequest};
use self::crowd::{Crowd, Seat};
use self::served::Served;
use self::token::Token;
use crate::error::{At, OrLog, Result};
use crate::model::Control;
use crate::platform::Home;

const GLANCE: Duration = Duration::from_millis(50);

pub(crate) struct Server {
    pub address: SocketAddr,
    /// The vault's own.
    pub folder: PathBuf,
    pub is_new: bool,
    /// `None` if the token is that of the environment.
    pub token_file: Option<PathBuf>,
    listener: TcpListener,
    service: Service,
}

struct Service {
    vault: Served,
    token: Token,
    crowd: Arc<Crowd>,
}

impl Server {
    /// Connections wait from here on, and are answered once it runs.
    pub(crate) fn open(
        chosen: &Path,
        listen: &str,
        token_file: Option<&Path>,
        home: &Home,
    ) -> Result<Self> {
        let (listener, address) = listening::bind(listen)?;
        let (token, token_file) = token::find_or_make(token_file, home)?;
        let vault = Served::open(chosen, home)?;
        uploads::clear_abandoned(&vault.folder).at(&vault.folder)?;
        let crowd = Arc::new(Crowd::new().at(chosen)?);
        Ok(Self {
            address,
            folder: vault.folder.clone(),
            is_new: vault.is_new,
            token_file,
            listener,
            service: Service {
                vault,
                token,
                crowd,
            },
        })
    }

    /// Until it is stopped. Uploads that are under way are then given up.
    pub(crate) fn run(self, control: &Control) -> Result<()> {
        let service = Arc::new(self.service);
        let accepting = service.clone();
        thread::Builder::new()
            .spawn(move || accepting.accept_all(&self.listener))
            .at(&self.folder)?;
        while !control.is_stopped() {
            thread::sleep(GLANCE);
        }
        service.vault.control.stop();
        service.crowd.send_away();
        Ok(())
    }
}

impl Service {
    fn accept_all(self: Arc<Self>, listener: &TcpListener) {
        loop {
            let Some((stream, _)) = listener.accept().or_log("accept a connection") else {
                // What it lacks, such as descriptors, does not come back at once.
                thread::sleep(GLANCE);
                continue;
            };
            if let Some(seat) = self.crowd.admit(stream) {
                let service = self.clone();
                thread::Builder::new()
                    .spawn(move || service.attend(&seat))
                    .or_log("start a connection's thread");
            }
        }
    }

    fn attend(&self, seat: &Seat) {
        let Ok(mut connection) = Connection::new(&seat.stream) else {
            return;
        };
        let last = loop {
            let (request, mut body) = match connection.next_request() {
                Ok(received) => received,
                Err(NoRequest::Ended) if seat.is_lost_unheard() => break Answer::empty(503),
                Err(NoRequest::Ended) => return,
                Err(NoRequest::Refused(status)) => break Answer::empty(status),
            };
            if !self.token.admits(&request) {
                break Answer::empty(401).with("WWW-Authenticate", "Bearer");
            }
            if !seat.begin_work() {
                break Answer::empty(503);
            }
            let answer = routes::answer(&self.vault, &request, &mut body);
            let goes_on = body.is_ended() && connection::is_persistent(&request);
            if connection.send(answer, goes_on).is_err() {
                return;
            }
            seat.end_work();
            if !goes_on {
                return connection.linger();
            }
        };
        if connection.send(last, false).is_ok() {
            connection.linger();
        }
    }
}
