//! Sound for tests and benchmarks: tunes that differ with their seed.

use std::f32::consts::TAU;

pub const RATE: usize = 44_100;

pub type Tune = Vec<[f32; 2]>;

/// Plucked notes with overtones, over a hiss like a cymbal's.
pub fn tune(seed: u64, seconds: usize) -> Tune {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut tune = Vec::new();
    while tune.len() < seconds * RATE {
        let pitch = 110.0 * 2_f32.powf(f32::from(random.u8(..36)) / 12.0);
        let (volume, left) = (0.1 + 0.15 * random.f32(), 0.3 + 0.4 * random.f32());
        for at in 0..RATE * random.usize(15..45) / 100 {
            let time = at as f32 / RATE as f32;
            let phase = TAU * pitch * time;
            let note = phase.sin() + 0.5 * (2.0 * phase).sin() + 0.3 * (5.0 * phase).sin();
            let hiss = 0.05 * (random.f32() - 0.5);
            let value = volume * (note + hiss) * (time * 200.0).min(1.0) / (1.0 + 8.0 * time);
            tune.push([value * left, value * (1.0 - left)]);
        }
    }
    tune.truncate(seconds * RATE);
    tune
}

fn chunk(kind: &[u8], content: &[u8]) -> Vec<u8> {
    let size = (content.len() as u32).to_le_bytes();
    [kind, &size, content, &[0][..content.len() % 2]].concat()
}

/// `tags` have the keys of a RIFF INFO list, such as INAM for the title.
pub fn wav(tune: &[[f32; 2]], tags: &[(&str, &str)]) -> Vec<u8> {
    let rates = [RATE as u32, 4 * RATE as u32].map(u32::to_le_bytes);
    let format = [&[1, 0, 2, 0], rates.as_flattened(), &[4, 0, 16, 0]].concat();
    let mut info = b"INFO".to_vec();
    for (key, value) in tags {
        info.extend(chunk(key.as_bytes(), format!("{value}\0").as_bytes()));
    }
    let mut samples = Vec::new();
    for value in tune.as_flattened() {
        samples.extend(((value * 32767.0).round() as i16).to_le_bytes());
    }
    let chunks = [
        b"WAVE".to_vec(),
        chunk(b"fmt ", &format),
        chunk(b"LIST", &info),
        chunk(b"data", &samples),
    ];
    chunk(b"RIFF", &chunks.concat())
}
