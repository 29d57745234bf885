//! The flags that several commands share.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use strum::VariantArray;

use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::Lang;
use crate::limits;
use crate::render::page::html::Mode;
use crate::scene::{Direction, Shapes, Theme, View};
use crate::search::{Algorithm, Fail, Order, Playout, SearchOptions, Ties, Update};
use crate::value::Value;

/// Parses one of these choices by name, which gives clap its list, suggestions and completions.
pub(super) fn among<T: Choice + Send + Sync>(
    choices: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.name())).try_map(|name| {
        choices
            .iter()
            .copied()
            .find(|choice| choice.name().eq_ignore_ascii_case(&name))
            .ok_or("unknown name")
    })
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchArgs {
    /// The algorithm; by default minimax, or alphabeta for `exercise`
    #[arg(short, long, value_name = "NAME", value_parser = among(Algorithm::VARIANTS), ignore_case = true)]
    pub algorithm: Option<Algorithm>,
    /// Stop N edges below the root and use estimates; for generated exercises, the trees' depth
    #[arg(short, long, value_name = "N")]
    pub depth: Option<u32>,
    /// Who moves at a written tree's root; by default max
    #[arg(long, value_name = "PLAYER", value_parser = among(&[Player::Max, Player::Min]), ignore_case = true)]
    pub root: Option<Player>,
    /// Cut when v ≥ β or v ≤ α, or keep going on equality
    #[arg(long, value_name = "RULE", value_parser = among(Ties::VARIANTS), default_value = "cut")]
    ties: Ties,
    /// Return v, or v clamped to the call's window
    #[arg(long, value_name = "KIND", value_parser = among(Fail::VARIANTS), default_value = "soft")]
    fail: Fail,
    /// Update α or β after the cut test, or before it and test α ≥ β
    #[arg(long, value_name = "WHEN", value_parser = among(Update::VARIANTS), default_value = "after")]
    update: Update,
    /// The order in which moves are searched
    #[arg(long, value_parser = among(Order::VARIANTS), default_value = "given")]
    order: Order,
    /// Keep a transposition table, so that no position is searched twice
    #[arg(long)]
    memo: bool,
    /// Search to depth 1, 2, … up to --depth, or until no estimate is needed
    #[arg(long)]
    deepen: bool,
    /// MCTS: how many games are played out
    #[arg(long, value_name = "N", default_value_t = SearchOptions::default().iterations)]
    iterations: u32,
    /// MCTS: the weight of exploring in UCB1
    #[arg(long, value_name = "C", default_value_t = SearchOptions::default().exploration, allow_negative_numbers = true)]
    exploration: Value,
    /// MCTS: play random moves, or always the first
    #[arg(long, value_name = "KIND", value_parser = among(Playout::VARIANTS), default_value = "random")]
    playout: Playout,
    /// Stop with an error past this many calls
    #[arg(long, value_name = "N", default_value_t = limits::DEFAULT_CALLS, value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::CALLS)))]
    max_calls: u32,
}

impl SearchArgs {
    pub fn options(&self, default: Algorithm) -> SearchOptions {
        let Self {
            depth,
            ties,
            fail,
            update,
            order,
            max_calls,
            ..
        } = *self;
        let Self {
            memo,
            deepen,
            iterations,
            exploration,
            playout,
            ..
        } = *self;
        let (algorithm, seed) = (
            self.algorithm.unwrap_or(default),
            SearchOptions::default().seed,
        );
        SearchOptions {
            algorithm,
            depth,
            ties,
            fail,
            update,
            order,
            max_calls,
            memo,
            deepen,
            iterations,
            exploration,
            playout,
            seed,
        }
    }
}

/// Apart from the other search flags, since `exercise` has a seed of its own.
#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SeedArgs {
    /// MCTS: the same seed always gives the same search
    #[arg(long, value_name = "S", default_value_t = SearchOptions::default().seed)]
    pub seed: u64,
}

#[derive(Args)]
pub(super) struct ModeArgs {
    /// HTML: the modes that the page offers; all by default
    #[arg(long, value_name = "MODE,MODE", value_delimiter = ',', value_parser = mode_parser(), ignore_case = true)]
    pub modes: Vec<Mode>,
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    let spelt = |mode: &Mode| {
        PossibleValue::new(mode.name()).aliases((*mode == Mode::Practise).then_some("practice"))
    };
    PossibleValuesParser::new(Mode::VARIANTS.iter().map(spelt)).try_map(|name| name.parse::<Mode>())
}

impl ModeArgs {
    pub fn check(&self, is_page: bool) -> Result<()> {
        if self.modes.is_empty() || is_page {
            Ok(())
        } else {
            Err(Error::option_needs("--modes", "-f html"))
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub(super) struct LookArgs {
    /// The language of everything generated; by default en
    #[arg(long, value_parser = among(Lang::VARIANTS), ignore_case = true)]
    pub lang: Option<Lang>,
    /// VALEUR-MAX or MAX-VALUE; follows --lang when that is given, otherwise fr
    #[arg(long, value_name = "LANG", value_parser = among(Lang::VARIANTS), ignore_case = true)]
    pseudocode: Option<Lang>,
    /// The colours; by default color, or print for exam papers
    #[arg(long, value_parser = among(Theme::VARIANTS))]
    theme: Option<Theme>,
    /// With squares, MAX is a square and MIN a circle
    #[arg(long, value_parser = among(Shapes::VARIANTS), default_value = "triangles")]
    shapes: Shapes,
    /// A title for the figure, slide, page or exam
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Explain the symbols under the figure
    #[arg(long)]
    legend: bool,
    /// Number the nodes in the order they are called
    #[arg(long)]
    visit_order: bool,
    /// Keep the old values of α and β, struck through
    #[arg(long, conflicts_with = "hide_alpha_beta")]
    history: bool,
    /// Leave out α and β
    #[arg(long)]
    hide_alpha_beta: bool,
    /// Leave out the nodes' names
    #[arg(long)]
    hide_names: bool,
    /// Show the true minimax value beside each bound
    #[arg(long)]
    true_values: bool,
    /// Show what is proved of each node so far as an interval
    #[arg(long)]
    intervals: bool,
    /// Show the running function's pseudocode beside the tree
    #[arg(long)]
    code: bool,
    /// Count the calls, leaves and cuts under the figure
    #[arg(long)]
    counts: bool,
    /// Which way the tree grows; without it, down unless --fit does better
    #[arg(long, value_parser = among(Direction::VARIANTS))]
    direction: Option<Direction>,
}

impl LookArgs {
    /// Gives a view the language that a file asks for, unless a flag has chosen one.
    pub fn set_default_lang(&self, lang: Lang, view: &mut View) {
        if self.lang.is_none() {
            (view.lang, view.pseudocode) = (lang, self.pseudocode);
        }
    }

    pub fn view(&self, default: Theme) -> View {
        View {
            lang: self.lang.unwrap_or_default(),
            pseudocode: self.pseudocode.or(self.lang.is_none().then_some(Lang::Fr)),
            theme: self.theme.unwrap_or(default),
            shapes: self.shapes,
            title: self.title.clone(),
            legend: self.legend,
            visit_order: self.visit_order,
            history: self.history,
            hide_alpha_beta: self.hide_alpha_beta,
            hide_names: self.hide_names,
            true_values: self.true_values,
            intervals: self.intervals,
            code: self.code,
            counts: self.counts,
            direction: self.direction,
            ..View::default()
        }
    }
}
