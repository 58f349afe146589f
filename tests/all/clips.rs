//! Videos that are made with ffmpeg from generated scenes.

use std::path::Path;
use std::process::Command;

use crate::pictures::{grainy, scene};

pub const H264: &str = "-c:v libx264 -preset veryfast -pix_fmt yuv420p";

/// No word has a space in it. Names are those of files in `folder`.
#[track_caller]
pub fn ffmpeg(folder: &Path, words: &str) {
    let output = Command::new("ffmpeg")
        .args(["-nostdin", "-v", "error", "-y"])
        .args(words.split_whitespace())
        .current_dir(folder)
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{words}: {complaint}");
}

/// A camera that wanders over a scene with some sharp edges, with a little noise, at 20 frames a second.
/// `rest` follows its filters, so it may add to them.
pub fn film(folder: &Path, seed: u64, [width, height]: [u32; 2], seconds: u32, rest: &str) {
    let (across, down) = (width / 4, height / 4);
    let picture = grainy(&scene(seed, width + 2 * across, height + 2 * down), seed);
    let name = format!("scene{seed}.bmp");
    picture.save(folder.join(&name)).unwrap();
    let path = format!("{across}+{across}*sin(t):{down}+{down}*cos(t/2)");
    let edges = format!("drawgrid=x={seed}0:w=67:h=53:t=2:c=black@0.6");
    let filters = format!("{edges},crop={width}:{height}:{path},format=yuv420p,noise=c0s=4:c0f=t");
    let input = format!("-loop 1 -framerate 20 -t {seconds} -i {name}");
    ffmpeg(folder, &format!("{input} -vf {filters}{rest}"));
    std::fs::remove_file(folder.join(name)).unwrap();
}

/// An input whose notes change several times a second.
pub fn tune(seed: u32, seconds: u32) -> String {
    let pitch = format!("(600+400*sin(floor(4*t)*{seed}.7))");
    format!("-f lavfi -i aevalsrc=0.3*sin(2*PI*t*{pitch}):d={seconds}:s=22050")
}
