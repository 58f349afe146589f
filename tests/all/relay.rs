//! A stretch of network on loopback that can be measured, stalled and made to spoil what passes.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

pub struct Relay {
    pub url: String,
    pub up: Arc<Direction>,
    pub down: Arc<Direction>,
}

#[derive(Default)]
pub struct Direction {
    passed: AtomicU64,
    /// Zero for none.
    stall_at: AtomicU64,
    spoils: AtomicBool,
    is_cut: AtomicBool,
}

/// What `spoil` changes, wherever it passes.
pub const SPOILABLE: u8 = 0xfe;

impl Relay {
    pub fn to(url: &str) -> Self {
        let target = url.strip_prefix("http://").unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            up: Arc::default(),
            down: Arc::default(),
        };
        let (up, down) = (relay.up.clone(), relay.down.clone());
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if !up.is_cut.load(SeqCst)
                    && let Ok(far) = TcpStream::connect(&target)
                {
                    up.carry(near.try_clone().unwrap(), far.try_clone().unwrap());
                    down.carry(far, near);
                }
            }
        });
        relay
    }

    /// New connections are closed at once.
    pub fn cut(&self, is_cut: bool) {
        self.up.is_cut.store(is_cut, SeqCst);
    }
}

impl Direction {
    pub fn passed(&self) -> u64 {
        self.passed.load(SeqCst)
    }

    pub fn stall_after(&self, more: u64) {
        self.stall_at.store(self.passed() + more, SeqCst);
    }

    pub fn is_stalled(&self) -> bool {
        (1..=self.passed()).contains(&self.stall_at.load(SeqCst))
    }

    pub fn resume(&self) {
        self.stall_at.store(0, SeqCst);
    }

    pub fn spoil(&self, spoils: bool) {
        self.spoils.store(spoils, SeqCst);
    }

    fn carry(self: &Arc<Self>, mut from: TcpStream, mut to: TcpStream) {
        let direction = self.clone();
        to.set_nodelay(true).unwrap();
        std::thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(count @ 1..) = from.read(&mut buffer) {
                while direction.is_stalled() {
                    std::thread::sleep(Duration::from_millis(10));
                }
                let bytes = &mut buffer[..count];
                if direction.spoils.load(SeqCst)
                    && let Some(byte) = bytes.iter_mut().find(|byte| **byte == SPOILABLE)
                {
                    *byte = 0;
                }
                direction.passed.fetch_add(count as u64, SeqCst);
                if to.write_all(bytes).is_err() {
                    break;
                }
            }
            drop(to.shutdown(Shutdown::Both));
        });
    }
}
