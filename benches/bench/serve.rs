//! `vault serve` beside nginx, on the same files. They take turns, since only their ratio means much.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::nginx::{Nginx, has_nginx};
use crate::servers::Server;
use crate::trees;
use crate::world::{World, data};

const BLOBS: usize = 5000;
const BLOB_SIZE: usize = 19_000;
const TURNS: usize = 5;
const LEAST_RATIO: f64 = 0.5;

/// For wrk, which asks for the paths in a file in turn, and sums up in one line.
const SCRIPT: &str = r#"
local requests, at = {}, 0
function init(args)
    for path in io.lines(args[1]) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request()
    at = at % #requests + 1
    return requests[at]
end
function done(sum)
    local it = sum.errors
    print(sum.requests, sum.duration, sum.bytes, it.connect + it.read + it.write + it.status + it.timeout)
end
"#;

/// Answers a second, none of which may fail.
fn rate(folder: &Path, url: &str, token: &str, paths: &str) -> f64 {
    let header = format!("wrk.headers.Authorization = 'Bearer {token}'");
    fs::write(folder.join("load.lua"), header + SCRIPT).unwrap();
    fs::write(folder.join("paths"), paths).unwrap();
    let output = Command::new("wrk")
        .args(["-t1", "-c64", "-d3s", "-s", "load.lua", url, "--", "paths"])
        .current_dir(folder)
        .output();
    let said = String::from_utf8(output.unwrap().stdout).unwrap();
    let last = said.lines().last().unwrap().split_whitespace();
    let figures: Vec<f64> = last.map(|it| it.parse().unwrap()).collect();
    let [requests, microseconds, bytes, errors] = figures[..] else {
        panic!("{said}")
    };
    assert!(
        errors == 0.0 && bytes / requests > BLOB_SIZE as f64,
        "{said}"
    );
    requests / microseconds * 1e6
}

pub fn gets() {
    if !has_nginx() || Command::new("wrk").arg("-v").output().is_err() {
        return println!("skipped: nginx or wrk is missing");
    }
    let world = World::within(&trees::folder());
    let server = Server::start(&world, &world.at("vault"));
    let (mut addresses, mut files) = (String::new(), String::new());
    for at in 0..BLOBS {
        let bytes = data(at, BLOB_SIZE);
        let digest = blake3::hash(&bytes).to_hex();
        let file = format!("/blake3/{}/{digest}", &digest[..2]);
        world.put(format!("vault{file}"), bytes);
        addresses += &format!("/blake3/{digest}\n");
        files += &format!("{file}\n");
    }
    let site = format!("root {:?}; keepalive_requests 100000000;", server.folder);
    let nginx = Nginx::start(&world.outside, "", &site);
    let nginx_url = format!("http://127.0.0.1:{}", nginx.port);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..TURNS {
        ours.push(rate(&world.outside, &server.url, &server.token, &addresses));
        theirs.push(rate(&world.outside, &nginx_url, &server.token, &files));
    }
    let [ours, theirs] = [ours, theirs].map(|mut rates| {
        rates.sort_by(f64::total_cmp);
        rates[TURNS / 2]
    });
    let ratio = ours / theirs;
    println!("GETs of {BLOBS} blobs of {BLOB_SIZE} bytes, 64 connections, no error");
    println!("twinfold: {ours:.0} a second; nginx: {theirs:.0}; ratio {ratio:.2}");
    assert!(ratio >= LEAST_RATIO, "the floor is {LEAST_RATIO}");
}
