//! A graph in JSON or in a program: a dictionary of successors, or a list of lists.

use super::datum::{Datum, Form, Variable};
use super::roles::{Role, is_graph, role_of};
use super::sides;
use super::turns::{self, Ends};
use crate::choice::closest;
use crate::error::{Error, Result};
use crate::graph::Vertex;
use crate::graph::draft::Draft;
use crate::lang::{Notice, brief};
use crate::notation::ledger::Ledger;
use crate::notation::unread::Unread;

const SUCCESSORS: &str = "successors";
const JSON_KEYS: &[&str] = &[
    SUCCESSORS, "max", "min", "max_wins", "min_wins", "draws", "start",
];
/// Two rows of 0s and 1s may be lists of successors. Longer ones would repeat a successor.
const LEAST_MATRIX_SIDE: usize = 3;

pub(super) fn has_collection(variables: &[Variable]) -> bool {
    variables.iter().any(|variable| variable.is_collection)
}

/// The index of the graph that `--pick` asks for, by its name or its number, or of the only one.
pub(super) fn choose(names: &[&str], pick: Option<&str>) -> Result<usize> {
    let entry = |(index, name): (usize, &&str)| format!("{}. `{name}`", index + 1);
    let entries: Vec<String> = names.iter().enumerate().map(entry).collect();
    let listed = brief(&entries.join(", ").replace(" ``", ""));
    let Some(pick) = pick.map(str::trim) else {
        if names.len() > 1 {
            return Err(Error::several_graphs(listed));
        }
        return Ok(0);
    };
    let by_number = || pick.parse::<usize>().ok()?.checked_sub(1);
    let picked = names
        .iter()
        .position(|&name| name == pick)
        .or_else(by_number);
    picked
        .filter(|&index| index < names.len())
        .ok_or_else(|| Error::no_such_graph(brief(pick), listed))
}

pub(super) fn draft(mut variables: Vec<Variable>, pick: Option<&str>, text: &str) -> Result<Draft> {
    let mut candidates = Vec::new();
    for (index, variable) in variables.iter().enumerate() {
        // A graph with a typo must not give way in silence to another one.
        let is_candidate = match &variable.value {
            Ok(value) => may_be_graph(&variable.name, value),
            Err(_) => variable.is_collection && is_graph(&variable.name),
        };
        if is_candidate {
            candidates.push(index);
        }
    }
    if candidates.is_empty() {
        let collections = variables
            .into_iter()
            .filter(|variable| variable.is_collection);
        let mut errors = collections.filter_map(|variable| variable.value.err());
        return Err(errors.next().unwrap_or_else(Error::no_graph));
    }
    let names: Vec<&str> = candidates.iter().map(|&at| &*variables[at].name).collect();
    let chosen = candidates[choose(&names, pick)?];
    let name = variables[chosen].name.clone();
    let mut notices = doubts(&variables, chosen).warnings(text);
    let mut graph = variables.remove(chosen).value?;

    let is_json = is_document(&graph);
    if is_json {
        variables = members(graph)?;
        let at = variables
            .iter()
            .position(|member| member.name == SUCCESSORS);
        graph = variables.remove(at.unwrap_or(0)).value?;
    } else if !name.is_empty() {
        notices.push(Notice::note(&|lang| lang.graph_read_from(brief(&name))));
    }
    let mut reader = Reader::default();
    reader.draft.notices = notices;
    reader.read(&graph)?;
    let turns = turns::find(&reader.draft, &reader.ends);
    sides::read(&mut reader.draft, variables, turns, is_json)?;
    Ok(reader.draft)
}

/// What may change the graph, or the variables that give its owners and its targets.
fn doubts(variables: &[Variable], graph: usize) -> Ledger {
    let mut ledger = Ledger::default();
    for (index, variable) in variables.iter().enumerate() {
        let is_read = index == graph || role_of(&variable.name).is_some();
        if is_read && let Some(span) = &variable.doubt {
            ledger.enter(Unread::GraphChange, span.clone());
        }
    }
    ledger
}

/// Whether it is our JSON: a map with the key `successors`.
fn is_document(datum: &Datum) -> bool {
    let Form::Map(members) = &datum.form else {
        return false;
    };
    let is_key = |(key, value): &(Datum, Datum)| key.name() == SUCCESSORS && has_rows(value);
    members.iter().any(is_key)
}

/// Whether it is a map, or a list of lists.
fn has_rows(datum: &Datum) -> bool {
    match &datum.form {
        Form::Map(_) => true,
        Form::List(rows) => rows.iter().any(|row| matches!(row.form, Form::List(_))),
        Form::Scalar | Form::Tuple(_) => false,
    }
}

