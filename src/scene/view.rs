//! What to draw of a search, and how.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;
use crate::lang::Lang;
use crate::limits;
use crate::picture::figure::Output;
use crate::picture::room::Fit;
use crate::picture::theme::Theme;

/// The shapes of MAX's and MIN's nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Shapes {
    /// △ for MAX and ▽ for MIN.
    #[default]
    Triangles,
    /// A square for MAX and a circle for MIN.
    Squares,
}

/// Which moments make a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Frames {
    /// Every step, from 0.
    All,
    /// Step 0, then only where a value changes, α or β is handed down, a cut happens or the move
    /// is chosen.
    Key,
    /// Values rise one level per frame.
    Levels,
    /// The end of each iteration of deepening, or of a Monte Carlo search.
    Iterations,
    /// The four phases of one iteration of a Monte Carlo search.
    Phases,
}

/// Which way a tree grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Direction {
    /// The root is at the top.
    #[default]
    Down,
    /// The root is on the left, which suits upright paper and long names.
    Right,
}

/// How to draw. Start from `View::default()` and set fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// Draw the picture after this many steps. By default figures show the last, and the page
    /// opens at 0.
    pub step: Option<u32>,
    /// Draw a sequence. PDF and Beamer hold one in a single file.
    pub frames: Option<Frames>,
    /// Draw the frames of [`Frames::Phases`] side by side, as one figure.
    pub(crate) phases: bool,
    /// Draw at most this many nodes and fold the rest. `None` draws them all.
    pub max_nodes: Option<usize>,
    /// Draw only this many levels below the top node.
    pub show_depth: Option<u32>,
    /// Draw only the subtree after these moves.
    pub focus: Vec<String>,
    /// The language of everything generated.
    pub lang: Lang,
    /// The functions' names: VALEUR-MAX (the default) or MAX-VALUE. `None` follows `lang`.
    pub pseudocode: Option<Lang>,
    /// The colours.
    pub theme: Theme,
    /// The shapes.
    pub shapes: Shapes,
    /// A title above the figure.
    pub title: Option<String>,
    /// Explain the symbols under the figure.
    pub legend: bool,
    /// Number the nodes in the order they were called.
    pub visit_order: bool,
    /// Keep the old values of α and β, struck through.
    pub history: bool,
    /// Leave out α and β.
    pub hide_alpha_beta: bool,
    /// Leave out the nodes' names.
    pub hide_names: bool,
    /// Show the true minimax value beside each bound.
    pub true_values: bool,
    /// Leave out the sentence under each frame, and the one that explains a game's estimate.
    pub hide_captions: bool,
    /// PNG: pixels per unit of the figure.
    pub scale: f64,
    /// TikZ and Beamer: write a piece to `\input`, not a whole document.
    pub fragment: bool,
    /// DOT: write the positions of our own layout, for `neato -n2`.
    pub positions: bool,
    /// DOT: write only structure and text, and leave colours, fonts and direction to
    /// Graphviz's flags.
    pub plain: bool,
    /// Make a picture exactly this page, and fold what cannot be read on it. Slides are 16:9
    /// without it.
    pub fit: Option<Fit>,
    /// Which way the tree grows. `None` is down, unless `fit` does better otherwise.
    pub direction: Option<Direction>,
    /// Show the running function's pseudocode and variables beside the tree.
    pub code: bool,
    /// Count the calls, leaves and cuts under the figure, and the calls under each fold.
    pub counts: bool,
    /// Show what is proved of each node so far as an interval.
    pub intervals: bool,
    /// Leave out the lesson's table, which the page shows outside its drawing.
    pub(crate) hide_table: bool,
    /// An exercise gives even the estimates that a student could count on a board.
    pub(crate) show_estimates: bool,
    /// Whether `counts` was asked of the page, which shows that line outside its drawing.
    pub(crate) has_counts_outside: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            step: None,
            frames: None,
            phases: false,
            max_nodes: Some(limits::DEFAULT_DRAWN_NODES),
            show_depth: None,
            focus: Vec::new(),
            lang: Lang::En,
            pseudocode: Some(Lang::Fr),
            theme: Theme::default(),
            shapes: Shapes::default(),
            title: None,
            legend: false,
            visit_order: false,
            history: false,
            hide_alpha_beta: false,
            hide_names: false,
            true_values: false,
            hide_captions: false,
            scale: 2.0,
            fragment: false,
            positions: false,
            plain: false,
            fit: None,
            direction: None,
            code: false,
            counts: false,
            intervals: false,
            hide_table: false,
            show_estimates: false,
            has_counts_outside: false,
        }
    }
}

impl View {
    /// The language of the functions' names.
    pub(crate) fn code_lang(&self) -> Lang {
        self.pseudocode.unwrap_or(self.lang)
    }

    /// What the picture writers need to know of this view.
    pub(crate) fn output(&self) -> Output {
        Output {
            theme: self.theme,
            lang: self.lang,
            fit: self.fit,
            is_fragment: self.fragment,
            scale: self.scale,
        }
    }

    /// Whether the budget of nodes is the usual one, so that the user cannot have chosen it.
    pub(crate) fn has_default_budget(&self) -> bool {
        self.max_nodes == Some(limits::DEFAULT_DRAWN_NODES)
    }

    /// Whether it is the page's view, which shows the lesson outside its drawing.
    pub(crate) fn is_in_window(&self) -> bool {
        self.hide_table
    }

    /// Whether a fold says how many calls it stands for.
    pub(crate) fn counts_folds(&self) -> bool {
        self.counts || self.has_counts_outside
    }

    /// Whether the lesson's table is drawn beside the tree. The code would take its place.
    pub(crate) fn shows_table(&self) -> bool {
        !(self.hide_table || self.phases || self.code || self.plain)
    }

    /// This view of the whole tree before it is searched, for a student to write answers on.
    pub(crate) fn for_answers(&self) -> Self {
        Self {
            step: Some(0),
            ..self.for_exercise()
        }
    }

    /// This view of the whole tree, with nothing left out that a student would need.
    pub(crate) fn for_exercise(&self) -> Self {
        Self {
            max_nodes: None,
            show_depth: None,
            focus: Vec::new(),
            hide_names: false,
            ..self.clone()
        }
    }
}
