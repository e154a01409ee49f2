//! The source of every decision that an input generator makes.
//!
//! A generator turns any sequence of choices into a valid input, and smaller choices into a
//! smaller one. So a failing input is shrunk by editing its choices, with no code for each
//! problem. The idea is from the Hypothesis testing library.

use std::ops::RangeInclusive;

/// Makes choices at random or replays them, and records them either way.
pub struct Choices {
    source: Source,
    made: Vec<usize>,
    /// Whether the input may be harder than real judges' data.
    pub(crate) hard: bool,
}

enum Source {
    Random { state: u64, scale: f64 },
    Replay(Vec<usize>),
}

impl Choices {
    /// `scale` goes from 0, for the smallest sizes only, to 1, for any that the statement allows.
    /// Above 1, every size is the largest.
    pub fn random(seed: u64, scale: f64) -> Choices {
        Choices { source: Source::Random { state: seed, scale }, made: Vec::new(), hard: false }
    }

    /// Past the end of `choices`, each choice is the least one.
    pub fn replay(choices: Vec<usize>) -> Choices {
        Choices { source: Source::Replay(choices), made: Vec::new(), hard: false }
    }

    /// Lets the input be as hard as the statement allows, not only as real judges' data.
    pub fn hard(self, hard: bool) -> Choices {
        Choices { hard, ..self }
    }

    /// The choices made, each as its distance from the least allowed.
    pub fn into_record(self) -> Vec<usize> {
        self.made
    }

    /// `pick` turns a uniform number in [0, 1) and the scale into a choice.
    fn choose(&mut self, most: usize, pick: impl FnOnce(f64, f64) -> f64) -> usize {
        let choice = match &mut self.source {
            Source::Replay(choices) => choices.get(self.made.len()).copied().unwrap_or(0),
            Source::Random { state, scale } => {
                // SplitMix64.
                *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
                let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
                let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
                pick(((mixed ^ mixed >> 31) >> 11) as f64 / (1u64 << 53) as f64, *scale) as usize
            }
        };
        self.made.push(choice.min(most));
        choice.min(most)
    }

    /// Any value of the range, each as likely.
    pub(crate) fn any(&mut self, range: RangeInclusive<usize>) -> usize {
        let most = range.end() - range.start();
        range.start() + self.choose(most, |uniform, _| uniform * (most + 1) as f64)
    }

    /// A value whose ceiling grows geometrically with the scale, and which is often that ceiling.
    pub(crate) fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let most = range.end() - range.start();
        let pick = |uniform: f64, scale: f64| {
            let ceiling = ((most + 1) as f64).powf(scale);
            if scale > 1.0 { ceiling } else { (1.25 * uniform).min(1.0) * ceiling }
        };
        range.start() + self.choose(most, pick)
    }

    /// A list whose length is in `lengths`. Each optional item follows a yes, so that deleting a
    /// stretch of choices deletes an item.
    pub(crate) fn list<T>(
        &mut self,
        lengths: RangeInclusive<usize>,
        mut item: impl FnMut(&mut Choices) -> T,
    ) -> Vec<T> {
        let mut typical = 0.0;
        self.choose(0, |uniform, scale| {
            typical = 2.0 * uniform * (*lengths.end() as f64).powf(scale.min(1.0) * uniform);
            0.0
        });
        let mut items = Vec::new();
        while items.len() < *lengths.start()
            || items.len() < *lengths.end()
                && self.choose(1, |uniform, _| uniform * (typical + 1.0)) == 1
        {
            items.push(item(self));
        }
        items
    }

    /// Distinct squares of a board, usually few enough to leave it solutions.
    pub(crate) fn squares(&mut self, size: usize) -> Vec<(usize, usize)> {
        let mut squares =
            self.list(0..=size * size, |c| (c.any(0..=size - 1), c.any(0..=size - 1)));
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// A line of `count` values.
    pub(crate) fn line(&mut self, count: usize, range: RangeInclusive<usize>) -> String {
        let values: Vec<String> = (0..count).map(|_| self.any(range.clone()).to_string()).collect();
        values.join(" ") + "\n"
    }

    /// The number of cases on a line, then the cases.
    pub(crate) fn counted(
        &mut self,
        most: usize,
        case: impl FnMut(&mut Choices) -> String,
    ) -> String {
        let cases = self.list(1..=most, case);
        format!("{}\n{}", cases.len(), cases.concat())
    }

    /// The columns of `size` queens: a solution where there is one, with a few queens then moved.
    pub(crate) fn near_solution(&mut self, size: usize) -> Vec<(usize, usize)> {
        let columns =
            queens_core::construct(size).ok().flatten().unwrap_or_else(|| (0..size).collect());
        let mut queens: Vec<(usize, usize)> = columns.into_iter().enumerate().collect();
        let line = || 0..=size - 1;
        for (a, b, kind) in self.list(0..=3, |c| (c.any(line()), c.any(line()), c.any(0..=2))) {
            let (first, second) = (queens[a], queens[b]);
            match kind {
                0 => (queens[a].1, queens[b].1) = (second.1, first.1),
                1 => queens[a].0 = second.0,
                _ => queens[a].1 = second.1,
            }
        }
        queens.sort_unstable();
        queens.dedup();
        let mut vacant = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        while queens.len() < size {
            let square = vacant.find(|square| !queens.contains(square));
            queens.extend(square);
        }
        queens
    }
}
