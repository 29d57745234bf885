//! What an algorithm teaches. Everything that is drawn or said of a search is asked of its [`Lesson`].

use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::game::Player;
use crate::lang::{Lang, Mention, Wording};
use crate::search::Conventions;
use crate::trace::{Label, Trace};
use crate::value::Value;

/// What is known of an algorithm before it runs.
pub(crate) struct About {
    pub title: Wording,
    /// Algorithms of one family differ only in whether they cut.
    pub(crate) family: &'static str,
    pub can_cut: bool,
    /// Whether it refuses chance, and a player who moves twice.
    pub(crate) needs_turns: bool,
    /// Whether it plays games out, and so proves nothing.
    pub samples: bool,
    pub(crate) lesson: for<'a> fn(Context<'a>) -> Box<dyn Lesson + 'a>,
}

/// The search that a lesson is about, and the languages to teach it in.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub trace: &'a Trace,
    pub conventions: Conventions,
    pub lang: Lang,
    /// The language of the functions' names.
    pub code_lang: Lang,
    /// Whether the sign of a finished game's value says who won.
    pub is_won_or_lost: bool,
    pub baseline: &'a dyn Baseline,
}

/// What a search is compared with. It takes a second search, so it is made only when asked for.
pub(crate) trait Baseline {
    /// The leaves that each iteration would read in the given order. Empty if that passes the budget.
    fn leaves_in_given_order(&self) -> &[u32];
}

pub(crate) trait Lesson {
    /// The pseudocode of the variant that really ran.
    fn listing(&self) -> Vec<Function>;

    /// The name of the function that is called where this player moves.
    fn function_name(&self, player: Player) -> String;

    /// Every variable that [`Self::variables`] can give, as the columns of a table.
    fn columns(&self) -> &'static [&'static str];

    /// The running call's variables at a step from 1.
    fn variables(&self, step: u32) -> Vec<(&'static str, String)>;

    /// Whose point of view a call's numbers are shown from.
    fn viewpoint(&self, call: NodeIndex) -> Player;

    /// Whether a call has an α and a β where this player moves.
    fn has_window(&self, player: Player) -> bool;

    /// What a node shows of one of its calls.
    fn reading(&self, seen: &Seen) -> Reading;

    /// A call's value on its way to its caller.
    fn rising(&self, call: NodeIndex) -> String;

    fn tell(&self, step: u32, names: &mut dyn Names) -> Told;

    /// The numbers that go beside the tree at a step.
    fn table(&self, _step: u32, _names: &mut dyn Names) -> Option<Table> {
        None
    }

    /// The same, for what changes too much in size to stand in a figure.
    fn page_table(&self, _step: u32, _names: &mut dyn Names) -> Option<Table> {
        None
    }

    /// What follows a step's sentence where [`Self::table`] cannot be shown, if the step cannot be checked without.
    fn working(&self, _step: u32, _names: &mut dyn Names) -> String {
        String::new()
    }

    /// Whether the tree is built up over several iterations.
    fn grows(&self) -> bool {
        false
    }

    /// The steps, in order, from which the values of all earlier calls are out of date.
    fn restarts(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Whether a step from 1 deserves a frame of its own.
    fn is_key(&self, step: u32) -> bool;

    /// How the nodes at a depth get their values. `player` is `None` if several move there.
    fn tell_level(&self, depth: usize, player: Option<Player>) -> String;

    /// What an exam says of the algorithm.
    fn exam(&self, has_chance: bool) -> Exam;

    /// Points a student toward the value of a node, without giving it.
    fn hint(&self, player: Player, node: &str) -> String;
}

pub(crate) struct Function {
    /// What [`Told`] calls it.
    pub key: &'static str,
    pub name: String,
    pub lines: Vec<Line>,
}

pub(crate) struct Line {
    /// What the line does, so that a step can point at it in any variant. Also its class in the page.
    pub role: &'static str,
    pub indent: u8,
    /// `*word*` is a keyword.
    pub text: String,
}

/// A call that has started by `step`.
pub(crate) struct Seen<'a> {
    pub call: NodeIndex,
    pub step: u32,
    /// The calls that it has received by then. A folded node shows none.
    pub received: &'a [NodeIndex],
    pub moves: usize,
    /// The probability of the outcome that leads to one of them, as it is drawn.
    pub probability: &'a dyn Fn(NodeIndex) -> String,
    /// Whether variables bring their old values.
    pub with_history: bool,
}

#[derive(Default)]
pub(crate) struct Reading {
    /// In the shape. A leaf that gives none keeps its own value.
    pub label: Option<Label>,
    /// In the shape, where nothing is proved.
    pub text: Option<String>,
    /// Beside the shape.
    pub variables: Vec<Variable>,
    /// Small print, a line each.
    pub notes: Vec<String>,
}

pub(crate) struct Variable {
    pub name: &'static str,
    pub old_values: Vec<Value>,
    pub value: Value,
}

/// What sentences call things. Only the drawing knows.
pub(crate) trait Names {
    fn node(&mut self, call: NodeIndex) -> String;
    fn mention(&mut self, call: NodeIndex) -> Mention;
    /// The root's move that leads to this call.
    fn root_move(&mut self, call: NodeIndex) -> String;
    /// The move that leads to this call, in short.
    fn move_name(&mut self, call: NodeIndex) -> String;
    /// The probability of the outcome that leads to this call.
    fn probability(&mut self, call: NodeIndex) -> String;
    fn is_folded(&mut self, call: NodeIndex) -> bool;
}

/// One step: what happened, and why.
pub(crate) struct Told {
    pub headline: String,
    pub detail: String,
    /// The key of the running function.
    pub function: &'static str,
    /// The roles of its lines that run.
    pub lines: Vec<&'static str>,
}

impl Told {
    pub fn sentence(&self) -> String {
        format!("{} {}", self.headline, self.detail)
    }
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    pub cells: Vec<String>,
    /// The step that it comes from.
    pub step: u32,
    pub is_current: bool,
}

pub(crate) struct Exam {
    pub title: String,
    /// As in "Run … on this tree".
    pub algorithm: String,
    /// Every convention that the answers depend on, a sentence each.
    pub rules: Vec<String>,
}
