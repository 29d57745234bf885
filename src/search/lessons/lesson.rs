//! What an algorithm teaches. All that is drawn or said of a search is asked of its [`Lesson`].

use std::ops::Range;

use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::game::Player;
use crate::lang::{Lang, Mention, Wording};
use crate::search::Conventions;
use crate::search::call_vectors::CallVectors;
use crate::search::vary;
use crate::trace::{Interval, Label, Trace};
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
    /// What each call returned, if each player has a utility of its own.
    pub vectors: Option<&'a CallVectors>,
    /// The leaf that varies, if one does.
    pub variable: Option<&'a vary::Variable>,
}

/// What a search is compared with. It takes a second search, so it is made only when asked for.
pub(crate) trait Baseline {
    /// How many leaves each iteration would read in the given order. It is empty if that search
    /// would pass the budget.
    fn leaves_in_given_order(&self) -> &[u32];
}

/// Each variable's name, with its value.
pub(crate) type Variables = Vec<(&'static str, String)>;

pub(crate) trait Lesson {
    /// The pseudocode of the variant that really ran.
    fn listing(&self) -> Vec<Function>;

    /// The name of the function that is called where this player moves.
    fn function_name(&self, player: Player) -> String;

    /// Every variable that [`Self::variables`] can give, as the columns of a table.
    fn columns(&self) -> &'static [&'static str];

    /// The running call's variables at a step from 1.
    fn variables(&self, step: u32) -> Vec<(&'static str, String)>;

    /// Each running call from the root down, with its variables, if a step changes those of the
    /// callers too. It is empty at any other step.
    fn changed_stack(&self, _step: u32) -> Vec<(NodeIndex, Variables)> {
        Vec::new()
    }

    /// Whose point of view a call's numbers are shown from.
    fn viewpoint(&self, call: NodeIndex) -> Player;

    /// Whether a call has an α and a β where this player moves.
    fn has_window(&self, player: Player) -> bool;

    /// What a node shows of one of its calls.
    fn reading(&self, seen: &Seen) -> Reading;

    /// What a written tree's leaf shows, if that is more than its value.
    fn leaf_text(&self, _leaf: u32) -> Option<String> {
        None
    }

    /// What a call returned, if that is a utility for each player.
    fn vector_text(&self, _call: NodeIndex) -> Option<String> {
        None
    }

    /// A call's value on its way to its caller.
    fn rising(&self, call: NodeIndex) -> String;

    /// What happened at a step, and why.
    fn tell(&self, step: u32, names: &mut dyn Names) -> Told;

    /// The numbers that go beside the tree at a step.
    fn table(&self, _step: u32, _names: &mut dyn Names) -> Option<Table> {
        None
    }

    /// What the search has stored by a step, if it stores positions. Of a large store, it gives the
    /// `most_rows` entries that matter most.
    fn memory(&self, _step: u32, _most_rows: usize, _names: &mut dyn Names) -> Option<Memory> {
        None
    }

    /// What goes down an edge at a step.
    fn descent(&self, _step: u32) -> Option<Descent> {
        None
    }

    /// The phases that each iteration goes through, and the one that a step belongs to.
    fn phases(&self, _step: u32) -> Option<Phases> {
        None
    }

    /// The steps that show the phases of one iteration, if iterations have phases.
    fn phase_steps(&self) -> Option<Vec<u32>> {
        None
    }

    /// Whether one iteration may try the moves in another order than the last did.
    fn reorders(&self) -> bool {
        false
    }

    /// The iteration that a step belongs to, if the search has iterations.
    fn iteration(&self, _step: u32) -> Option<Iteration> {
        None
    }

    /// The numbers of [`Self::table`] in words, if the step cannot be checked without them. They
    /// follow the step's sentence where the table cannot be shown.
    fn working(&self, _step: u32, _names: &mut dyn Names) -> String {
        String::new()
    }

    /// How the tree is built up.
    fn growth(&self) -> Growth {
        Growth::OneDescent
    }

    /// Whether what a call returns is its value or a bound on it, and not a mere sample.
    fn proves_values(&self) -> bool {
        true
    }

    /// What the edge to a call's node shows at a step. The call may not have started yet.
    fn edge_reading(&self, _call: NodeIndex, _step: u32) -> EdgeReading {
        EdgeReading::default()
    }

    /// The signs that this algorithm adds to a legend, with their meanings.
    fn legend(&self, lang: Lang) -> Vec<(Sign, String)> {
        vec![
            (Sign::Arrow, lang.legend_arrow()),
            (Sign::BestLine { has_arrow: true }, lang.legend_best()),
        ]
    }

    /// The work done by a step, if calls, leaves and cuts are not how this algorithm counts it.
    fn counts(&self, _step: u32) -> Option<String> {
        None
    }

    /// Whether the search ever plays on past the edge of its tree.
    fn has_playouts(&self) -> bool {
        false
    }

    /// The moves past the edge of the tree that are shown at a step.
    fn playout(&self, _step: u32) -> Option<PlayedLine<'_>> {
        None
    }

    /// Whether a value goes up every edge of the running line in this one step.
    fn rises_to_the_root(&self, _step: u32) -> bool {
        false
    }

    /// Where "step over" leads from a step, if that is not past the next call.
    fn step_over(&self, _step: u32) -> Option<u32> {
        None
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

/// How a search builds its tree up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Growth {
    /// The root is called once.
    OneDescent,
    /// Each iteration starts again from the root, and forgets the values of the last.
    Afresh,
    /// Each iteration adds to what the nodes on its way hold, so every one changes the root.
    Cumulative,
}

/// One iteration of a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Iteration {
    pub first_step: u32,
    pub last_step: u32,
    /// Its own depth limit, if it has one.
    pub depth: Option<u32>,
}

