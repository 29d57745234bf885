//! Sets of a board's squares, as the bits of a number.

pub(super) fn contains(set: u64, square: u8) -> bool {
    (set >> square) & 1 == 1
}

/// The squares of a set, from the lowest bit.
pub(super) fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as u8;
        // Subtracting 1 clears the lowest bit, and changes no bit above it.
        set &= set - 1;
        Some(lowest)
    })
}
