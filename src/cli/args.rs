//! The flags that several commands share, apart from those of the search and of the games.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::check::GameRules;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::render::page::html::Mode;
use crate::scene::{Direction, Shapes, Theme, View};

/// Parses one of these choices by name, which gives clap its list, suggestions and completions.
pub(super) fn among<T: Choice + Send + Sync>(
    choices: &'static [T],
) -> impl TypedValueParser<Value = T> {
    let names = choices.iter().map(|choice| choice.name());
    PossibleValuesParser::new(names).try_map(|typed| {
        let is_typed = |choice: &T| choice.name().eq_ignore_ascii_case(&typed);
        choices.iter().copied().find(is_typed).ok_or("unknown name")
    })
}

#[derive(Args)]
pub(super) struct RulesArgs {
    /// The game that a log's boards belong to; by default it is assumed where they look like one
    #[arg(long, value_name = "GAME", hide_short_help = true)]
    #[arg(value_parser = among(GameRules::VARIANTS), ignore_case = true)]
    pub rules: Option<GameRules>,
}

#[derive(Args)]
pub(super) struct ModeArgs {
    /// HTML: the modes that the page offers; all by default
    #[arg(long, value_name = "MODE,MODE", value_delimiter = ',')]
    #[arg(value_parser = mode_parser(), ignore_case = true)]
    pub modes: Vec<Mode>,
}

pub(super) fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    let spellings = Mode::VARIANTS.iter().map(|&mode| {
        let spelling = PossibleValue::new(mode.name());
        if mode == Mode::Practise {
            spelling.alias("practice")
        } else {
            spelling
        }
    });
    PossibleValuesParser::new(spellings).try_map(|name| name.parse::<Mode>())
}

impl ModeArgs {
    /// Refuses `--modes` where no page is written.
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
            view.lang = lang;
            view.pseudocode = self.pseudocode;
        }
    }

    pub fn view(&self, default_theme: Theme) -> View {
        let pseudocode = if self.lang.is_none() && self.pseudocode.is_none() {
            Some(Lang::Fr)
        } else {
            self.pseudocode
        };
        View {
            lang: self.lang.unwrap_or_default(),
            pseudocode,
            theme: self.theme.unwrap_or(default_theme),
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
