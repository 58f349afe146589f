//! An nginx of one's own on 127.0.0.1, with all its files in one folder.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Pid, Signal, geteuid, kill_process};

use crate::world::succeeds;

pub fn has_nginx() -> bool {
    succeeds("nginx", &[&"-v"])
}

pub struct Nginx {
    pub port: u16,
    process: Child,
}

impl Nginx {
    /// `listening` follows the address in `listen`, and `site` is the rest of the `server` block.
    pub fn start(folder: &Path, listening: &str, site: &str) -> Self {
        let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
        let port = free.unwrap().port();
        // Or root's workers would be nobody, who cannot read the files.
        let user = if geteuid().is_root() {
            "user root;"
        } else {
            ""
        };
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path nginx-{kind};"))
            .concat();
        let configuration = format!(
            "daemon off; pid nginx.pid; worker_processes auto; {user}
            events {{}}
            http {{
                access_log off; sendfile on; {temporary}
                server {{ listen 127.0.0.1:{port} {listening}; {site} }}
            }}"
        );
        fs::write(folder.join("nginx.conf"), configuration).unwrap();
        let process = Command::new("nginx")
            .args(["-e", "nginx.log", "-c", "nginx.conf", "-p"])
            .arg(folder)
            .spawn()
            .unwrap();
        let mut nginx = Self { port, process };
        // It writes that file once the port is its own.
        while !folder.join("nginx.pid").exists() || TcpStream::connect(("127.0.0.1", port)).is_err()
        {
            assert!(
                nginx.process.try_wait().unwrap().is_none(),
                "nginx did not start"
            );
            std::thread::sleep(Duration::from_millis(10));
        }
        nginx
    }
}

impl Drop for Nginx {
    /// A kill would leave its workers running.
    fn drop(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            kill_process(Pid::from_child(&self.process), Signal::TERM).unwrap();
            self.process.wait().unwrap();
        }
    }
}
