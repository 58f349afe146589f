//! Seeded trees. They are made once and kept, in `TWINFOLD_BENCH_DIR` or else under `target`.

use std::fs;
use std::path::{Path, PathBuf};

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

pub fn folder() -> PathBuf {
    let folder = std::env::var_os("TWINFOLD_BENCH_DIR")
        .map_or(env!("CARGO_TARGET_TMPDIR").into(), PathBuf::from);
    fs::create_dir_all(&folder).unwrap();
    folder.canonicalize().unwrap()
}

pub fn tree(name: &str) -> PathBuf {
    let path = folder().join(name);
    if !path.exists() {
        // Under another name until it is whole.
        let mut maker = Maker {
            root: path.with_extension("partial"),
            random: fastrand::Rng::with_seed(1),
        };
        match name {
            "home" => maker.home(),
            "small" => maker.small(),
            "large" => maker.large(),
            "million" => maker.triplets(250_000),
            "tenth" => maker.triplets(25_000),
            _ => unreachable!("no tree is called {name}"),
        }
        fs::rename(&maker.root, &path).unwrap();
    }
    path
}

struct Maker {
    root: PathBuf,
    random: fastrand::Rng,
}

impl Maker {
    fn noise(&mut self, size: usize) -> Vec<u8> {
        let mut bytes = vec![0; size];
        self.random.fill(&mut bytes);
        bytes
    }

    /// With a size that is log-normal about `median`, as real files' sizes are.
    fn typical(&mut self, head: &[u8], median: usize, spread: f64) -> Vec<u8> {
        let normal = (0..12).map(|_| self.random.f64()).sum::<f64>() - 6.0;
        [
            head,
            &self.noise((median as f64 * (normal * spread).exp()) as usize + 1),
        ]
        .concat()
    }

    fn edited(&mut self, original: &[u8], length: usize) -> Vec<u8> {
        let (mut bytes, at) = (
            original.to_vec(),
            self.random.usize(MIB..original.len() - MIB - length),
        );
        bytes[at..at + length]
            .iter_mut()
            .for_each(|byte| *byte ^= self.random.u8(1..));
        bytes
    }

    fn put(&self, name: impl AsRef<Path>, bytes: &[u8]) {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn put_backed_up(&self, name: String, bytes: &[u8], has_backup: bool) {
        self.put(&name, bytes);
        if has_backup {
            self.put(format!("Old laptop/{name}"), bytes);
        }
    }

    fn home(&mut self) {
        let (camera, licence) = (self.noise(600), self.noise(900));
        for n in 0..900 {
            let photo = self.typical(&camera, 1800 * KIB, 0.4);
            self.put_backed_up(
                format!("Pictures/{}/trip {}/{n}.jpg", 2015 + n % 9, n % 27),
                &photo,
                n % 9 < 3,
            );
        }
        for (count, name, size) in [
            (40, "Pictures/raw/shot", 12 * MIB),
            (6, "Downloads/archive part", 32 * MIB),
        ] {
            for n in 0..count {
                let bytes = [camera.clone(), self.noise(size)].concat();
                self.put(format!("{name} {n}"), &bytes);
            }
        }
        for n in 0..5 {
            let video = self.typical(&[], 120 * MIB, 0.3);
            self.put(format!("Videos/{n}.mp4"), &video);
            if n % 2 == 1 {
                self.put(format!("Desktop/{n} copy.mp4"), &video);
            }
        }
        let disk = self.noise(128 * MIB);
        for n in 0..4 {
            let snapshot = self.edited(&disk, 8 * MIB);
            self.put(format!("Machines/{n}.img"), &snapshot);
        }
        for n in 0..9000 {
            let document = self.typical(&[], 30 * KIB, 1.2);
            self.put_backed_up(
                format!("Documents/{}/{}/{n}.pdf", n % 40, n % 7),
                &document,
                n % 40 < 10,
            );
            ["", " (1)"]
                .iter()
                .filter(|_| n % 50 == 0)
                .for_each(|mark| self.put(format!("Downloads/{n}{mark}.pdf"), &document));
        }
        for n in 0..70_000 {
            let source = self.typical(if n % 4 == 0 { &licence } else { &[] }, 2500, 1.1);
            self.put_backed_up(
                format!("Projects/{}/src/{}/{}/{n}.rs", n % 20, n % 700, n % 3),
                &source,
                n % 20 < 7,
            );
        }
    }

    fn small(&mut self) {
        for n in 0..210_000 {
            let size = self.random.usize(100..16 * KIB);
            let bytes = self.noise(size);
            self.put(format!("{}/{}/{n}", n % 60, n % 3001), &bytes);
            if n % 7 < 3 {
                self.put(format!("copies/{}/{n}", n % 1009), &bytes);
            }
        }
    }

    fn large(&mut self) {
        let base = self.noise(128 * MIB);
        for n in 0..18 {
            let image = self.edited(&base, if n % 3 == 0 { 1 } else { 4 * MIB });
            self.put_backed_up(format!("{n}.img"), &image, n % 3 == 1);
        }
    }

    /// Three copies of each content, and a fourth file of the same size that has none.
    fn triplets(&mut self, groups: usize) {
        for n in 0..groups {
            let size = self.random.usize(16..200);
            let (shared, own) = (self.noise(size), self.noise(size));
            for (side, bytes) in [("a", &shared), ("b", &shared), ("c", &shared), ("d", &own)] {
                self.put(
                    format!("{side}/folder-{}/album-{}/item-{n}.dat", n / 2500, n / 50),
                    bytes,
                );
            }
        }
    }
}
