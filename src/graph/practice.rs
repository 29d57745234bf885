//! Practice: the student marks the vertices of each layer in turn, and then the draws.

use serde::Serialize;

use super::arena::Vertex;
use super::showing::Showing;
use super::solution::Layer;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::phrases;

phrases! {
    mark_targets(layer, player)
        = "Mark {layer}: the vertices where {player} has already won."
        | "Marquez {layer} : les sommets où {player} a déjà gagné.";
    mark_layer(layer, before, player)
        = "Mark the vertices that {layer} adds to {before}, in the attractor of {player}."
        | "Marquez les sommets que {layer} ajoute à {before}, dans l’attracteur de {player}.";
    mark_winning(rank)
        = "Mark the winning positions of rank {rank}."
        | "Marquez les positions gagnantes de rang {rank}.";
    mark_losing(rank)
        = "Mark the losing positions of rank {rank}."
        | "Marquez les positions perdantes de rang {rank}.";
    mark_draws()
        = "Nothing else can join. Mark the draws."
        | "Plus rien ne s’ajoute. Marquez les positions nulles.";
    nothing_is_left()
        = "Every vertex has its winner, so there is no draw."
        | "Chaque sommet a son gagnant : il n’y a pas de position nulle.";
    go_on()
        = "Go on"
        | "Continuer";
    hint_for_ends()
        = "Look for the vertices where the game is over."
        | "Cherchez les sommets où la partie est finie.";
    hint_for_layer(count)
        = "Look for {count}, among those with a move into the layer that was just added."
        | "Cherchez {count}, parmi ceux dont un coup mène dans la couche qui vient d’être ajoutée.";
    hint_for_draws()
        = "A vertex that joined no layer is a draw."
        | "Un sommet qui n’est dans aucune couche est nul.";
    still_to_mark(count)
        = "What you marked is right, but the answer has {count} more."
        | "Ce que vous avez marqué est juste, mais il manque {count}.";
    settled_already(vertex)
        = "{vertex} is in an earlier layer already."
        | "{vertex} est déjà dans une couche précédente.";
    game_goes_on_at(vertex)
        = "The game is not over at {vertex}."
        | "La partie n’est pas finie en {vertex}.";
    game_ends_otherwise(vertex)
        = "The game is over at {vertex}, but with another result."
        | "La partie est finie en {vertex}, mais avec un autre résultat.";
    no_good_move_yet(vertex, owner, layer)
        = "{owner} moves at {vertex}, and has no move into {layer}."
        | "{vertex} est contrôlé par {owner}, et aucun de ses coups ne mène dans {layer}.";
    has_a_way_out(vertex, owner, layer, next)
        = "{owner} moves at {vertex}, and can stay out of {layer} by moving to {next}."
        | "{vertex} est contrôlé par {owner}, qui peut éviter {layer} en jouant vers {next}.";
    no_move_to_losing_yet(vertex)
        = "No move from {vertex} leads to a position that is known to lose."
        | "Aucun coup depuis {vertex} ne mène à une position que l’on sait perdante.";
    has_move_to_unknown(vertex, next)
        = "From {vertex} one can move to {next}, which is not known to win."
        | "Depuis {vertex} on peut jouer vers {next}, que l’on ne sait pas gagnante.";
}

/// A question about the next step. One with choices asks for no mark.
#[derive(Serialize)]
pub(crate) struct Prompt {
    text: String,
    /// Each choice's key, and its text.
    choices: Vec<(&'static str, String)>,
    hint: String,
}

impl Showing<'_> {
    /// Refuses a graph of which only a part is shown.
    pub fn check_workable(&self) -> Result<()> {
        if self.is_whole() {
            Ok(())
        } else {
            Err(Error::graph_too_large_to_work(self.arena.names.len()))
        }
    }

    /// What the student is asked once this step is on screen. Nothing follows the last.
    pub fn prompt(&self, step: u32) -> Option<Prompt> {
        if step >= self.solution.last_step() {
            return None;
        }
        let lang = self.view.lang;
        let layer = self.solution.layer_at(step + 1);
        let count = self.joining_at(step + 1).len();
        let text = match layer {
            Some(layer) if count == 0 => lang.layer_is_empty(layer.winner.title(lang)),
            Some(layer) => self.ask_for(layer),
            None if count == 0 => lang.nothing_is_left(),
            None => lang.mark_draws(),
        };
        let hint = match layer {
            Some(layer) if layer.rank == 0 => lang.hint_for_ends(),
            Some(_) => lang.hint_for_layer(lang.vertex_count(count as u32)),
            None => lang.hint_for_draws(),
        };
        let choices = Vec::from_iter((count == 0).then(|| ("on", lang.go_on())));
        Some(Prompt {
            text,
            choices,
            hint,
        })
    }

    fn ask_for(&self, layer: &Layer) -> String {
        let lang = self.view.lang;
        let name = self.layer_name(layer.winner, layer.rank);
        let player = layer.winner.title(lang);
        match (self.arena.is_impartial(), layer.winner) {
            (true, Player::Max) => lang.mark_winning(layer.rank),
            (true, _) => lang.mark_losing(layer.rank),
            (false, _) if layer.rank == 0 => lang.mark_targets(name, player),
            (false, _) => lang.mark_layer(name, self.layer_before(layer), player),
        }
    }

    /// Why these marks do not answer the prompt of this step. It is `None` if they do.
    pub fn objection(&self, step: u32, marked: &[Vertex]) -> Option<String> {
        let lang = self.view.lang;
        let expected = self.joining_at(step + 1);
        let mut known = marked.iter().filter(|&&vertex| self.excerpt.has(vertex));
        if let Some(&wrong) = known.find(|vertex| !expected.contains(vertex)) {
            return Some(self.why_not(wrong, step + 1));
        }
        let missing = expected.iter().filter(|vertex| !marked.contains(vertex));
        let count = missing.count() as u32;
        (count > 0).then(|| lang.still_to_mark(lang.vertex_count(count)))
    }

    /// Why a vertex does not join at this step.
    fn why_not(&self, vertex: Vertex, step: u32) -> String {
        let lang = self.view.lang;
        let solution = self.solution;
        let name = self.mention(vertex);
        let moves = self.arena.moves(vertex);
        let layer = solution.layer_at(step);
        let Some(layer) = layer.filter(|_| solution.step_of(vertex) > step) else {
            return lang.settled_already(name);
        };
        if moves.is_empty() {
            return lang.game_ends_otherwise(name);
        }
        if layer.rank == 0 {
            return lang.game_goes_on_at(name);
        }
        let is_in_layer_before = |next: Vertex| {
            let joined_earlier = solution.rank(next).is_some_and(|rank| rank < layer.rank);
            joined_earlier && solution.winner_after(next) == Some(layer.winner)
        };
        let owner = self.arena.owner(vertex);
        let way_out = moves.iter().find(|&&next| !is_in_layer_before(next));
        let way_out = way_out
            .filter(|_| owner != layer.winner)
            .map(|&next| self.mention(next));
        let before = self.layer_before(layer);
        match (self.arena.is_impartial(), way_out) {
            (true, Some(next)) => lang.has_move_to_unknown(name, next),
            (true, None) => lang.no_move_to_losing_yet(name),
            (false, Some(next)) => lang.has_a_way_out(name, owner.title(lang), before, next),
            (false, None) => lang.no_good_move_yet(name, owner.title(lang), before),
        }
    }
}
