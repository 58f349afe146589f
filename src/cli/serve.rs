//! `twinfold vault serve`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, say};
use super::output::Sink;
use crate::error::{At, OrLog, Result, ServeFault};
use crate::messages::t;
use crate::vault::serve::{DEFAULT_ADDRESS, Server};
use crate::{input, platform, workflow};

#[derive(Args)]
pub(crate) struct Serve {
    #[arg(help = t!("help-serve-dir"))]
    dir: PathBuf,
    #[arg(long, value_name = "ADDRESS", default_value = DEFAULT_ADDRESS, help = t!("help-serve-listen"))]
    listen: String,
    #[arg(long, value_name = "FILE", help = t!("help-serve-token-file"))]
    token_file: Option<PathBuf>,
}

impl Serve {
    pub(super) fn run(&self, console: &Console) -> Result<Status> {
        let home = &console.home;
        if self.dir.to_str().is_some_and(input::vault::is_remote) {
            return Err(ServeFault::NotAFolder.into());
        }
        let folder = input::future_folder(&self.dir, &home.folder)?;
        // Whoever reads a service's log does not know its working folder.
        let in_full =
            |file: &PathBuf| std::path::absolute(input::path(file, &home.folder)).at(file);
        let token_file = self.token_file.as_ref().map(in_full).transpose()?;
        platform::interrupt_on_termination();
        let server = workflow::open_server(
            &folder,
            &self.listen,
            token_file.as_deref(),
            home,
            console.control(),
        )?;
        introduce(&server);
        // Clients need nobody to read this.
        Sink::Standard
            .write(|out| writeln!(out, "http://{}", server.address))
            .or_log("print the server's address");
        server.run(console.control())?;
        Ok(Status::Done)
    }
}

/// The token itself is never said, as the output may go to a log.
fn introduce(server: &Server) {
    say(if server.is_new {
        t!("serve-new-vault", folder = &server.folder)
    } else {
        t!("serve-vault", folder = &server.folder)
    });
    say(match &server.token_file {
        Some(file) => t!("serve-token-in-file", file = file),
        None => t!("serve-token-in-variable"),
    });
    say(t!("serve-how-to-use"));
    let host = server.address.ip().to_canonical();
    if host.is_unspecified() {
        say(t!("serve-every-address", host = host.to_string()));
    }
    say(if host.is_loopback() {
        t!("serve-loopback")
    } else {
        t!("serve-plain-http")
    });
}
