//! What a variable's name says that it holds, in the courses' own spellings: `S0`, `F`, `depart`.

use crate::game::Player;

/// The stems of the names of each kind of variable.
const OWNED: &[&str] = &[
    "s", "v", "j", "sommets", "etats", "états", "owns", "joueur", "player",
];
const TARGETS: &[&str] = &[
    "f",
    "t",
    "g",
    "cible",
    "cibles",
    "target",
    "targets",
    "but",
    "buts",
    "goal",
    "goals",
    "wins",
    "objectif",
    "objectifs",
    "omega",
];
const OWNER_TABLES: &[&str] = &[
    "j",
    "joueur",
    "joueurs",
    "player",
    "players",
    "owner",
    "owners",
    "controle",
    "contrôle",
    "proprietaire",
    "trait",
];
const GRAPH_STEMS: &[&str] = &["graph", "aren", "arèn", "succ", "adj"];
const STARTS: &[&str] = &[
    "start", "depart", "départ", "debut", "début", "init", "initial", "s0",
];

/// How a text refers to a player.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Who {
    Named(Player),
    /// Courses count their players from 0 or from 1, so player 1 may be either.
    Numbered(u8),
}

impl Who {
    pub fn read(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "max" | "eve" | "ève" => Some(Self::Named(Player::Max)),
            "min" | "adam" => Some(Self::Named(Player::Min)),
            "0" | "j0" => Some(Self::Numbered(0)),
            "1" | "j1" => Some(Self::Numbered(1)),
            "2" | "j2" => Some(Self::Numbered(2)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// The vertices where this player moves.
    Owned(Who),
    Targets(Who),
    /// The player of each vertex.
    OwnerTable,
    Draws,
}

pub(super) fn is_graph(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "g" || GRAPH_STEMS.iter().any(|stem| name.starts_with(stem))
}

pub(super) fn is_start(name: &str) -> bool {
    STARTS.contains(&name)
}

pub(super) fn role_of(name: &str) -> Option<Role> {
    let name = name.to_lowercase();
    let letters = name.replace('_', "");
    if matches!(letters.as_str(), "draws" | "nuls" | "nulles") {
        return Some(Role::Draws);
    }
    if OWNER_TABLES.contains(&letters.as_str()) {
        return Some(Role::OwnerTable);
    }
    // In a game of reachability only the first player has targets. A lone G is the graph.
    if TARGETS.contains(&letters.as_str()) && letters != "g" {
        return Some(Role::Targets(Who::Named(Player::Max)));
    }
    if let Some(who @ Who::Named(_)) = Who::read(&letters) {
        return Some(Role::Owned(who));
    }
    let owned = OWNED.iter().find_map(|stem| beside(&letters, stem));
    let targets = TARGETS.iter().find_map(|stem| beside(&letters, stem));
    owned.map(Role::Owned).or(targets.map(Role::Targets))
}

/// The player that a name gives before or after this stem, as in `s0` and `maxwins`.
fn beside(letters: &str, stem: &str) -> Option<Who> {
    Who::read(letters.strip_prefix(stem).or(letters.strip_suffix(stem))?)
}

/// Which number the first player has, as far as the numbers in use tell.
#[derive(Clone, Copy)]
pub(super) struct Numbering(Option<u8>);

impl Numbering {
    pub fn of(mentions: &[Who]) -> Self {
        let has_zero = mentions.contains(&Who::Numbered(0));
        let has_two = mentions.contains(&Who::Numbered(2));
        Self((has_zero != has_two).then_some(u8::from(has_two)))
    }

    /// MAX is the first player.
    pub fn player(self, who: Who) -> Option<Player> {
        match who {
            Who::Named(player) => Some(player),
            Who::Numbered(number) if number == self.0? => Some(Player::Max),
            Who::Numbered(_) => Some(Player::Min),
        }
    }
}
