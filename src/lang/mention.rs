//! A node as a sentence names it, so that it is never taken for a value or a move.

use std::fmt;

use super::{Lang, translate};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Noun {
    Node,
    Leaf,
    /// A root without a name.
    Root,
    /// A game's position, named by the moves that lead to it.
    Position,
}

/// It displays with its article: "le nœud B", "the root".
pub(crate) struct Mention {
    pub lang: Lang,
    pub noun: Noun,
    pub name: String,
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lang, name, .. } = self;
        f.write_str(&match self.noun {
            Noun::Node => translate!(lang, "{name}" | "le nœud {name}"),
            Noun::Leaf => translate!(lang, "leaf {name}" | "la feuille {name}"),
            Noun::Root => translate!(lang, "the root" | "la racine"),
            Noun::Position => translate!(lang, "position [{name}]" | "la position [{name}]"),
        })
    }
}

impl Mention {
    /// At the start of a sentence. A name keeps its own case.
    pub fn opening(&self) -> String {
        let mut text = self.to_string();
        if text != self.name {
            text[..1].make_ascii_uppercase();
        }
        text
    }

    /// After "of" or "from": French joins that word to the article.
    pub fn of(&self) -> String {
        let Self { lang, name, .. } = self;
        match self.noun {
            Noun::Node => translate!(lang, "{name}" | "du nœud {name}"),
            _ => translate!(lang, "{self}" | "de {self}"),
        }
    }

    /// With "at".
    pub fn at(&self) -> String {
        let Self { lang, name, .. } = self;
        match self.noun {
            Noun::Node => translate!(lang, "at {name}" | "en {name}"),
            _ => translate!(lang, "at {self}" | "à {self}"),
        }
    }

    /// Between a function's parentheses.
    pub fn argument(&self) -> String {
        if self.noun == Noun::Position {
            format!("[{}]", self.name)
        } else {
            self.name.clone()
        }
    }
}
