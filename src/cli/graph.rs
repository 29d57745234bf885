//! The flags that ask for a game's graph.

use clap::Args;

use crate::engine::Source;
use crate::graph::rules::Rules;

#[derive(Args)]
#[command(next_help_heading = "Games as graphs")]
pub(super) struct GraphArgs {
    /// Draw each position once, and solve the game by attractors
    #[arg(long)]
    pub graph: bool,
    /// The vertices where MAX moves; the rest are MIN's. Otherwise the file says
    #[arg(
        long,
        value_name = "V,V",
        requires = "graph",
        allow_hyphen_values = true
    )]
    max_owns: Option<String>,
    /// MAX's targets. With no targets at all, whoever cannot move has lost
    #[arg(
        long,
        value_name = "V,V",
        requires = "graph",
        allow_hyphen_values = true
    )]
    max_wins: Option<String>,
    /// MIN's targets
    #[arg(
        long,
        value_name = "V,V",
        requires = "graph",
        allow_hyphen_values = true
    )]
    min_wins: Option<String>,
    /// Both players have the same moves: for Nim and Chomp, and by default where no owner is given
    #[arg(long, requires = "graph")]
    impartial: bool,
}

impl GraphArgs {
    /// The source's graph if that is asked for, and otherwise the source itself.
    pub fn apply(&self, source: Source) -> Source {
        if !self.graph {
            return source;
        }
        let rules = Rules {
            max_owns: self.max_owns.clone(),
            max_wins: self.max_wins.clone(),
            min_wins: self.min_wins.clone(),
            impartial: self.impartial,
        };
        Source::Graph(Box::new(source), rules)
    }
}