fn may_be_graph(name: &str, datum: &Datum) -> bool {
    match (&datum.form, role_of(name)) {
        // `G1` may be a graph as well as a player's targets, but targets are never a map.
        (Form::Map(_), Some(Role::OwnerTable)) => false,
        (Form::Map(members), _) => {
            is_document(datum) || members.iter().any(|(_, value)| value.items().is_some())
        }
        (_, Some(Role::Owned(_))) => false,
        _ => has_rows(datum),
    }
}

/// Our JSON's members, as if each were a variable.
fn members(document: Datum) -> Result<Vec<Variable>> {
    let Form::Map(members) = document.form else {
        return Ok(Vec::new());
    };
    let mut variables: Vec<Variable> = Vec::new();
    for (key, value) in members {
        let name = key.name().into_owned();
        if !JSON_KEYS.contains(&name.as_str()) {
            let meant = closest(&name, JSON_KEYS).map_or(JSON_KEYS.join(", "), str::to_owned);
            return Err(Error::unknown_graph_key(brief(&name), meant).at(key.span()));
        }
        if variables.iter().any(|earlier| earlier.name == name) {
            return Err(Error::listed_twice(name).at(key.span()));
        }
        if !matches!(value.token.text, "null" | "None") {
            variables.push(Variable {
                doubt: None,
                name,
                is_collection: value.items().is_some(),
                value: Ok(value),
            });
        }
    }
    Ok(variables)
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    ends: Vec<Ends>,
}

impl Reader {
    fn read(&mut self, graph: &Datum) -> Result<()> {
        match &graph.form {
            Form::Map(members) => self.read_dictionary(members),
            _ => self.read_lists(graph.items().unwrap_or_default()),
        }
    }

    fn vertex(&mut self, datum: &Datum) -> Result<Vertex> {
        if matches!(datum.form, Form::Map(_)) || matches!(datum.token.text, "None" | "null") {
            return Err(Error::not_a_vertex(brief(datum.token.text)).at(datum.span()));
        }
        let count = self.draft.names.len();
        let vertex = self.draft.vertex(&datum.key(), &datum.name())?;
        if vertex == count
            && let Some([first, .., last]) = datum.items()
        {
            self.ends
                .push([first, last].map(|item| item.key().into_owned()));
        }
        Ok(vertex)
    }

    fn read_dictionary(&mut self, members: &[(Datum, Datum)]) -> Result<()> {
        for (index, (key, _)) in members.iter().enumerate() {
            if self.vertex(key)? != index {
                return Err(Error::listed_twice(brief(&key.name())).at(key.span()));
            }
        }
        for (from, (key, list)) in members.iter().enumerate() {
            let successors = successors_in(list)?;
            let is_like_its_key = key.items().is_some() && matches!(list.form, Form::Tuple(_));
            if is_like_its_key && successors.iter().any(|item| item.items().is_none()) {
                return Err(Error::not_a_list(brief(list.token.text)).at(list.span()));
            }
            for successor in successors {
                let to = self.vertex(successor)?;
                self.draft.link(from, to)?;
            }
        }
        if self.draft.names.len() > members.len() {
            let unlisted = brief(&self.draft.names[members.len()..].join(", "));
            let notice = Notice::note(&|lang| lang.taken_for_dead_ends(&unlisted));
            self.draft.notices.push(notice);
        }
        Ok(())
    }

    fn read_lists(&mut self, rows: &[Datum]) -> Result<()> {
        for index in 0..rows.len() {
            let name = index.to_string();
            self.draft.vertex(&name, &name)?;
        }
        let is_matrix = is_matrix(rows);
        if is_matrix {
            let notice = Notice::note(&|lang| lang.read_as_matrix());
            self.draft.notices.push(notice);
        }
        for (from, row) in rows.iter().enumerate() {
            for (column, item) in successors_in(row)?.iter().enumerate() {
                if !is_matrix {
                    let to = self.draft.find(&item.key()).ok_or_else(|| {
                        Error::no_such_row(brief(item.token.text), rows.len() - 1).at(item.span())
                    })?;
                    self.draft.link(from, to)?;
                } else if truth(item) == Some(true) {
                    self.draft.link(from, column)?;
                }
            }
        }
        Ok(())
    }
}

fn successors_in<'d, 'a>(list: &'d Datum<'a>) -> Result<&'d [Datum<'a>]> {
    let not_a_list = || Error::not_a_list(brief(list.token.text)).at(list.span());
    list.items().ok_or_else(not_a_list)
}

fn truth(cell: &Datum) -> Option<bool> {
    match cell.token.text {
        "1" | "True" | "true" => Some(true),
        "0" | "False" | "false" => Some(false),
        _ => None,
    }
}

fn is_matrix(rows: &[Datum]) -> bool {
    let is_row = |cells: &[Datum]| {
        cells.len() == rows.len() && cells.iter().all(|cell| truth(cell).is_some())
    };
    rows.len() >= LEAST_MATRIX_SIDE && rows.iter().all(|row| row.items().is_some_and(is_row))
}