/// Where a step stands among the phases of its iteration.
pub(crate) struct Phases {
    /// Which iteration it is.
    pub heading: String,
    pub names: Vec<String>,
    /// The index of the step's phase. A step outside every iteration has none.
    pub current: Option<usize>,
}

/// Something that travels down an edge, as a value travels up.
pub(crate) struct Descent {
    /// The call that the edge leads to.
    pub call: NodeIndex,
    /// Its short parts, such as `α = 3` and `β = +∞`.
    pub parts: Vec<String>,
    /// Whether it is α and β, which a view may hide.
    pub is_window: bool,
    /// Whether it tells the call something new, and so deserves a frame.
    pub is_key: bool,
}

/// What an edge shows beyond its arrow and its cut.
#[derive(Default)]
pub(crate) struct EdgeReading {
    /// Whether the edge is on the line that the running iteration has chosen to follow.
    pub is_followed: bool,
    /// How thick it is, from 0 for an ordinary edge to 1 for one that took all the work.
    pub weight: f64,
}

/// Something in a drawing that a legend explains.
pub(crate) enum Sign {
    /// The arrow on the edge that a value came up.
    Arrow,
    BestLine {
        has_arrow: bool,
    },
    /// A pattern of the text in a node, such as `w/n`.
    Text(&'static str),
}

/// Moves that are played on from a node, and whose positions do not join the tree.
pub(crate) struct PlayedLine<'a> {
    pub from: NodeIndex,
    /// The places of the moves. There is at least one.
    pub places: &'a [u32],
    /// The utility of the position where the game ended.
    pub utility: Value,
}

impl PlayedLine<'_> {
    /// The places of the moves from the root to the end of the game.
    pub fn whole_line(&self, trace: &Trace) -> Vec<usize> {
        let mut places = trace.places(self.from);
        places.extend(self.places.iter().map(|&place| place as usize));
        places
    }
}

pub(crate) struct Function {
    /// What [`Told`] calls it.
    pub key: &'static str,
    pub name: String,
    pub lines: Vec<Line>,
}

pub(crate) struct Line {
    /// What the line does, so that a step can point at it in any variant. It is also its class in
    /// the page.
    pub role: &'static str,
    pub indent: u8,
    /// `*word*` is a keyword.
    pub text: String,
}

impl Line {
    pub fn new(role: &'static str, indent: u8, text: impl Into<String>) -> Self {
        Self {
            role,
            indent,
            text: text.into(),
        }
    }

    /// A remark, which never runs.
    pub fn comment(indent: u8, text: String) -> Self {
        Self::new("comment", indent, format!("▹ {text}"))
    }
}

/// A call that has started by `step`.
pub(crate) struct Seen<'a> {
    pub call: NodeIndex,
    pub step: u32,
    /// The calls that it has received by then. A folded node shows none.
    pub received: &'a [NodeIndex],
    pub moves: usize,
    /// Gives the probability of the outcome that leads to a received call, as it is drawn.
    pub probability: &'a dyn Fn(NodeIndex) -> String,
    /// Whether variables bring their old values.
    pub with_history: bool,
}

#[derive(Default)]
pub(crate) struct Reading {
    /// The value or bound in the node's shape. A leaf that gives none keeps its own value.
    pub label: Option<Label>,
    /// What stands in the shape instead, if the search does not come to one number.
    pub text: Option<String>,
    /// The bytes of that text to draw the eye to.
    pub marked: Option<Range<usize>>,
    /// Where its value must lie, if that is worth showing even when the view asks for no intervals.
    pub interval: Option<Interval>,
    /// The variables that are written beside the shape.
    pub variables: Vec<Variable>,
    /// Small print, a line each.
    pub notes: Vec<String>,
    pub tag: Option<Tag>,
}

/// The short name that ties a node to its entry in the [`Memory`].
pub(crate) struct Tag {
    pub text: String,
    /// Whether the node read the entry. Otherwise it wrote it.
    pub is_hit: bool,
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
    /// A call's board, if it has one, written the same whichever moves led to it.
    fn board(&mut self, call: NodeIndex) -> Option<String>;
    /// The root's move that leads to this call.
    fn root_move(&mut self, call: NodeIndex) -> String;
    /// The move that leads to this call, in short.
    fn move_name(&mut self, call: NodeIndex) -> String;
    /// The probability of the outcome that leads to this call.
    fn probability(&mut self, call: NodeIndex) -> String;
    fn is_folded(&mut self, call: NodeIndex) -> bool;
    /// A written tree's node, by its number. It need not have been called.
    fn written(&mut self, node: u32) -> String;
    /// The move that leads to such a node, in short.
    fn written_move(&mut self, node: u32) -> String;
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
    /// Whether its cells hold lists and inequalities, which need more width than a number does.
    #[serde(skip)]
    pub has_long_cells: bool,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    pub cells: Vec<String>,
    /// The step that it comes from.
    pub step: u32,
    pub is_current: bool,
}

/// The positions that a search has stored.
pub(crate) struct Memory {
    /// Each row starts with its entry's tag and then its position.
    pub table: Table,
    /// The call that wrote each row.
    pub calls: Vec<NodeIndex>,
}

impl Memory {
    pub const TAG_COLUMN: usize = 0;
    pub const POSITION_COLUMN: usize = 1;
}

pub(crate) struct Exam {
    pub title: String,
    /// As in "Run … on this tree".
    pub algorithm: String,
    /// Every convention that the answers depend on, a sentence each.
    pub rules: Vec<String>,
}
