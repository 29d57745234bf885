//! Standing Connect Four's boards the right way up. Programs store them by rows or by columns, and
//! from the top or from the bottom.

const ROWS: usize = 6;
const COLUMNS: usize = 7;
/// So many boards are enough to tell which way the discs fall.
const SAMPLE: usize = 200;

/// Gives the place in a stored board of the cell at a row, from the top, and a column.
type Storage = fn(usize, usize) -> usize;

/// The first is the board as it is drawn.
const STORAGES: [Storage; 4] = [
    |row, column| row * COLUMNS + column,
    |row, column| (ROWS - 1 - row) * COLUMNS + column,
    |row, column| column * ROWS + (ROWS - 1 - row),
    |row, column| column * ROWS + row,
];

/// Turns the boards if they are Connect Four's, and their discs then rest on one another.
pub(super) fn stand_upright(boards: &mut [String]) {
    if !boards.iter().all(|board| has_size_of_rack(board)) {
        return;
    }
    let sample: Vec<Vec<char>> = boards.iter().take(SAMPLE).map(|b| cells_of(b)).collect();
    let count_settled = |storage: Storage| {
        let settled = sample.iter().filter(|cells| is_settled(cells, storage));
        settled.count()
    };

    // Of equals, the last wins.
    let storages = STORAGES.into_iter().rev();
    let likeliest = storages.max_by_key(|&storage| count_settled(storage));
    if let Some(storage) = likeliest
        && count_settled(storage) > sample.len() / 2
    {
        for board in boards {
            *board = drawn(&cells_of(board), storage);
        }
    }
}

fn has_size_of_rack(board: &str) -> bool {
    let rows = board.lines().count();
    let cells = board.chars().filter(|&cell| cell != '\n').count();
    cells == ROWS * COLUMNS && [1, ROWS, COLUMNS].contains(&rows)
}

fn cells_of(board: &str) -> Vec<char> {
    board.chars().filter(|&cell| cell != '\n').collect()
}

/// Whether no disc hangs above an empty cell.
fn is_settled(cells: &[char], storage: Storage) -> bool {
    let is_empty = |row, column| cells[storage(row, column)] == '.';
    let hangs = |row, column| !is_empty(row - 1, column) && is_empty(row, column);
    !(1..ROWS).any(|row| (0..COLUMNS).any(|column| hangs(row, column)))
}

fn drawn(cells: &[char], storage: Storage) -> String {
    let mut text = String::new();
    for row in 0..ROWS {
        if row > 0 {
            text.push('\n');
        }
        text.extend((0..COLUMNS).map(|column| cells[storage(row, column)]));
    }
    text
}
