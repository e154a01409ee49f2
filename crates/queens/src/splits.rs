//! The names of the splits, on command lines and in checkpoints.

use queens_core::Split;

pub const ALL: [(&str, Split); 5] = [
    ("necklaces-1", Split::Necklaces1),
    ("colours-1", Split::Colours1),
    ("colours-2", Split::Colours2),
    ("prefixes-1", Split::Prefixes1),
    ("prefixes-2", Split::Prefixes2),
];

pub fn name_of(split: Split) -> &'static str {
    ALL.iter().find(|known| known.1 == split).map_or("unnamed", |known| known.0)
}

pub fn named(name: &str) -> Result<Split, String> {
    let split = ALL.iter().find(|known| known.0 == name).map(|known| known.1);
    split.ok_or_else(|| format!("the splits are {}", ALL.map(|known| known.0).join(", ")))
}
