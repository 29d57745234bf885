//! A printed log as a run.

use std::collections::HashMap;

use super::calls::{Logged, NAMELESS, nest};
use super::read::read;
use super::run::{Call, Root, Run};
use super::upright::stand_upright;
use crate::error::Result;

pub(crate) fn read_printed(log: &str) -> Result<Run> {
    let printed = read(log)?;
    let searches = nest(&printed.lines).map_err(|error| error.within(log))?;
    let mut copier = Copier::default();
    for root in &searches.roots {
        let call = copier.copy(root);
        copier.run.searches.push(Root {
            call,
            ..Root::default()
        });
    }

    let mut run = Run {
        has_mixed_fail: printed.has_mixed_fail,
        too_deep_at: searches.too_deep_at,
        crash: printed.crash,
        ..copier.run
    };
    stand_upright(&mut run.boards);
    Ok(run)
}

#[derive(Default)]
struct Copier<'a> {
    run: Run,
    board_ids: HashMap<&'a str, u32>,
}

impl<'a> Copier<'a> {
    fn copy(&mut self, logged: &Logged<'a>) -> u32 {
        let detail = |key: &str| logged.said?.detail(key);
        let printed_name = logged.said.map(|said| said.name);
        let name = detail("name").or(printed_name.filter(|&name| name != NAMELESS));
        // Rows with slashes between them can be drawn, but a printed list cannot.
        let board = detail("board").filter(|rows| !rows.starts_with(['[', '(', '{']));

        let children = logged.children.iter();
        let call = Call {
            children: children.map(|child| self.copy(child)).collect(),
            name: name.map(|name| self.add_text(name)),
            move_label: detail("move").map(|label| self.add_text(label)),
            board: board.map(|rows| self.add_board(rows)),
            player: logged.player(),
            window: logged.window(),
            answer: logged.answer,
            is_added: logged.is_added(),
            is_unlogged: logged.said.is_none(),
            offset: logged.offset,
            call_line: logged.call_line,
            return_line: logged.return_line,
            ..Call::default()
        };
        self.run.calls.push(call);
        self.run.calls.len() as u32 - 1
    }

    fn add_text(&mut self, text: &str) -> u32 {
        self.run.texts.push(text.to_owned());
        self.run.texts.len() as u32 - 1
    }

    fn add_board(&mut self, rows: &'a str) -> u32 {
        let boards = &mut self.run.boards;
        *self.board_ids.entry(rows).or_insert_with(|| {
            boards.push(rows.replace('/', "\n").replace([' ', '-', '_'], "."));
            boards.len() as u32 - 1
        })
    }
}
