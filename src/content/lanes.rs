//! BLAKE3 of many short inputs at once.
//!
//! The library fills a processor's vectors with the chunks of one input, which takes 16 KiB. Here
//! each lane takes a chunk of any input. The tests hold the results against the library's.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

type Hash = [u8; 32];

const BLOCK: usize = blake3::BLOCK_LEN;
const CHUNK: usize = blake3::CHUNK_LEN;
const MOST_LANES: usize = 16;
/// With fewer inputs, most lanes would be idle.
const FEWEST_INPUTS: usize = 4;

// The names and numbers of the BLAKE3 specification.
const CHUNK_START: u32 = 1;
const CHUNK_END: u32 = 2;
const PARENT: u32 = 4;
const ROOT: u32 = 8;
const IV: [u32; 8] = [
    0x6a09_e667,
    0xbb67_ae85,
    0x3c6e_f372,
    0xa54f_f53a,
    0x510e_527f,
    0x9b05_688c,
    0x1f83_d9ab,
    0x5be0_cd19,
];
/// The order in which each round takes the words of a block.
const SCHEDULE: [[usize; 16]; 7] = {
    const PERMUTATION: [usize; 16] = [2, 6, 3, 10, 7, 0, 4, 13, 1, 11, 12, 5, 9, 14, 15, 8];
    let mut rounds = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]; 7];
    let mut at = 16;
    while at < 7 * 16 {
        rounds[at / 16][at % 16] = rounds[at / 16 - 1][PERMUTATION[at % 16]];
        at += 1;
    }
    rounds
};

/// A chunk of an input, or the hashes of two nodes below.
#[derive(Clone, Copy)]
struct Node<'a> {
    bytes: &'a [u8],
    counter: u32,
    first_flags: u32,
    last_flags: u32,
    /// Where its hash goes.
    place: usize,
}

pub(super) fn hash_each(inputs: &[&[u8]]) -> Vec<Hash> {
    if inputs.len() < FEWEST_INPUTS || cfg!(target_endian = "big") {
        return inputs.iter().map(|it| blake3::hash(it).into()).collect();
    }
    let chunks_in = |input: &&[u8]| input.len().div_ceil(CHUNK).max(1);
    // How many hashes each input has at the present level of its tree.
    let mut widths: Vec<usize> = inputs.iter().map(chunks_in).collect();
    let mut hashes = hash_chunks(inputs, &widths);
    while hashes.len() > inputs.len() {
        hashes = hash_pairs(&hashes, &mut widths);
    }
    hashes
}

fn hash_chunks(inputs: &[&[u8]], widths: &[usize]) -> Vec<Hash> {
    let mut hashes = vec![[0; 32]; widths.iter().sum()];
    let mut nodes = Vec::with_capacity(hashes.len());
    let mut short = Vec::with_capacity(inputs.len());
    for (input, &width) in inputs.iter().zip(widths) {
        for at in 0..width {
            let node = Node {
                bytes: &input[at * CHUNK..input.len().min((at + 1) * CHUNK)],
                counter: at as u32,
                first_flags: CHUNK_START,
                last_flags: CHUNK_END | if width == 1 { ROOT } else { 0 },
                place: nodes.len() + short.len(),
            };
            if node.bytes.len() == CHUNK {
                nodes.push(node);
            } else {
                short.push(node);
            }
        }
    }
    // Lanes that run together take as long as the longest.
    short.sort_unstable_by_key(|node| std::cmp::Reverse(node.bytes.len()));
    nodes.append(&mut short);
    hash_nodes(&nodes, &mut hashes);
    hashes
}

/// The next level of each tree. A hash that has no partner moves up as it is.
fn hash_pairs(below: &[Hash], widths: &mut [usize]) -> Vec<Hash> {
    let mut hashes = Vec::with_capacity(below.len());
    let mut nodes = Vec::with_capacity(below.len() / 2);
    let mut start = 0;
    for width in widths {
        for pair in below[start..start + *width].chunks(2) {
            if pair.len() == 2 {
                nodes.push(Node {
                    bytes: pair.as_flattened(),
                    counter: 0,
                    first_flags: PARENT,
                    last_flags: if *width == 2 { ROOT } else { 0 },
                    place: hashes.len(),
                });
            }
            hashes.push(pair[0]);
        }
        start += *width;
        *width = width.div_ceil(2);
    }
    hash_nodes(&nodes, &mut hashes);
    hashes
}

fn hash_nodes(nodes: &[Node], hashes: &mut [Hash]) {
    dispatch!(Level::new(), simd => hash_in_lanes(simd, nodes, hashes));
}

// All that follows must be inlined, to be compiled for the instructions that `dispatch` picks.

#[inline(always)]
fn hash_in_lanes<S: Simd>(simd: S, nodes: &[Node], hashes: &mut [Hash]) {
    for together in nodes.chunks(S::u32s::LEN) {
        let words = hash_together(simd, together);
        for (lane, node) in together.iter().enumerate() {
            let (hash, _) = hashes[node.place].as_chunks_mut();
            for (bytes, word) in hash.iter_mut().zip(&words) {
                *bytes = word.as_slice()[lane].to_le_bytes();
            }
        }
    }
}

