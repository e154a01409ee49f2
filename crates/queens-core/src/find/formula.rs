//! A solution of the open board with no search.

/// Two staircases of knight's moves. They meet on a diagonal when n mod 6 is 2 or 3, which moving
/// their first steps cures. `None` for 2 and 3, which have no solution.
pub(super) fn by_formula(size: usize) -> Option<Vec<usize>> {
    if size == 2 || size == 3 {
        return None;
    }
    let mut columns: Vec<usize> = (1..size).step_by(2).chain((0..size).step_by(2)).collect();
    let (upper, lower) = columns.split_at_mut(size / 2);
    match size % 6 {
        2 => {
            lower.swap(0, 1);
            lower[2..].rotate_left(1);
        }
        3 => {
            upper.rotate_left(1);
            lower.rotate_left(2);
        }
        _ => {}
    }
    Some(columns)
}
