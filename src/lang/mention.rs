//! A node as a sentence names it, so that it is never taken for a value or a move.

use std::fmt;

use super::{Lang, phrases};

phrases! {
    mention_node(name)
        = "{name}"
        | "le nœud {name}";
    mention_leaf(name)
        = "leaf {name}"
        | "la feuille {name}";
    mention_root()
        = "the root"
        | "la racine";
    mention_position(name)
        = "position [{name}]"
        | "la position [{name}]";

    mention_of_node(name)
        = "{name}"
        | "du nœud {name}";
    mention_of_other(mention)
        = "{mention}"
        | "de {mention}";
    mention_at_node(name)
        = "at {name}"
        | "en {name}";
    mention_at_other(mention)
        = "at {mention}"
        | "à {mention}";
}

/// What a sentence calls a node.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Noun {
    Node,
    Leaf,
    /// A root without a name.
    Root,
    /// A game's position, named by the moves that lead to it.
    Position,
}

/// A node's name in a sentence. It displays with its article: "le nœud B", "the root".
pub(crate) struct Mention {
    pub lang: Lang,
    pub noun: Noun,
    pub name: String,
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.noun {
            Noun::Node => self.lang.mention_node(&self.name),
            Noun::Leaf => self.lang.mention_leaf(&self.name),
            Noun::Root => self.lang.mention_root(),
            Noun::Position => self.lang.mention_position(&self.name),
        };
        f.write_str(&text)
    }
}

impl Mention {
    /// The form that starts a sentence. A name that stands alone keeps its own case.
    pub fn opening(&self) -> String {
        let text = self.to_string();
        if text == self.name {
            return text;
        }
        let mut letters = text.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        capital.chain(letters).collect()
    }

    /// The form that follows "of" or "from". In French it includes that word, which is joined to
    /// the article: "du nœud B".
    pub fn of(&self) -> String {
        match self.noun {
            Noun::Node => self.lang.mention_of_node(&self.name),
            Noun::Leaf | Noun::Root | Noun::Position => self.lang.mention_of_other(self),
        }
    }

    /// The form that says where something happens: "at B".
    pub fn at(&self) -> String {
        match self.noun {
            Noun::Node => self.lang.mention_at_node(&self.name),
            Noun::Leaf | Noun::Root | Noun::Position => self.lang.mention_at_other(self),
        }
    }

    /// The form that goes between a function's parentheses.
    pub fn argument(&self) -> String {
        if self.noun == Noun::Position {
            format!("[{}]", self.name)
        } else {
            self.name.clone()
        }
    }
}