/// One node to a lane. Gives each word of their hashes as a vector.
#[inline(always)]
fn hash_together<S: Simd>(simd: S, nodes: &[Node]) -> [S::u32s; 8] {
    let zero = S::u32s::splat(simd, 0);
    let mut whole_blocks: [&[[u8; BLOCK]]; MOST_LANES] = [&[]; MOST_LANES];
    let mut padded_ends = [[0; BLOCK]; MOST_LANES];
    let [mut counters, mut last_blocks, mut last_lengths] = [zero; 3];
    let [mut flags, mut last_flags] = [zero; 2];
    for (lane, node) in nodes.iter().enumerate() {
        let (whole, end) = node.bytes.as_chunks();
        whole_blocks[lane] = whole;
        if !end.is_empty() {
            padded_ends[lane][..end.len()].copy_from_slice(end);
        }
        let last = node.bytes.len().saturating_sub(1) / BLOCK;
        counters.as_mut_slice()[lane] = node.counter;
        last_blocks.as_mut_slice()[lane] = last as u32;
        last_lengths.as_mut_slice()[lane] = (node.bytes.len() - last * BLOCK) as u32;
        flags.as_mut_slice()[lane] = node.first_flags;
        last_flags.as_mut_slice()[lane] = node.last_flags;
    }

    let mut iv = [zero; 8];
    for (vector, word) in iv.iter_mut().zip(IV) {
        *vector = S::u32s::splat(simd, word);
    }
    let mut chained = iv;
    let mut hashes = iv;
    for at in 0..last_blocks.reduce_max() + 1 {
        let mut blocks = [&padded_ends[0]; MOST_LANES];
        for lane in 0..S::u32s::LEN {
            let whole = whole_blocks[lane].get(at as usize);
            blocks[lane] = whole.unwrap_or(&padded_ends[lane]);
        }
        let is_last = last_blocks.simd_eq(S::u32s::splat(simd, at));
        let mut state = [zero; 16];
        state[..8].copy_from_slice(&chained);
        state[8..12].copy_from_slice(&iv[..4]);
        state[12] = counters;
        state[14] = is_last.select(last_lengths, S::u32s::splat(simd, BLOCK as u32));
        state[15] = flags | is_last.select(last_flags, zero);
        compress::<S>(&mut state, &words_of(simd, &blocks));
        for word in 0..8 {
            chained[word] = state[word] ^ state[word + 8];
            hashes[word] = is_last.select(chained[word], hashes[word]);
        }
        flags = zero;
    }
    hashes
}

/// Turns a block for each lane into a vector for each word.
#[inline(always)]
fn words_of<S: Simd>(simd: S, blocks: &[&[u8; BLOCK]; MOST_LANES]) -> [S::u32s; 16] {
    let lanes = S::u32s::LEN;
    let mut words = [S::u32s::splat(simd, 0); 16];
    for (at, vector) in words.iter_mut().enumerate() {
        let bytes = &blocks[at % lanes][at / lanes * S::u8s::LEN..][..S::u8s::LEN];
        *vector = S::u8s::from_slice(simd, bytes).bitcast();
    }
    // Riffling the two halves of a square this often turns its rows into columns.
    for _ in 0..lanes.ilog2() {
        let rows = words;
        for pair in 0..8 {
            let row = pair / (lanes / 2) * lanes + pair % (lanes / 2);
            (words[2 * pair], words[2 * pair + 1]) = rows[row].interleave(rows[row + lanes / 2]);
        }
    }
    words
}

#[inline(always)]
fn compress<S: Simd>(state: &mut [S::u32s; 16], words: &[S::u32s; 16]) {
    for order in &SCHEDULE {
        mix::<S>(state, [0, 4, 8, 12], words[order[0]], words[order[1]]);
        mix::<S>(state, [1, 5, 9, 13], words[order[2]], words[order[3]]);
        mix::<S>(state, [2, 6, 10, 14], words[order[4]], words[order[5]]);
        mix::<S>(state, [3, 7, 11, 15], words[order[6]], words[order[7]]);
        mix::<S>(state, [0, 5, 10, 15], words[order[8]], words[order[9]]);
        mix::<S>(state, [1, 6, 11, 12], words[order[10]], words[order[11]]);
        mix::<S>(state, [2, 7, 8, 13], words[order[12]], words[order[13]]);
        mix::<S>(state, [3, 4, 9, 14], words[order[14]], words[order[15]]);
    }
}

/// The specification's G.
#[inline(always)]
fn mix<S: Simd>(state: &mut [S::u32s; 16], [a, b, c, d]: [usize; 4], x: S::u32s, y: S::u32s) {
    for (word, first_turn, second_turn) in [(x, 16, 12), (y, 8, 7)] {
        state[a] = state[a] + word + state[b];
        state[d] = rotate_right::<S>(state[d] ^ state[a], first_turn);
        state[c] += state[d];
        state[b] = rotate_right::<S>(state[b] ^ state[c], second_turn);
    }
}

#[inline(always)]
fn rotate_right<S: Simd>(vector: S::u32s, bits: u32) -> S::u32s {
    (vector >> bits) | (vector << (32 - bits))
}
