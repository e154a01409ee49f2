//! Strings the row sets of a unit so that neighbours share a tally.

use crate::board::bits;
use crate::count::parity::ByParity;
use crate::count::sets::{all_lines, halves, rotated, rotations, woven};
use crate::symmetry::reversed;

/// The name of a unit. It holds the row sets whose even rows and whose odd rows are rotations of
/// these two sets.
pub(crate) type Necklaces = ByParity<u32>;

/// Row sets of the first team, each a step on from the one before.
pub(crate) struct Strand {
    pub(crate) row_sets: Vec<u32>,
    /// How many strands it stands for, by the board's flips.
    pub(crate) weight: u32,
}

/// What tells a strand from all others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StrandName {
    unit: Necklaces,
    least_row_set: u32,
}

pub(crate) struct Strands {
    size: usize,
    widths: ByParity<usize>,
    /// By set: its least rotation.
    least: ByParity<Vec<u32>>,
}

impl Strands {
    pub(super) fn new(size: usize) -> Strands {
        let widths = ByParity::from_fn(|parity| parity.width(size));
        let least = widths.map(|width| {
            (0..1 << width).map(|set| rotations(set, width).fold(set, u32::min)).collect()
        });
        Strands { size, widths, least }
    }

    fn is_even_board(&self) -> bool {
        self.size % 2 == 0
    }

    /// On an even board, the top row moves to the bottom. On an odd board that would change its
    /// parity, so the top two move, and only if one team has both.
    fn step(&self, rows: u32) -> Option<u32> {
        if self.is_even_board() {
            return Some(rotated(rows, self.size, 1));
        }
        let one_team_has_both = rows & 1 == rows >> 1 & 1;
        one_team_has_both.then(|| rotated(rows, self.size, 2))
    }

    /// Row sets with as many solutions: upside down, and on an even board with the teams swapped.
    fn images(&self, rows: u32) -> impl Iterator<Item = u32> {
        let flipped = reversed(rows, self.size);
        let all = all_lines(self.size);
        let count = if self.is_even_board() { 4 } else { 2 };
        IntoIterator::into_iter([rows, flipped, all ^ rows, all ^ flipped]).take(count)
    }

    fn unit_of(&self, rows: u32) -> Necklaces {
        let halves = halves(rows);
        let unit = ByParity::from_fn(|parity| self.least[parity][halves[parity] as usize]);
        // On an even board each step swaps the two.
        if self.is_even_board() && unit.odd < unit.even { unit.swapped() } else { unit }
    }

    /// Every unit that can have solutions, and that no other stands for.
    pub(super) fn units(&self) -> Vec<Necklaces> {
        let necklaces = ByParity::from_fn(|parity| {
            let least = &self.least[parity];
            (0..least.len() as u32).filter(|&set| least[set as usize] == set).collect::<Vec<u32>>()
        });
        let mut units = Vec::new();
        for &even in &necklaces.even {
            for &odd in &necklaces.odd {
                let unit = Necklaces { even, odd };
                // A light queen on an even row takes an even column. The other even rows take odd
                // columns, and those left over go to light queens on odd rows: that fixes their number.
                let is_balanced = even.count_ones() == odd.count_ones() + self.size as u32 % 2;
                if is_balanced && self.images(woven(unit)).all(|image| self.unit_of(image) >= unit)
                {
                    units.push(unit);
                }
            }
        }
        units
    }

    /// The row sets at which a unit's strands may start.
    fn starts(&self, unit: Necklaces) -> Vec<u32> {
        let with_each_odd = |even: u32| {
            rotations(unit.odd, self.widths.odd).map(move |odd| woven(ByParity { even, odd }))
        };
        if self.is_even_board() {
            // A strand is a ring, which passes every rotation of the even rows by itself.
            return with_each_odd(unit.even).collect();
        }
        let has_no_step_back = |&rows: &u32| self.step(reversed(rows, self.size)).is_none();
        rotations(unit.even, self.widths.even)
            .flat_map(with_each_odd)
            .filter(has_no_step_back)
            .collect()
    }

    /// The strands of a unit, leaving out those that another stands for.
    pub(crate) fn of(&self, unit: Necklaces) -> Vec<Strand> {
        let mut strands = Vec::new();
        let mut seen = Vec::new();
        for start in self.starts(unit) {
            let onward = |&rows: &u32| self.step(rows).filter(|&next| next != start);
            let row_sets: Vec<u32> = std::iter::successors(Some(start), onward).collect();
            // The names of the strand's images. The first is its own.
            let mut names: Vec<StrandName> = self
                .images(start)
                .map(|rows| StrandName { unit: self.unit_of(rows), least_row_set: rows })
                .collect();
            for &rows in &row_sets {
                for (name, image) in names.iter_mut().zip(self.images(rows)) {
                    name.least_row_set = name.least_row_set.min(image);
                }
            }
            let own = names[0];
            if names.iter().all(|&name| name >= own) && !seen.contains(&own) {
                seen.push(own);
                let weight = names.len() / names.iter().filter(|&&name| name == own).count();
                strands.push(Strand { row_sets, weight: weight as u32 });
            }
        }
        strands
    }

    /// Whether each team could fit its queens on distinct diagonals, by a bound on moments.
    ///
    /// Measure from the mean of a team's q queens. Then (r + c)² + (r - c)² = 2r² + 2c². Summed over
    /// them, the left side is at least that of q neighbouring diagonals each way, 2q(q² - 1)/3, and
    /// the right side at most that of their rows with the outermost columns.
    pub(super) fn leaves_room(&self, rows: u32) -> bool {
        [rows, rows ^ all_lines(self.size)].iter().all(|&own| {
            let queens = own.count_ones() as usize;
            let on_the_right = (queens + 1) / 2;
            let outermost =
                all_lines(queens / 2) | all_lines(on_the_right) << (self.size - on_the_right);
            3 * (spread(own) + spread(outermost)) + queens.pow(2) >= queens.pow(4)
        })
    }
}

/// The sum of the lines' squared distances from their mean, times their number.
fn spread(lines: u32) -> usize {
    let mut sum = 0;
    let mut sum_of_squares = 0;
    for line in bits(lines.into()) {
        sum += line;
        sum_of_squares += line * line;
    }
    lines.count_ones() as usize * sum_of_squares - sum * sum
}
