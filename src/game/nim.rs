//! Nim, and the matches game. MAX moves first, unless the position starts with `min:`.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Parameter, Scoring};
use super::spelling::{join_list, split_list, split_turn, with_turn};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, brief, phrases, wording};
use crate::value::Value;

const MOST_HEAPS: usize = 8;
const LARGEST_HEAP: u16 = 999;
/// A heap's size takes this many bits of a position's key.
const KEY_BITS_PER_HEAP: u32 = 10;
const WIN: i32 = 1000;
/// If any heap is larger than this, the heaps are shown as numbers.
const MOST_MATCHES_DRAWN: u16 = 24;

const MISERE: Parameter = Parameter {
    key: "misere",
    number: None,
    help: "whoever takes the last match loses",
    label: wording! {
        "The last match loses"
        | "La dernière allumette perd"
    },
};
const TAKE_MAX: Parameter = Parameter {
    key: "take-max",
    number: Some("K"),
    help: "take at most K matches",
    label: wording! {
        "Take at most"
        | "Prendre au plus"
    },
};

phrases! {
    nim_last_match_wins()
        = "Whoever takes the last match wins."
        | "Qui prend la dernière allumette gagne.";
    nim_last_match_loses()
        = "Whoever takes the last match loses."
        | "Qui prend la dernière allumette perd.";
    nim_goal_with_limit(ending, most)
        = "{ending} A move takes at most {most}."
        | "{ending} On en prend au plus {most} par coup.";
    nim_take(count)
        = "“take {count}”"
        | "«\u{a0}en prendre {count}\u{a0}»";
    nim_take_from(count, heap)
        = "“take {count} from heap {heap}”"
        | "«\u{a0}en prendre {count} au tas {heap}\u{a0}»";
}

pub(crate) struct Nim {
    start: Heaps,
    first: Player,
    heap_count: usize,
    /// Whether taking the last match loses.
    misere: bool,
    take_max: u16,
    scoring: Scoring,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Heaps {
    sizes: [u16; MOST_HEAPS],
    moves_played: u16,
}

#[derive(Clone, Copy)]
pub(crate) struct Take {
    heap: u8,
    matches: u16,
}

impl Heaps {
    fn after(mut self, take: Take) -> Self {
        self.sizes[usize::from(take.heap)] -= take.matches;
        self.moves_played += 1;
        self
    }
}

fn heap_letter(heap: u8) -> char {
    char::from(b'A' + heap)
}

// The picture has a row for each heap: its letter, then its matches or their number.
impl Nim {
    fn has_letters(&self) -> bool {
        self.heap_count > 1
    }

    fn label(&self, take: Take) -> String {
        if self.has_letters() {
            format!("{}-{}", heap_letter(take.heap), take.matches)
        } else {
            take.matches.to_string()
        }
    }

    fn largest_heap(&self) -> u16 {
        self.start.sizes.into_iter().max().unwrap_or(0)
    }

    /// Whether the matches are drawn one by one.
    fn draws_matches(&self) -> bool {
        self.largest_heap() <= MOST_MATCHES_DRAWN
    }

    /// How many cells of a row follow its letter.
    fn heap_width(&self) -> usize {
        if self.draws_matches() {
            self.largest_heap().max(1).into()
        } else {
            1
        }
    }

    fn columns(&self) -> usize {
        usize::from(self.has_letters()) + self.heap_width()
    }

    /// The cell that plays a move from the start: the first match that it takes, or the number.
    fn cell_of(&self, take: Take) -> usize {
        let heap = usize::from(take.heap);
        let heap_start = heap * self.columns() + usize::from(self.has_letters());
        if self.draws_matches() {
            heap_start + usize::from(self.start.sizes[heap] - take.matches)
        } else {
            heap_start
        }
    }
}

impl Game for Nim {
    type State = Heaps;
    type Move = Take;

    fn initial_state(&self) -> Heaps {
        self.start
    }

    fn player(&self, heaps: &Heaps) -> Player {
        self.first.after(heaps.moves_played)
    }

    fn successors(&self, heaps: &Heaps) -> Vec<(Take, Heaps)> {
        let mut successors = Vec::new();
        for (heap, size) in (0..).zip(heaps.sizes) {
            for matches in 1..=size.min(self.take_max) {
                let take = Take { heap, matches };
                successors.push((take, heaps.after(take)));
            }
        }
        successors
    }

    fn is_terminal(&self, heaps: &Heaps) -> bool {
        heaps.sizes == [0; MOST_HEAPS]
    }

    fn utility(&self, heaps: &Heaps) -> Value {
        let to_move = self.player(heaps);
        let winner = if self.misere {
            to_move
        } else {
            to_move.opponent()
        };
        self.scoring.win(winner, WIN, heaps.moves_played)
    }

    /// +1 where the XOR rule favours MAX, else −1.
    fn estimate(&self, heaps: &Heaps) -> Option<Value> {
        // If a move takes at most K, a heap plays like its remainder modulo K + 1.
        let residues = heaps.sizes.map(|size| size % (self.take_max + 1));
        let xor = residues.into_iter().fold(0, |sum, residue| sum ^ residue);
        let mut mover_wins = xor != 0;
        // Misère play differs only when no heap counts for more than one match.
        if self.misere && residues.iter().all(|&residue| residue <= 1) {
            mover_wins = !mover_wins;
        }
        let for_mover = if mover_wins { 1 } else { -1 };
        Some(self.player(heaps).signed(for_mover.into()))
    }

