//! A request for a game's graph: from its source to its solution.

use super::source::Source;
use crate::error::{Error, Result};
use crate::graph::positions::Positions;
use crate::graph::rules::Rules;
use crate::graph::{Arena, Solution, round_player};
use crate::notation;
use crate::scene::View;
use crate::search::SearchOptions;

impl Source {
    pub fn is_graph(&self) -> bool {
        matches!(self, Self::Graph(..))
    }

    /// Solves the graph of a text or of a built-in game, whatever [`Source::Graph`] wraps it.
    pub fn solve(&self, options: SearchOptions, view: &View) -> Result<Solution> {
        if let Some(option) = options.changed().next() {
            return Err(Error::not_for_graphs(format!("--{}", option.flag.name)));
        }
        let arena = match self {
            Self::Graph(source, rules) => source.arena(rules, view)?,
            _ => self.arena(&Rules::default(), view)?,
        };
        Ok(Solution::of(arena))
    }

    fn arena(&self, rules: &Rules, view: &View) -> Result<Arena> {
        match self {
            Self::Tree(written) => {
                if written.root.is_some() {
                    return Err(Error::not_for_graphs("--root"));
                }
                if written.reading.branching.is_some() {
                    return Err(Error::not_for_graphs("--branching"));
                }
                if written.reading.vary.is_some() {
                    return Err(Error::not_for_graphs("--vary"));
                }
                let pick = written.reading.pick.as_deref();
                let draft = notation::arena::read(&written.text, pick, round_player(view.shapes))?;
                rules
                    .settle(draft)
                    .map_err(|error| error.within(&written.text))
            }
            Self::Game(setup) => {
                if let Some(flag) = rules.first_list() {
                    return Err(Error::game_has_its_rules(flag));
                }
                if setup.quick_wins {
                    return Err(Error::not_for_graphs("--quick-wins"));
                }
                let impartial = rules.impartial;
                setup.build(SearchOptions::default(), Positions { impartial })
            }
            _ => Err(Error::not_for_graphs("--log")),
        }
    }
}
