//! How time and memory grow with the input. Each case goes to standard error, and the table gets
//! the worst.

use crate::inputs::{self, Scratch};
use crate::measure::{BINARY, side_by_side};
use crate::table::Row;
use crate::uniform::Uniform;

/// What ten times the size may cost.
const MOST_GROWTH: f64 = 12.0;
const ROUNDS: usize = 5;
const FORMATS: [&str; 8] = [
    "dot", "svg", "html", "text", "table", "csv", "json", "summary",
];

/// One piece of work, on an input and on one ten times as large. `{}` in its flags is the input.
struct Case {
    name: String,
    flags: String,
    inputs: [String; 2],
}

/// Writes a tree in one notation.
type Notation = fn(Uniform) -> String;

fn cases(scratch: &Scratch) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |name: &str, flags: &str, inputs| {
        cases.push(Case {
            name: name.to_owned(),
            flags: flags.to_owned(),
            inputs,
        });
    };
    let files = |texts: [String; 2]| texts.map(|text| scratch.file(&text));
    let trees = |write: Notation| files([4, 5].map(|depth| write(Uniform::decimal(depth))));

    for format in FORMATS {
        let flags = format!("{{}} --max-nodes all -f {format}");
        add(&format!("`-f {format}`"), &flags, trees(Uniform::brackets));
    }
    add("`--fit`", "{} --fit 16:9 -fsvg", trees(Uniform::brackets));
    add("`--log`", "--log {} -fsummary", trees(Uniform::log));

    let notations: [(&str, Notation); 7] = [
        ("Python source", Uniform::python),
        ("a JSON table", Uniform::table),
        ("DOT input", Uniform::dot),
        ("Mermaid", Uniform::mermaid),
        ("forest", Uniform::forest),
        ("qtree", Uniform::qtree),
        ("a CS188 test", Uniform::berkeley),
    ];
    for (name, write) in notations {
        add(name, "{} -fsummary", trees(write));
    }

    // The first position takes a tenth of the second's calls.
    let heaps = ["46,46", "100,100"].map(str::to_owned);
    add(
        "`--memo`",
        "--game nim --position {} --memo -fsummary",
        heaps,
    );
    let arenas = files([10_000, 100_000].map(inputs::arena));
    add("`--graph`", "{} --graph -fjson", arenas);
    let unknowns = trees(Uniform::with_unknown_leaf);
    add("`--vary`", "{} -a alphabeta --vary x -fsummary", unknowns);
    let scripts = files([500, 5000].map(inputs::script_of_trees));
    add("a script of many trees", "{} --pick 1 -fsummary", scripts);
    cases
}

impl Case {
    /// How many times the time and the memory the larger input takes.
    fn growth(&self) -> (f64, f64) {
        let [small, large] = self.inputs.each_ref().map(|input| {
            let words = self.flags.split(' ');
            let arguments = words.map(|word| if word == "{}" { input } else { word });
            [BINARY].into_iter().chain(arguments).collect::<Vec<_>>()
        });
        let [small, large] = side_by_side([&small, &large], ROUNDS);
        let time = large.milliseconds / small.milliseconds;
        let memory = large.bytes / small.bytes;
        eprintln!(
            "{}: {:.0} ms, {time:.1}× the time, {memory:.1}× the memory",
            self.name, large.milliseconds
        );
        (time, memory)
    }
}

pub fn growth(scratch: &Scratch) {
    let cases = cases(scratch);
    let mut slowest = "";
    let mut most_time = 0.0;
    let mut most_memory: f64 = 0.0;
    for case in &cases {
        let (time, memory) = case.growth();
        if time > most_time {
            most_time = time;
            slowest = &case.name;
        }
        most_memory = most_memory.max(memory);
    }

    let row = Row {
        work: &format!("{} formats, readers and searches", cases.len()),
        beside: "Themselves, at a tenth of the size",
    };
    let measured =
        format!("At worst {most_time:.1}× the time ({slowest}) and {most_memory:.1}× the memory");
    let is_met = most_time.max(most_memory) <= MOST_GROWTH;
    row.print(&measured, &format!("≤ {MOST_GROWTH}×"), is_met);
}
