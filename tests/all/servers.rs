//! A real `twinfold vault serve` on 127.0.0.1.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use crate::world::World;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    /// With the URL that the server has printed, which is empty if it did not start.
    pub fn server(command: &mut Command) -> (Self, String) {
        let mut running = Self(command.stdout(Stdio::piped()).spawn().unwrap());
        let mut line = String::new();
        let mut output = BufReader::new(running.0.stdout.as_mut().unwrap());
        output.read_line(&mut line).unwrap();
        (running, line.trim_end().to_owned())
    }

    pub fn kill(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Server {
    pub url: String,
    /// A client wants it in `TWINFOLD_VAULT_TOKEN`.
    pub token: String,
    pub folder: PathBuf,
    /// Its own, as on another computer. `said.txt` there has its standard error.
    pub home: PathBuf,
    running: Running,
}

impl Server {
    /// The folder is made if it is missing.
    pub fn start(world: &World, folder: &Path) -> Self {
        fs::create_dir_all(folder).unwrap();
        let home = tempfile::tempdir_in(&world.outside).unwrap().keep();
        let (running, url) = launch(&home, folder, "127.0.0.1:0");
        let token = fs::read_to_string(home.join(".local/share/twinfold/vault-token")).unwrap();
        Self {
            url,
            token: token.trim().to_owned(),
            folder: folder.to_owned(),
            home,
            running,
        }
    }

    /// With no chance to clear up.
    pub fn kill(&mut self) {
        self.running.kill();
    }

    /// On the same port and with the same token. It is killed first if it still runs.
    pub fn restart(&mut self) {
        self.kill();
        self.running = launch(&self.home, &self.folder, self.address()).0;
    }

    /// For one that has been asked to end.
    pub fn wait(&mut self) -> ExitStatus {
        self.running.0.wait().unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.running.0.id()
    }

    /// Its host and port.
    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }
}

fn launch(home: &Path, folder: &Path, listen: &str) -> (Running, String) {
    let said = home.join("said.txt");
    let (running, url) = Running::server(
        Command::new(env!("CARGO_BIN_EXE_twinfold"))
            .args(["vault", "serve", "--listen", listen])
            .arg(folder)
            .env_clear()
            .env("HOME", home)
            .stdin(Stdio::null())
            .stderr(File::create(&said).unwrap()),
    );
    assert!(!url.is_empty(), "{}", fs::read_to_string(said).unwrap());
    (running, url)
}
