//! Maxⁿ's answers to what a lesson is asked.

use petgraph::graph::NodeIndex;

use super::variant::{MaxN, separator};
use super::{listing, telling};
use crate::game::Player;
use crate::lang::phrases;
use crate::search::lessons::classic::Classic;
use crate::search::lessons::lesson::{Context, Exam, Function, Lesson, Names, Reading, Seen, Told};
use crate::trace::Event;

phrases! {
    level_vectors(depth, player)
        = "At depth {depth}, player {player} takes the child’s vector that gives it the most."
        | "À la profondeur {depth}, le joueur {player} prend le vecteur de l’enfant qui lui donne \
           le plus.";
    exam_title_maxn()
        = "A game for several players"
        | "Un jeu à plusieurs joueurs";
    do_take_turns(players)
        = "The players, numbered from 1 to {players}, take turns by level; player 1 moves at the \
           root. Each leaf gives their utilities, in that order."
        | "Les joueurs, numérotés de 1 à {players}, jouent à tour de rôle, niveau par \
           niveau\u{a0}; le joueur 1 a le trait à la racine. Chaque feuille donne leurs utilités, \
           dans cet ordre.";
    do_take_best_vector()
        = "A node returns the whole vector of the first child that gives its player the most."
        | "Un nœud retourne le vecteur entier du premier enfant qui donne le plus à son joueur.";
    hint_vector(node)
        = "Which child of {node} gives the most to the player who moves there?"
        | "Quel enfant donne le plus au joueur qui a le trait dans {node}\u{a0}?";
}

pub(crate) fn lesson(context: Context<'_>) -> Box<dyn Lesson + '_> {
    // `Search` refuses to run maxⁿ on anything that has no vectors.
    let Some(vectors) = context.vectors else {
        return Box::new(Classic::new(context));
    };
    Box::new(MaxN {
        trace: context.trace,
        vectors,
        order: context.conventions.order,
        lang: context.lang,
        code_lang: context.code_lang,
        separator: separator(vectors, context.lang),
    })
}

impl Lesson for MaxN<'_> {
    fn listing(&self) -> Vec<Function> {
        listing::functions(self)
    }

    fn function_name(&self, _: Player) -> String {
        self.code_lang.code_maxn()
    }

    fn columns(&self) -> &'static [&'static str] {
        &["j", "v"]
    }

    fn variables(&self, step: u32) -> Vec<(&'static str, String)> {
        let v = match self.v_at(step) {
            Some(v) => self.text(v),
            None => self.lang.code_nothing(),
        };
        let mut variables = vec![("v", v)];
        let call = self.trace.running(step);
        if !self.trace.call(call).is_leaf() {
            variables.push(("j", (self.mover(call) + 1).to_string()));
        }
        variables
    }

    fn viewpoint(&self, _: NodeIndex) -> Player {
        Player::Max
    }

    fn has_window(&self, _: Player) -> bool {
        false
    }

    fn reading(&self, seen: &Seen) -> Reading {
        let call = self.trace.call(seen.call);
        let mut reading = Reading::default();
        if call.is_leaf() {
            return reading;
        }
        // A later child may replace every utility of v, so v is only a note until the last is in.
        let has_every_child = !seen.received.is_empty() && seen.received.len() == seen.moves;
        if has_every_child || call.returned_at <= seen.step {
            let vector = self.vectors.returned(seen.call);
            reading.text = Some(self.text(vector));
            reading.marked = Some(self.part_of(vector, self.mover(seen.call)));
        } else if let Some(&child) = seen.received.last() {
            let v = self.text(self.vectors.held_after(child));
            reading.notes.push(format!("v = {v}"));
        }
        reading
    }

    fn leaf_text(&self, leaf: u32) -> Option<String> {
        Some(self.text(self.vectors.leaves.of(leaf)))
    }

    fn vector_text(&self, call: NodeIndex) -> Option<String> {
        Some(self.returned_text(call))
    }

    fn rising(&self, call: NodeIndex) -> String {
        self.returned_text(call)
    }

    fn tell(&self, step: u32, names: &mut dyn Names) -> Told {
        telling::tell(self, step, names)
    }

    fn is_key(&self, step: u32) -> bool {
        match self.trace.event(step) {
            (Event::Chosen, _) => true,
            // The last child settles its parent's vector, even if it is not kept.
            (Event::Received, child) => {
                let is_last = self.trace.event(step + 1).0 == Event::Returned;
                is_last || self.trace.call(child).improved
            }
            _ => false,
        }
    }

    fn tell_level(&self, depth: usize, _: Option<Player>) -> String {
        let player = self.vectors.leaves.mover_at(depth) + 1;
        self.lang.level_vectors(depth, player)
    }

    fn exam(&self, _: bool) -> Exam {
        let lang = self.lang;
        Exam {
            title: lang.exam_title_maxn(),
            algorithm: "maxn".to_owned(),
            rules: vec![
                lang.do_take_turns(self.vectors.leaves.players),
                lang.do_take_best_vector(),
            ],
        }
    }

    fn hint(&self, _: Player, node: &str) -> String {
        self.lang.hint_vector(node)
    }
}
