//! Orders each column so that few edges cross.
//!
//! A sweep sorts each column by the mean height of its neighbours in the last one, and then swaps
//! adjacent slots while that helps. This ends in a local best, so small graphs start afresh.

type Slot = usize;

const SWEEPS: usize = 8;
const MOST_STARTS: usize = 24;
/// A graph gets this many starts, divided by its number of slots.
const EFFORT: usize = 1_500;
const MOST_SWAP_ROUNDS: usize = 6;
/// Multiplying by this odd number scatters the slots, the same way on every machine.
const SCATTER: u32 = 0x9E37_79B1;

struct Order<'a> {
    columns: Vec<Vec<Slot>>,
    /// Each slot's index in its column.
    heights: Vec<usize>,
    before: &'a [Vec<Slot>],
    after: &'a [Vec<Slot>],
}

/// The slots of each column, from the top.
pub(super) fn untangled(
    column_of: &[usize],
    before: &[Vec<Slot>],
    after: &[Vec<Slot>],
) -> Vec<Vec<Slot>> {
    let column_count = column_of.iter().max().map_or(0, |last| last + 1);
    let mut order = Order {
        columns: vec![Vec::new(); column_count],
        heights: vec![0; column_of.len()],
        before,
        after,
    };
    for (slot, &column) in column_of.iter().enumerate() {
        order.heights[slot] = order.columns[column].len();
        order.columns[column].push(slot);
    }

    let mut best = order.columns.clone();
    let mut fewest = usize::MAX;
    for start in 0..(EFFORT / column_of.len()).clamp(1, MOST_STARTS) {
        if start > 0 {
            order.scatter(start);
        }
        for sweep in 0..SWEEPS {
            order.sweep(sweep % 2 == 0);
            let crossings = order.crossings();
            if crossings < fewest {
                fewest = crossings;
                best.clone_from(&order.columns);
            }
            if fewest == 0 {
                return best;
            }
        }
    }
    best
}

impl Order<'_> {
    fn sort_column(&mut self, column: usize, key: impl Fn(&Self, Slot) -> f64) {
        let slots = self.columns[column].iter();
        let mut keyed: Vec<(f64, Slot)> = slots.map(|&slot| (key(self, slot), slot)).collect();
        keyed.sort_by(|one, other| one.0.total_cmp(&other.0));
        for (height, (_, slot)) in keyed.into_iter().enumerate() {
            self.columns[column][height] = slot;
            self.heights[slot] = height;
        }
    }

    fn scatter(&mut self, seed: usize) {
        for column in 0..self.columns.len() {
            self.sort_column(column, |_, slot| {
                let mixed = ((slot + 1) as u32).wrapping_mul(SCATTER);
                f64::from(mixed.rotate_left(seed as u32).wrapping_mul(SCATTER))
            });
        }
    }

    fn sweep(&mut self, is_rightward: bool) {
        let mut columns: Vec<usize> = (0..self.columns.len()).collect();
        let mut neighbours = self.before;
        if !is_rightward {
            columns.reverse();
            neighbours = self.after;
        }
        for &column in &columns {
            self.sort_column(column, |order, slot| order.mean_height(slot, neighbours));
        }
        for _ in 0..MOST_SWAP_ROUNDS {
            let swaps: usize = columns.iter().map(|&at| self.swap_adjacent(at)).sum();
            if swaps == 0 {
                break;
            }
        }
    }

    /// A slot with no neighbour on that side keeps its own height.
    fn mean_height(&self, slot: Slot, neighbours: &[Vec<Slot>]) -> f64 {
        let neighbours = &neighbours[slot];
        if neighbours.is_empty() {
            return self.heights[slot] as f64;
        }
        let total: usize = neighbours.iter().map(|&other| self.heights[other]).sum();
        total as f64 / neighbours.len() as f64
    }

    /// Swaps each two adjacent slots that would cross less the other way round. Gives how many.
    fn swap_adjacent(&mut self, column: usize) -> usize {
        let mut swaps = 0;
        for height in 1..self.columns[column].len() {
            let upper = self.columns[column][height - 1];
            let lower = self.columns[column][height];
            if self.pair_crossings(lower, upper) < self.pair_crossings(upper, lower) {
                self.columns[column].swap(height - 1, height);
                self.heights.swap(upper, lower);
                swaps += 1;
            }
        }
        swaps
    }

    /// How often the edges of two slots cross, if `upper` stands above `lower`.
    fn pair_crossings(&self, upper: Slot, lower: Slot) -> usize {
        let mut crossings = 0;
        for side in [self.before, self.after] {
            for &one in &side[upper] {
                let is_above = |&&other: &&Slot| self.heights[other] < self.heights[one];
                crossings += side[lower].iter().filter(is_above).count();
            }
        }
        crossings
    }

    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for column in &self.columns {
            // The heights that the slots further up lead to, in order.
            let mut reached: Vec<usize> = Vec::new();
            for &slot in column {
                let heights = self.after[slot].iter().map(|&next| self.heights[next]);
                for height in heights.clone() {
                    crossings += reached.len() - reached.partition_point(|&end| end <= height);
                }
                for height in heights {
                    reached.insert(reached.partition_point(|&end| end <= height), height);
                }
            }
        }
        crossings
    }
}
