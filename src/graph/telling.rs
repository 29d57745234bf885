//! The sentences of each step, and the table of the result.

use super::arena::Vertex;
use super::showing::{Showing, round_player};
use super::solution::Layer;
use crate::game::Player;
use crate::lang::brief;

/// A list in a sentence stops once it has this many characters.
const LIST_CHARACTERS: usize = 64;

pub(crate) struct Told {
    pub headline: String,
    pub detail: String,
}

impl Told {
    pub fn sentence(&self) -> String {
        format!("{} {}", self.headline, self.detail)
    }
}

impl Showing<'_> {
    pub fn tell(&self, step: u32) -> Told {
        let lang = self.view.lang;
        let is_impartial = self.arena.is_impartial();
        match self.solution.layer_at(step) {
            Some(layer) if is_impartial => self.tell_positions(layer),
            Some(layer) => self.tell_layer(layer, step),
            None if step > 0 => Told {
                headline: self.verdict(),
                detail: self.regions().join(" "),
            },
            None if is_impartial => Told {
                headline: lang.impartial_opening(),
                detail: lang.impartial_plan(),
            },
            None => Told {
                headline: lang.arena_opening(),
                detail: lang.arena_plan(),
            },
        }
    }

    /// A vertex in a sentence. A line never breaks inside a name such as `(7, MAX)`.
    pub fn mention(&self, vertex: Vertex) -> String {
        brief(self.name(vertex)).replace(", ", ",\u{a0}")
    }

    /// Spells the first few of these vertices that are shown, and counts the others.
    fn spell_each(&self, vertices: &[Vertex], spell: &dyn Fn(Vertex) -> String) -> String {
        let lang = self.view.lang;
        let mut items: Vec<String> = Vec::new();
        let mut length = 0;
        for &vertex in vertices.iter().filter(|&&at| self.excerpt.has(at)) {
            if length >= LIST_CHARACTERS {
                break;
            }
            let item = spell(vertex);
            length += item.chars().count() + ", ".len();
            items.push(item);
        }
        let unlisted = (vertices.len() - items.len()) as u32;
        if vertices.is_empty() {
            lang.no_vertex()
        } else if items.is_empty() {
            lang.vertex_count(unlisted)
        } else if unlisted > 0 {
            lang.and_more(items.join(", "), lang.count(unlisted))
        } else {
            items.join(", ")
        }
    }

    pub fn list(&self, vertices: &[Vertex]) -> String {
        self.spell_each(vertices, &|vertex| self.mention(vertex))
    }

    pub fn list_all(&self, vertices: &[Vertex]) -> String {
        if vertices.is_empty() {
            return self.view.lang.no_vertex();
        }
        let names: Vec<String> = vertices.iter().map(|&at| self.mention(at)).collect();
        names.join(", ")
    }

    /// Lists each vertex's winning move, as in `a → b, c → b`.
    fn list_moves(&self, vertices: &[Vertex]) -> String {
        self.spell_each(vertices, &|vertex| self.move_text(vertex))
    }

    pub fn move_text(&self, vertex: Vertex) -> String {
        let next = self.solution.best_move(vertex).unwrap_or(vertex);
        let from = self.mention(vertex);
        format!("{from}\u{a0}→\u{a0}{}", self.mention(next))
    }

    /// A layer as a course writes it, with these members: `A₂ = A₁ ∪ {b, c}.`
    pub fn layer_equation(&self, layer: &Layer, members: &str) -> String {
        let lang = self.view.lang;
        let name = self.layer_name(layer.winner, layer.rank);
        if self.arena.is_impartial() {
            return match layer.winner {
                Player::Max => lang.winning_at_rank(layer.rank, members),
                _ => lang.losing_at_rank(layer.rank, members),
            };
        }
        if layer.members.is_empty() {
            format!("{name} = ∅.")
        } else if layer.rank == 0 {
            format!("{name} = {{{members}}}.")
        } else {
            format!("{name} = {} ∪ {{{members}}}.", self.layer_before(layer))
        }
    }

    pub(super) fn layer_before(&self, layer: &Layer) -> String {
        self.layer_name(layer.winner, layer.rank - 1)
    }

    fn tell_layer(&self, layer: &Layer, step: u32) -> Told {
        let lang = self.view.lang;
        let player = layer.winner.title(lang);
        let opponent = layer.winner.opponent().title(lang);
        let headline = self.layer_equation(layer, &self.list(&layer.members));
        if layer.members.is_empty() {
            let detail = lang.layer_is_empty(player);
            return Told { headline, detail };
        }

        let mut sentences = Vec::new();
        if layer.rank > 0 {
            let before = self.layer_before(layer);
            let is_own = |vertex: &Vertex| self.arena.owner(*vertex) == layer.winner;
            let (own, forced): (Vec<_>, Vec<_>) = layer.members.iter().copied().partition(is_own);
            if !own.is_empty() {
                sentences.push(lang.one_good_move(&player, &before, self.list_moves(&own)));
            }
            if !forced.is_empty() {
                sentences.push(lang.no_other_move(self.list(&forced), opponent, &before));
            }
        } else if self.arena.stuck_player_loses {
            sentences.push(lang.layer_of_dead_ends(opponent, &player));
        } else {
            sentences.push(lang.layer_of_targets(&player));
        }
        let next = self.solution.layer_at(step + 1);
        if next.is_none_or(|next| next.winner != layer.winner) {
            sentences.push(lang.attractor_is_complete(player));
        }
        let detail = sentences.join(" ");
        Told { headline, detail }
    }

    fn tell_positions(&self, layer: &Layer) -> Told {
        Told {
            headline: self.layer_equation(layer, &self.list(&layer.members)),
            detail: self.why_positions(layer, &layer.members),
        }
    }

    /// Why these positions of an impartial game are in this layer.
    fn why_positions(&self, layer: &Layer, positions: &[Vertex]) -> String {
        let lang = self.view.lang;
        match (layer.winner, layer.rank) {
            (Player::Max, 0) => lang.mover_has_won(),
            (Player::Max, _) => lang.one_move_to_losing(self.list_moves(positions)),
            (_, 0) => lang.mover_has_lost(),
            (_, _) => lang.all_moves_to_winning(),
        }
    }

    /// Who wins from the start. A graph that names no start gets the rule of the strategy.
    pub fn verdict(&self) -> String {
        let lang = self.view.lang;
        let start = self.excerpt.centre;
        if self.arena.start.is_none() && start == 0 && self.view.focus.is_empty() {
            return lang.graph_is_solved();
        }
        let name = self.mention(start);
        let Some(layer) = self.solution.layer_of(start) else {
            return lang.draw_from(name);
        };
        if !self.arena.is_impartial() {
            return lang.player_wins_from(name, layer.winner.title(lang), layer.rank);
        }
        match self.solution.winning_move(start) {
            Some(next) => lang.mover_wins_from(name, self.mention(next)),
            None if layer.winner == Player::Max => lang.mover_wins_at_once(name),
            None => lang.other_wins_from(name),
        }
    }

    fn regions(&self) -> Vec<String> {
        self.regions_with(&|region| self.list(region))
    }

    /// A sentence for each winning region and for the draws. `list` spells their vertices.
    pub fn regions_with(&self, list: &dyn Fn(&[Vertex]) -> String) -> Vec<String> {
        let lang = self.view.lang;
        let mut sentences = Vec::new();
        for winner in [Player::Max, Player::Min] {
            let region = list(&self.solution.region(Some(winner)));
            sentences.push(if !self.arena.is_impartial() {
                lang.winning_region(winner.title(lang), region)
            } else if winner == Player::Max {
                lang.winning_positions(region)
            } else if self.solution.has_kernel() {
                lang.kernel_positions(region)
            } else {
                lang.losing_positions(region)
            });
        }
        let draws = self.solution.region(None);
        if !draws.is_empty() {
            sentences.push(lang.drawn_region(list(&draws)));
        }
        sentences
    }

    /// Why a vertex joins its layer, or joins none.
    pub fn reason(&self, vertex: Vertex) -> String {
        let lang = self.view.lang;
        let best_move = self.solution.best_move(vertex);
        let next = best_move.map(|next| self.mention(next));
        let Some(layer) = self.solution.layer_of(vertex) else {
            return next.map_or_else(|| lang.why_drawn_end(), |next| lang.why_drawn(next));
        };
        let owner = self.arena.owner(vertex).title(lang);
        if self.arena.is_impartial() {
            self.why_positions(layer, &[vertex])
        } else if let Some(next) = next {
            lang.why_chosen(owner, next, self.layer_before(layer))
        } else if layer.rank > 0 {
            lang.why_forced(owner, self.layer_before(layer))
        } else if self.arena.stuck_player_loses {
            lang.why_stuck(owner)
        } else {
            lang.why_target(layer.winner.title(lang))
        }
    }

    /// The rules that an exercise depends on, a sentence each.
    pub fn conventions(&self) -> Vec<String> {
        let lang = self.view.lang;
        let arena = self.arena;
        let mut sentences = Vec::new();
        if arena.is_impartial() {
            sentences.push(lang.impartial_opening());
        } else {
            let round = round_player(self.view.shapes);
            sentences.push(lang.rule_of_shapes(round.title(lang), round.opponent().title(lang)));
        }
        sentences.push(if arena.stuck_player_loses {
            lang.rule_of_dead_ends()
        } else if arena.is_impartial() {
            lang.rule_of_misere()
        } else {
            lang.rule_of_targets()
        });
        sentences.extend([lang.rule_of_endless_games(), lang.rule_of_ranks()]);
        sentences
    }

    /// The headings of the result's table.
    pub fn columns(&self) -> Vec<String> {
        let lang = self.view.lang;
        let mut columns = vec![lang.column_vertex()];
        if !self.arena.is_impartial() {
            columns.push(lang.column_owner());
        }
        columns.extend([
            self.outcome_column(),
            lang.column_rank(),
            lang.column_strategy(),
        ]);
        if self.solution.grundy.is_some() {
            columns.push("Grundy".to_owned());
        }
        columns
    }

    pub fn outcome_column(&self) -> String {
        if self.arena.is_impartial() {
            self.view.lang.column_outcome()
        } else {
            self.view.lang.column_winner()
        }
    }

    /// A winner, as a table writes it.
    pub fn outcome(&self, winner: Option<Player>) -> String {
        let lang = self.view.lang;
        match winner {
            None => lang.drawn_badge(),
            Some(winner) if !self.arena.is_impartial() => winner.title(lang),
            Some(Player::Max) => lang.outcome_winning(),
            Some(_) => lang.outcome_losing(),
        }
    }

    /// A vertex's row in the result's table.
    pub fn row(&self, vertex: Vertex) -> Vec<String> {
        let lang = self.view.lang;
        let solution = self.solution;
        let mut row = vec![self.name(vertex).to_owned()];
        if !self.arena.is_impartial() {
            row.push(self.arena.owner(vertex).title(lang));
        }
        row.push(self.outcome(solution.winner(vertex)));
        let rank = solution.rank(vertex).map(|rank| rank.to_string());
        row.push(rank.unwrap_or_default());
        let best_move = solution.best_move(vertex).map(|next| self.name(next));
        row.push(best_move.unwrap_or_default().to_owned());
        if let Some(numbers) = &solution.grundy {
            row.push(numbers[vertex].to_string());
        }
        row
    }
}
