//! Stands between Twinfold and the store, to see each request and to answer as other stores would.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use ureq::Agent;

#[derive(Clone)]
pub struct Message {
    first_line: String,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Message {
    pub fn answer(status: u16, body: &str) -> Self {
        Self {
            first_line: format!("HTTP/1.1 {status} Whatever"),
            headers: vec![("content-length".into(), body.len().to_string())],
            body: body.into(),
        }
    }

    pub fn error(status: u16, code: &str) -> Self {
        let xml = format!("<Error><Code>{code}</Code><Message>its own words</Message></Error>");
        Self::answer(status, &format!("<?xml version=\"1.0\"?>\n  {xml}"))
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.headers.retain(|(other, _)| other != name);
        self.headers.push((name.into(), value.into()));
        self
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(other, _)| other == name)?;
        Some(value)
    }

    /// Whether a request has this method, and this anywhere in its path or query.
    pub fn is(&self, method: &str, part: &str) -> bool {
        self.first_line.starts_with(method) && self.first_line.contains(part)
    }

    pub fn has_status(&self, status: u16) -> bool {
        self.first_line.contains(&format!(" {status} "))
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        let mut pairs = self.first_line.split(['?', '&', ' ']);
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    fn read_head(from: &mut impl BufRead) -> io::Result<Self> {
        let mut lines = from.lines();
        let first_line = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??;
        let mut headers = Vec::new();
        while let Some((name, value)) = lines
            .next()
            .transpose()?
            .unwrap_or_default()
            .split_once(": ")
        {
            headers.push((name.to_lowercase(), value.to_owned()));
        }
        Ok(Self {
            first_line,
            headers,
            body: Vec::new(),
        })
    }

    /// Without those that concern one connection.
    fn lasting_headers(&self) -> impl Iterator<Item = &(String, String)> {
        let passing = ["expect", "connection", "transfer-encoding"];
        let all = self.headers.iter();
        all.filter(move |(name, _)| !passing.contains(&name.as_str()))
    }

    fn write(&self, mut to: &TcpStream) -> io::Result<()> {
        let mut head = format!("{}\r\nconnection: close\r\n", self.first_line);
        for (name, value) in self.lasting_headers() {
            head += &format!("{name}: {value}\r\n");
        }
        to.write_all(format!("{head}\r\n").as_bytes())?;
        to.write_all(&self.body)
    }
}

/// Gives the store's own answer to the request.
pub type Pass<'a> = &'a dyn Fn() -> Message;

pub struct Relay {
    pub endpoint: String,
    seen: Arc<Mutex<Vec<Message>>>,
}

impl Relay {
    pub fn new(
        store: &str,
        answer: impl Fn(&Message, Pass) -> Message + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            endpoint: format!("http://{}", listener.local_addr().unwrap()),
            seen: Arc::default(),
        };
        let store = store.to_owned();
        let seen = relay.seen.clone();
        let serve = Arc::new(move |client: TcpStream| -> io::Result<()> {
            let request = receive(&client)?;
            seen.lock().unwrap().push(Message {
                body: Vec::new(),
                ..request.clone()
            });
            answer(&request, &|| forward(&request, &store).unwrap()).write(&client)
        });
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let serve = serve.clone();
                thread::spawn(move || serve(client));
            }
        });
        relay
    }

    pub fn requests(&self, method: &str, part: &str) -> Vec<Message> {
        let mut seen = self.seen.lock().unwrap().clone();
        seen.retain(|request| request.is(method, part));
        seen
    }

    pub fn count(&self, method: &str, part: &str) -> usize {
        self.requests(method, part).len()
    }
}

fn receive(mut client: &TcpStream) -> io::Result<Message> {
    let mut reader = BufReader::new(client);
    let mut request = Message::read_head(&mut reader)?;
    if request.header("expect").is_some() {
        client.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let length = request.header("content-length").unwrap_or("0");
    request.body = vec![0; length.parse().unwrap()];
    reader.read_exact(&mut request.body)?;
    Ok(request)
}

/// The signature covers the host's name, so that stays the relay's.
fn forward(request: &Message, store: &str) -> Result<Message, ureq::Error> {
    let words: Vec<&str> = request.first_line.split(' ').collect();
    let mut builder = ureq::http::Request::builder()
        .method(words[0])
        .uri(format!("{store}{}", words[1]));
    for (name, value) in request.lasting_headers() {
        builder = builder.header(name, value);
    }
    let config = Agent::config_builder().proxy(None).max_redirects(0);
    let agent = Agent::from(config.http_status_as_error(false).build());
    let response = match request.header("content-length") {
        Some(_) => agent.run(builder.body(&request.body)?)?,
        None => agent.run(builder.body(())?)?,
    };
    let (head, body) = response.into_parts();
    let body = body.into_with_config().read_to_vec()?;
    let mut answer = Message {
        body,
        ..Message::answer(head.status.as_u16(), "")
    };
    let length = answer.body.len().to_string();
    answer = answer.with("content-length", &length);
    for (name, value) in &head.headers {
        answer = answer.with(name.as_str(), value.to_str().unwrap());
    }
    Ok(answer)
}
