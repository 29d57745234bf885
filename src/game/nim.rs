//! Nim, and the matches game. MAX moves first, unless the position starts with `min:`.

use super::builtin::{Arguments, Builtin, Click, GameInfo, Parameter, Scoring};
use super::squares::{split_turn, turn_mark};
use super::{Board, Cell, Game, Player};
use crate::error::{Error, Result, errors};
use crate::lang::{Lang, brief, translate};
use crate::value::Value;

const MOST_HEAPS: usize = 8;
const LARGEST_HEAP: u16 = 999;
const WIN: i32 = 1000;
/// Larger heaps are shown as numbers.
const MOST_MATCHES_DRAWN: u16 = 24;

const MISERE: Parameter = Parameter {
    key: "misere",
    number: None,
    help: "whoever takes the last match loses",
    label: ["The last match loses", "La dernière allumette perd"],
};
const TAKE_MAX: Parameter = Parameter {
    key: "take-max",
    number: Some("K"),
    help: "take at most K matches",
    label: ["Take at most", "Prendre au plus"],
};

pub(crate) struct Nim {
    start: Heaps,
    first: Player,
    heap_count: usize,
    misere: bool,
    take_max: u16,
    scoring: Scoring,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Heaps {
    sizes: [u16; MOST_HEAPS],
    last: Take,
    moves_played: u16,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Take {
    heap: u8,
    matches: u16,
}

fn heap_letter(heap: u8) -> char {
    char::from(b'A' + heap)
}

impl Nim {
    fn label(&self, take: Take) -> String {
        match self.heap_count {
            1 => take.matches.to_string(),
            _ => format!("{}-{}", heap_letter(take.heap), take.matches),
        }
    }

    /// The columns taken by the heaps' letters, and by the matches if they are drawn one by one.
    fn columns(&self) -> (usize, Option<usize>) {
        let widest = self.start.sizes.into_iter().max().unwrap_or(0);
        (
            usize::from(self.heap_count > 1),
            (widest <= MOST_MATCHES_DRAWN).then_some(widest.max(1).into()),
        )
    }

    /// The board's cells for the matches that the last move took.
    fn taken_cells(&self, heaps: &Heaps) -> std::ops::Range<usize> {
        let (heap, taken) = (
            usize::from(heaps.last.heap),
            usize::from(heaps.last.matches),
        );
        let (letters, matches) = self.columns();
        let row = heap * (letters + matches.unwrap_or(1)) + letters;
        match matches {
            Some(_) => {
                row + usize::from(heaps.sizes[heap])..row + usize::from(heaps.sizes[heap]) + taken
            }
            None => row..row + taken.min(1),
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
        [self.first, self.first.opponent()][usize::from(heaps.moves_played % 2)]
    }

    fn successors(&self, heaps: &Heaps) -> Vec<(Take, Heaps)> {
        let mut successors = Vec::new();
        for (heap, size) in (0..).zip(heaps.sizes) {
            for matches in 1..=size.min(self.take_max) {
                let last = Take { heap, matches };
                let mut next = Heaps {
                    last,
                    moves_played: heaps.moves_played + 1,
                    ..*heaps
                };
                next.sizes[usize::from(heap)] -= matches;
                successors.push((last, next));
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
        let residues = heaps.sizes.map(|size| size % (self.take_max + 1));
        let unbalanced = residues.into_iter().fold(0, |sum, residue| sum ^ residue) != 0;
        let reversed = self.misere && residues.iter().all(|&residue| residue <= 1);
        Some(
            self.player(heaps)
                .signed(Value::from(if unbalanced != reversed { 1 } else { -1 })),
        )
    }

    fn key(&self, heaps: &Heaps) -> Option<u128> {
        let moves = self.scoring.moves_in_key(heaps.moves_played);
        Some(
            heaps
                .sizes
                .into_iter()
                .fold(moves, |key, size| key << 10 | u128::from(size)),
        )
    }

    fn move_label(&self, _: &Heaps, &take: &Take) -> Option<String> {
        Some(self.label(take))
    }

    fn board(&self, heaps: &Heaps) -> Option<Board> {
        let (letters, matches) = self.columns();
        let taken = self.taken_cells(heaps);
        let mut cells = Vec::new();
        for (heap, &size) in (0..).zip(&heaps.sizes[..self.heap_count]) {
            cells.extend((letters > 0).then(|| Cell::Text(heap_letter(heap).to_string())));
            cells.extend(matches.is_none().then(|| Cell::Text(size.to_string())));
            for place in 0..matches.unwrap_or(0) {
                let drawn = place < size.into() || taken.contains(&cells.len());
                cells.push(if drawn { Cell::Match } else { Cell::Empty });
            }
        }
        Some(Board {
            is_heaps: matches.is_some(),
            ..Board::new(letters + matches.unwrap_or(1), cells).marking(taken)
        })
    }
}

impl Builtin for Nim {
    const INFO: GameInfo = GameInfo {
        name: "nim",
        title: ["Nim", "Nim"],
        players: [
            ["the first player", "le premier joueur"],
            ["the second player", "le second joueur"],
        ],
        win: WIN,
        position: "heaps (1,2,3, or min:1,2,3 if MIN moves)",
        opening: &[("position", "1,2")],
        parameters: &[MISERE, TAKE_MAX],
        tell_move: |label, lang| match label.split_once('-') {
            Some((heap, count)) => {
                translate!(
                    lang,
                    "“take {count} from heap {heap}”"
                        | "«\u{a0}en prendre {count} au tas {heap}\u{a0}»"
                )
            }
            None => translate!(lang, "“take {label}”" | "«\u{a0}en prendre {label}\u{a0}»"),
        },
    };

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self> {
        let (misere, take_max) = (arguments.is_on(&MISERE), arguments.number(&TAKE_MAX));
        let (first, position) = split_turn(arguments.position.as_deref().unwrap_or("1,2,3"));
        let words = position.split(|c: char| c.is_whitespace() || ",;".contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        if !(1..=MOST_HEAPS).contains(&words.len()) {
            return Err(Error::nim_heap_count(words.len(), MOST_HEAPS));
        }
        if take_max == Some(0) {
            return Err(Error::nim_take_nothing());
        }
        let mut start = Heaps::default();
        for (heap, word) in words.iter().enumerate() {
            let size = word.parse().ok().filter(|&size| size <= LARGEST_HEAP);
            start.sizes[heap] =
                size.ok_or_else(|| Error::nim_heap_size(heap + 1, brief(word), LARGEST_HEAP))?;
        }
        let take_max = take_max.map_or(LARGEST_HEAP, |most| most.min(LARGEST_HEAP.into()) as u16);
        Ok(Self {
            start,
            first,
            heap_count: words.len(),
            misere,
            take_max,
            scoring,
        })
    }

    fn goal(&self, lang: Lang) -> String {
        let ending = match self.misere {
            true => translate!(
                lang,
                "Whoever takes the last match loses." | "Qui prend la dernière allumette perd."
            ),
            false => translate!(
                lang,
                "Whoever takes the last match wins." | "Qui prend la dernière allumette gagne."
            ),
        };
        match self.take_max {
            LARGEST_HEAP => ending,
            most => translate!(
                lang,
                "{ending} A move takes at most {most}."
                    | "{ending} On en prend au plus {most} par coup."
            ),
        }
    }

    /// Clicking a match takes it and those to its right. Clicking a number takes one.
    fn clicks(&self) -> Vec<Click> {
        let click = |(take, heaps): (Take, Heaps)| {
            let sizes: Vec<String> = heaps.sizes[..self.heap_count]
                .iter()
                .map(u16::to_string)
                .collect();
            let cells = vec![self.taken_cells(&heaps).start];
            Click {
                cells,
                label: self.label(take),
                position: turn_mark(self.player(&heaps)).to_owned() + &sizes.join(","),
            }
        };
        let successors = self.successors(&self.start).into_iter();
        successors
            .filter(|(take, _)| take.matches == 1 || self.columns().1.is_some())
            .map(click)
            .collect()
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
