//! Runs each pair of commands side by side, and prints the first table of docs/performance.md.
//!
//! `benches/run` installs what this compares with, then runs it. Unix only.

mod bare;
mod growth;
mod inputs;
mod measure;
mod peers;
mod table;
mod uniform;

use inputs::Scratch;

/// Measures something, and prints its rows.
type Part = fn(&Scratch);

const PARTS: [(&str, Part); 8] = [
    ("recording", peers::recording),
    ("openspiel", peers::openspiel),
    ("python", peers::python),
    ("layout", peers::layout),
    ("streaming", peers::streaming),
    ("exams", peers::exams),
    ("start", peers::start_up),
    ("growth", growth::growth),
];

fn main() {
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    if wanted == [bare::FLAG] {
        return bare::run();
    }
    if let Some((flag, command)) = wanted.split_first()
        && flag == measure::FLAG
    {
        return measure::print_cost(command);
    }
    // Cargo adds this flag.
    wanted.retain(|name| name != "--bench");
    let names = PARTS.map(|(name, _)| name);
    for name in &wanted {
        assert!(names.contains(&name.as_str()), "the parts are {names:?}");
    }

    let scratch = Scratch::new();
    table::print_heading();
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            part(&scratch);
        }
    }
}
