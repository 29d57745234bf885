//! Words that name their list, but may have been meant as unknown leaves, like x in `[x, 4, 6]`.

use super::ledger::Ledger;
use super::lexer::{Kind, Lexer, Mode, Token};
use super::unread::Unread;
use crate::game::Tree;

const ROOT: u32 = 0;

/// Enters each name that is called like an unknown, or that stands among lists without names.
pub(super) fn account(tree: &Tree, text: &str) -> Ledger {
    let mut ledger = Ledger::default();
    let is_named = |node: u32| tree.given_name(node).is_some();
    let name_count = tree.ids().filter(|&node| is_named(node)).count();
    if name_count == 0 {
        return ledger;
    }

    let mut check = |node: u32, stands_out: bool| {
        if let Some(name) = bare_head(tree, text, node)
            && (stands_out || is_called_like_an_unknown(name.text))
        {
            ledger.enter(Unread::NameOrLeaf, name.span());
        }
    };
    check(ROOT, false);
    for parent in tree.ids() {
        let is_unnamed_list = |child: u32| !tree.is_leaf(child) && !is_named(child);
        let do_names_stand_out =
            !is_named(parent) && (name_count == 1 || tree.children(parent).any(is_unnamed_list));
        for child in tree.children(parent) {
            check(child, do_names_stand_out);
        }
    }
    ledger
}

/// Whether a name is x, y or z, perhaps with a number after it.
fn is_called_like_an_unknown(name: &str) -> bool {
    let letter = name.trim_end_matches(|c: char| c.is_numeric() || c == '_');
    matches!(letter, "x" | "y" | "z")
}

/// A node's name, if it is a word without quotes that comes first between brackets, and has neither
/// a player nor a value beside it.
fn bare_head<'a>(tree: &Tree, text: &'a str, node: u32) -> Option<Token<'a>> {
    let name = tree.given_name(node)?;
    if tree.node(node).written_player.is_some() {
        return None;
    }

    let mut lexer = Lexer::new(text, tree.span(node).start..text.len(), Mode::List);
    if tree.given_move(node).is_some() {
        let _played = lexer.next().ok()?;
        lexer.expect(Kind::Colon).ok()?;
    }
    let opening = lexer.next().ok()?;
    let head = lexer.next().ok()?;
    let after = lexer.next().ok()?;

    // `(x 3)` and `(x, 3)` are how a named leaf is written.
    let is_list = opening.text == "[" || (opening.text == "(" && !tree.is_leaf(node));
    (is_list && head.text == name && after.kind != Kind::Equals).then_some(head)
}