    fn key(&self, heaps: &Heaps) -> Option<u128> {
        let mut key = self.scoring.moves_in_key(heaps.moves_played);
        for size in heaps.sizes {
            key = (key << KEY_BITS_PER_HEAP) | u128::from(size);
        }
        Some(key)
    }

    fn move_label(&self, _: &Heaps, &take: &Take) -> Option<String> {
        Some(self.label(take))
    }

    /// The picture shows only what is left, so that equal positions look equal.
    fn board(&self, heaps: &Heaps) -> Option<Board> {
        let mut cells = Vec::new();
        for (heap, &size) in (0..).zip(&heaps.sizes[..self.heap_count]) {
            if self.has_letters() {
                cells.push(Cell::Text(heap_letter(heap).to_string()));
            }
            if !self.draws_matches() {
                cells.push(Cell::Text(size.to_string()));
                continue;
            }
            for place in 0..self.heap_width() {
                let is_left = place < size.into();
                cells.push(if is_left { Cell::Match } else { Cell::Empty });
            }
        }
        let mut board = Board::new(self.columns(), cells);
        board.is_heaps = self.draws_matches();
        Some(board)
    }
}

impl Builtin for Nim {
    const STARTS_ANYWHERE: bool = true;
    const INFO: GameInfo = GameInfo {
        name: "nim",
        title: wording! {
            "Nim"
            | "Nim"
        },
        players: [
            wording! {
                "the first player"
                | "le premier joueur"
            },
            wording! {
                "the second player"
                | "le second joueur"
            },
        ],
        win: WIN,
        estimate: wording! {
            "1 if the XOR rule favours MAX, and −1 if not"
            | "1 si la règle du XOR favorise MAX, et −1 sinon"
        },
        position: "heaps (1,2,3, or min:1,2,3 if MIN moves)",
        opening: &[("position", "1,2")],
        parameters: &[MISERE, TAKE_MAX],
        tell_move: |label, lang| match label.split_once('-') {
            Some((heap, count)) => lang.nim_take_from(count, heap),
            None => lang.nim_take(label),
        },
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let (first, position) = split_turn(arguments.position.as_deref().unwrap_or("1,2,3"));
        let words = split_list(position);
        if !(1..=MOST_HEAPS).contains(&words.len()) {
            return Err(Error::nim_heap_count(words.len(), MOST_HEAPS));
        }
        let take_max = match arguments.number(&TAKE_MAX) {
            Some(0) => return Err(Error::nim_take_nothing()),
            Some(most) => most.min(LARGEST_HEAP.into()) as u16,
            None => LARGEST_HEAP,
        };
        let mut start = Heaps::default();
        for (heap, word) in words.iter().enumerate() {
            start.sizes[heap] = match word.parse() {
                Ok(size) if size <= LARGEST_HEAP => size,
                _ => return Err(Error::nim_heap_size(heap + 1, brief(word), LARGEST_HEAP)),
            };
        }
        Ok(Self {
            start,
            first,
            heap_count: words.len(),
            misere: arguments.is_on(&MISERE),
            take_max,
            scoring,
        })
    }

    fn shared_position(&self, heaps: &Heaps) -> Option<String> {
        Some(join_list(&heaps.sizes[..self.heap_count]))
    }

    fn scores(&self, lang: Lang) -> String {
        self.scoring.explain(&Self::INFO, lang)
    }

    fn goal(&self, lang: Lang) -> String {
        let ending = if self.misere {
            lang.nim_last_match_loses()
        } else {
            lang.nim_last_match_wins()
        };
        if self.take_max == LARGEST_HEAP {
            ending
        } else {
            lang.nim_goal_with_limit(ending, self.take_max)
        }
    }

    /// Clicking a match takes it and those to its right. Clicking a number takes one.
    fn clicks(&self) -> Vec<Click> {
        let mut clicks = Vec::new();
        for (take, heaps) in self.successors(&self.start) {
            if take.matches > 1 && !self.draws_matches() {
                continue;
            }
            let sizes = join_list(&heaps.sizes[..self.heap_count]);
            clicks.push(Click {
                cells: vec![self.cell_of(take)],
                label: self.label(take),
                position: with_turn(self.player(&heaps), &sizes),
            });
        }
        clicks
    }
}

errors! {
    Input:
    nim_heap_count(count, most)
        = "the position has {count} heaps"
        | "la position a {count} tas",
        hint
        = "give 1 to {most} heap sizes, as in 1,2,3"
        | "donnez de 1 à {most} tailles de tas, comme 1,2,3";
    nim_heap_size(heap, text, most)
        = "heap {heap} is `{text}`, not a whole number from 0 to {most}"
        | "le tas {heap} vaut `{text}`, et non un entier de 0 à {most}",
        hint
        = "give --position smaller heaps, as in 1,2,3"
        | "donnez à --position des tas plus petits, comme 1,2,3";
    nim_take_nothing()
        = "--take-max 0 leaves no move"
        | "--take-max 0 ne laisse aucun coup",
        hint
        = "give 1 or more"
        | "donnez 1 ou plus";
}
