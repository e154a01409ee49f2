//! The lines of a checkpoint, version 1.
//!
//! ```text
//! queens-checkpoint 1 split=colours-1 units=394 shard=1/1 n=19 board=open CHECKSUM
//! UNIT COUNT CHECKSUM
//! ```

use crate::shard::Shard;
use crate::splits;
use anyhow::{Context, Result, bail, ensure};
use queens_core::{Board, Job, MAX_COUNT, Split};
use std::collections::BTreeMap;

pub const MAGIC: &str = "queens-checkpoint ";
const VERSION: &str = "1";

/// Longer than any record.
const RECORD_BYTES: usize = 64;

/// No unit's count reaches this, and no sum of units can overflow.
const COUNT_BOUND: u128 = 1 << 90;
const _: () = {
    let (mut orders, mut row) = (1, 1);
    while row <= MAX_COUNT as u128 {
        (orders, row) = (orders * row, row + 1);
    }
    assert!(orders < COUNT_BOUND && COUNT_BOUND.checked_mul(u32::MAX as u128).is_some());
};

/// What identifies a job and one share of it.
pub struct Header {
    pub board: Board,
    pub split: Split,
    pub units: usize,
    pub shard: Shard,
}

pub struct Contents {
    pub header: Header,
    /// The header's checksum. It starts each record's, which ties the record to this job.
    pub seed: u32,
    pub counts: BTreeMap<usize, u128>,
    /// The bytes before a torn last record.
    pub whole_len: u64,
}

impl Header {
    /// The header's line and its checksum.
    pub fn line(&self) -> Result<(String, u32)> {
        let Header { board, split, units, shard } = self;
        let split = splits::name_of(*split);
        let size = board.size();
        let board = if *board == Board::new(size)? {
            "open".into()
        } else {
            board.to_string().replace('\n', "/")
        };
        Ok(sealed(
            0,
            &format!(
                "{MAGIC}{VERSION} split={split} units={units} shard={shard} n={size} board={board}"
            ),
        ))
    }

    fn parse(body: &str) -> Result<Header> {
        let field = |name: &str| {
            let value =
                body.split(' ').find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
            value.with_context(|| format!("its header has no `{name}`"))
        };
        let (split, size) = (field("split")?, field("n")?.parse()?);
        let Ok(split) = splits::named(split) else {
            bail!("its work is split as `{split}`, which needs a later release of queens");
        };
        ensure!(size <= MAX_COUNT, "it counts n = {size}, which needs a later release of queens");
        let board = match field("board")? {
            "open" => Board::new(size)?,
            rows => rows.replace('/', " ").parse().context("its board is unreadable")?,
        };
        ensure!(board.size() == size, "its board is not of size {size}");
        let shard = field("shard")?.parse().map_err(anyhow::Error::msg)?;
        Ok(Header { board, split, units: field("units")?.parse()?, shard })
    }

    /// The job whose units the records count.
    pub fn job(&self) -> Result<Job> {
        let job = Job::count(&self.board, self.split)?;
        ensure!(
            job.units() == self.units,
            "the header says {} units, but the job has {}",
            self.units,
            job.units()
        );
        Ok(job)
    }
}

pub fn board_difference(one: &Board, other: &Board) -> Option<String> {
    if one.size() != other.size() {
        return Some(format!("n = {} against n = {}", one.size(), other.size()));
    }
    (one != other).then(|| "the boards differ".into())
}

/// Whether a header that was cut short could have gone on to name this split.
pub fn may_name(cut_header: &[u8], split: Split) -> bool {
    let start = format!("{MAGIC}{VERSION} split={} ", splits::name_of(split));
    start.bytes().zip(cut_header).all(|(own, &found)| own == found)
}

pub fn record_line(seed: u32, unit: usize, count: u128) -> String {
    sealed(seed, &format!("{unit} {count}")).0
}

fn sealed(seed: u32, body: &str) -> (String, u32) {
    let mut hasher = crc32fast::Hasher::new_with_initial(seed);
    hasher.update(body.as_bytes());
    let checksum = hasher.finalize();
    (format!("{body} {checksum:08x}\n"), checksum)
}

/// A line's body and checksum, if the checksum is right.
fn unsealed(seed: u32, line: &[u8]) -> Option<(&str, u32)> {
    let (body, _) = str::from_utf8(line).ok()?.rsplit_once(' ')?;
    let (expected, checksum) = sealed(seed, body);
    (expected.as_bytes() == line).then_some((body, checksum))
}

/// Reads a file's bytes. `None` is a file that ends before its header does.
pub fn parse(bytes: &[u8]) -> Result<Option<Contents>> {
    let shared = bytes.len().min(MAGIC.len());
    ensure!(bytes[..shared] == MAGIC.as_bytes()[..shared], "it is not a checkpoint file");
    let whole_len = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let mut lines = bytes[..whole_len].split_inclusive(|&byte| byte == b'\n');
    let Some(first) = lines.next() else { return Ok(None) };
    let version =
        String::from_utf8_lossy(first.split(|&byte| byte == b' ').nth(1).unwrap_or_default());
    ensure!(
        version == VERSION,
        "it says format version {version:.9}; this release reads version {VERSION}"
    );
    ensure!(
        !bytes.windows(2).any(|end| end == b"\r\n"),
        "its line ends have become CRLF, as an editor or a transfer in text mode makes them; \
         turn them back into LF, such as with `dos2unix`"
    );
    let (body, seed) = unsealed(0, first).context("its header is damaged")?;
    let (header, mut counts) = (Header::parse(body)?, BTreeMap::new());
    for (line, number) in lines.zip(2..) {
        let record = unsealed(seed, line).and_then(|(body, _)| {
            let (unit, count) = body.split_once(' ')?;
            let (unit, count): (usize, u128) = (unit.parse().ok()?, count.parse().ok()?);
            (unit < header.units && header.shard.owns(unit) && count < COUNT_BOUND)
                .then_some((unit, count))
        });
        let (unit, count) = record.with_context(|| format!("line {number} is damaged"))?;
        let known = *counts.entry(unit).or_insert(count);
        ensure!(known == count, "line {number} disagrees with an earlier record of unit {unit}");
    }
    // After a power cut, a file can end in zeros where its last writes should be.
    let torn = bytes[whole_len..].iter().filter(|&&byte| byte != 0).count();
    ensure!(torn < RECORD_BYTES, "its end is damaged: too long to be one torn record");
    Ok(Some(Contents { header, seed, counts, whole_len: whole_len as u64 }))
}
