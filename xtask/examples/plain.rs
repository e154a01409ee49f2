//! The benchmark's baseline: bit-mask backtracking on one thread, as a good contestant writes it.
//!
//! Usage: `plain count N`, or `plain list|board|pairs` with n on standard input and, for the last
//! two, a board of 1s and 0s. `cargo xtask bench` compiles it for the native CPU.

use std::io::{self, BufWriter, Write};

/// Calls `found` with each solution's queens, as one bit a row.
fn place(
    rows: &[u32],
    queens: &mut [u32; 32],
    row: usize,
    [down, left, right]: [u32; 3],
    found: &mut impl FnMut(&[u32]),
) {
    let Some(open) = rows.get(row) else { return found(&queens[..row]) };
    let mut free = open & !(down | left | right);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        queens[row % 32] = queen;
        place(
            rows,
            queens,
            row + 1,
            [down | queen, (left | queen) >> 1, (right | queen) << 1],
            found,
        );
    }
}

fn count(rows: &[u32], down: u32, left: u32, right: u32) -> u64 {
    let Some((open, below)) = rows.split_first() else { return 1 };
    let (mut free, mut total) = (open & !(down | left | right), 0);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        total += count(below, down | queen, (left | queen) >> 1, (right | queen) << 1);
    }
    total
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(2).map_or_else(|| io::read_to_string(io::stdin()), Ok)?;
    let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    let (&size, cells) = numbers.split_first().ok_or("no size")?;
    let size = size as usize;
    let mut rows = vec![u32::MAX >> (32 - size); size];
    for (at, &cell) in cells.iter().enumerate() {
        rows[at / size] ^= (1 - cell) << (at % size);
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut total = 0;
    match std::env::args().nth(1).as_deref() {
        Some("count") => {
            for column in 0..size.div_ceil(2) {
                let (queen, images) = (1 << column, if 2 * column + 1 == size { 1 } else { 2 });
                total += images * count(&rows[1..], queen, queen >> 1, queen << 1);
            }
        }
        Some("board") => total = count(&rows, 0, 0, 0),
        Some("pairs") => place(&rows, &mut [0; 32], 0, [0; 3], &mut |black| {
            let left: Vec<u32> = rows.iter().zip(black).map(|(row, queen)| row ^ queen).collect();
            total += count(&left, 0, 0, 0);
        }),
        Some("list") => {
            let (mut line, mut written) = (Vec::new(), Ok(()));
            place(&rows, &mut [0; 32], 0, [0; 3], &mut |queens| {
                line.clear();
                for column in queens.iter().map(|queen| queen.trailing_zeros() as u8 + 1) {
                    line.extend((column > 9).then_some(b'0' + column / 10));
                    line.extend([b'0' + column % 10, b' ']);
                }
                line.push(b'\n');
                total += 1;
                if written.is_ok() {
                    written = out.write_all(&line);
                }
            });
            written?;
            write!(out, "Total:")?;
        }
        _ => return Err("usage: plain count N | list | board | pairs".into()),
    }
    writeln!(out, "{total}")?;
    Ok(out.flush()?)
}
