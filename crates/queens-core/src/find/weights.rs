//! Finding weights that make the bound bite, by Sinkhorn scaling.
//!
//! Think of a fraction of a queen on every square: her *share*, the product of a factor for each of
//! the square's lines. A *sweep* scales each line in turn so that its shares add up to 1, or for a
//! diagonal to at most 1. If the queens fit, even in fractions, the factors settle, and the shares
//! show where a queen is likely. If not, the factors of the crowded lines shrink for ever, and
//! their logarithms become weights that prove it.

use super::base_two::{logarithm, power};
use super::bound;
use super::puzzle::{Cross, DIAGONALS, Direction, State};

/// A weight is the logarithm of a factor, in these parts of a doubling.
const PARTS: f64 = 4096.0;

/// Keeps the products of one call's factors within an `f64`.
const LARGEST_FACTOR: f64 = 1e40;

const SWEEPS_BETWEEN_CHECKS: usize = 10;

const SWEEP_ORDER: [Direction; 4] =
    [Direction::Sum, Direction::Difference, Direction::Column, Direction::Row];

/// Working memory.
#[derive(Default)]
pub(super) struct Scaling {
    /// By direction, the lines that have an open square.
    lines: [Vec<usize>; 4],
    /// By line: its factor on top of its weight, that of the sweep before, and its upper limit.
    factors: Vec<f64>,
    earlier: Vec<f64>,
    limits: Vec<f64>,
    /// By line: the sum of its shares, and then what they are to be multiplied by.
    sums: Vec<f64>,
    /// By open square: its share by the weights alone, and with the factors.
    bases: Vec<f64>,
    shares: Vec<f64>,
}

impl Scaling {
    /// Improves `weights`, closes the squares that they rule out, and gives the square to try next.
    /// `None` is a proof that the state has no solution. `squares` are the open ones.
    pub(super) fn weigh(
        &mut self,
        state: &mut State,
        squares: &[Cross],
        weights: &mut [i32],
        sweeps: usize,
    ) -> Option<Cross> {
        self.prepare(squares, weights);
        let before = weights.to_vec();
        for sweep in 0..sweeps {
            let momentum = if sweep < 2 { 0.0 } else { sweep as f64 / (sweep + 1) as f64 };
            self.sweep(squares, momentum);
            if (sweep + 1) % SWEEPS_BETWEEN_CHECKS == 0 || sweep + 1 == sweeps {
                for &line in self.lines.iter().flatten() {
                    weights[line] =
                        before[line].saturating_add((PARTS * logarithm(self.factors[line])) as i32);
                }
                if !bound::apply(state, squares, weights) {
                    return None;
                }
            }
        }
        self.likeliest(state, squares)
    }

    fn prepare(&mut self, squares: &[Cross], weights: &[i32]) {
        for list in [&mut self.factors, &mut self.earlier, &mut self.limits, &mut self.sums] {
            list.clear();
            list.resize(weights.len(), 0.0);
        }
        for (&direction, lines) in Direction::ALL.iter().zip(&mut self.lines) {
            lines.clear();
            for line in squares.iter().map(|square| square.line(direction)) {
                if self.factors[line] == 0.0 {
                    lines.push(line);
                    self.factors[line] = 1.0;
                    self.earlier[line] = 1.0;
                    // A diagonal may stay empty, so its weight may not rise above 0.
                    let room = if line < DIAGONALS {
                        LARGEST_FACTOR
                    } else {
                        power(-f64::from(weights[line]) / PARTS)
                    };
                    self.limits[line] = room.min(LARGEST_FACTOR);
                }
            }
        }
        let score = |square: &Cross| {
            square.lines().iter().map(|&line| f64::from(weights[line])).sum::<f64>()
        };
        self.bases.clear();
        self.bases.extend(squares.iter().map(|square| power(score(square) / PARTS)));
        self.shares.resize(squares.len(), 0.0);
    }

    /// First carries each factor on by `momentum` times its last step, as in Nesterov's method.
    fn sweep(&mut self, squares: &[Cross], momentum: f64) {
        let Scaling { lines, factors, earlier, limits, sums, bases, shares } = self;
        let within = |factor: f64, limit: f64| match factor {
            _ if factor > limit => limit,
            _ if factor > 1.0 / LARGEST_FACTOR => factor,
            _ => 1.0 / LARGEST_FACTOR,
        };
        for &line in lines.iter().flatten() {
            let now = factors[line];
            let old = std::mem::replace(&mut earlier[line], now);
            // Close to (now / old) to the power of the momentum.
            let push = (now + old + momentum * (now - old)) / (now + old - momentum * (now - old));
            factors[line] = within(now * push, limits[line]);
            sums[line] = 0.0;
        }
        for ((square, share), base) in squares.iter().zip(shares.iter_mut()).zip(bases.iter()) {
            let [row, column, sum, difference] = square.lines().map(|line| factors[line]);
            *share = base * (row * column) * (sum * difference);
            sums[square.line(SWEEP_ORDER[0])] += *share;
        }
        for (step, &direction) in SWEEP_ORDER.iter().enumerate() {
            for &line in &lines[direction as usize] {
                let scaled = within(factors[line] / sums[line], limits[line]);
                sums[line] = scaled / factors[line];
                factors[line] = scaled;
            }
            // One pass scales the shares, and adds them up for the next direction.
            let Some(&next) = SWEEP_ORDER.get(step + 1) else { break };
            for (square, share) in squares.iter().zip(shares.iter_mut()) {
                *share *= sums[square.line(direction)];
                sums[square.line(next)] += *share;
            }
        }
    }

    /// A square with a large share, and better still on diagonals that other squares want too.
    fn likeliest(&mut self, state: &State, squares: &[Cross]) -> Option<Cross> {
        let Scaling { sums, shares, .. } = self;
        sums[DIAGONALS..].fill(0.0);
        for (square, share) in squares.iter().zip(shares.iter_mut()) {
            *share *= sums[square.row()];
            for diagonal in square.diagonals() {
                sums[diagonal] += *share;
            }
        }
        let open = squares.iter().zip(shares.iter()).filter(|(square, _)| state.is_open(**square));
        let scored = open.map(|(square, share)| {
            let [sum, difference] = square.diagonals();
            (*square, share * (2.0 + sums[sum] + sums[difference] - 4.0 * share))
        });
        scored.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(square, _)| square)
    }
}
