//! Trees in JSON and in programs of any language.
//!
//! 1. `script.rs` scans the text for literals, which `parse.rs` parses into one kind of value. It
//!    keeps them in a `Scope`, where `amend.rs` applies the statements that change them.
//! 2. `document.rs` opens the literals that only hold trees.
//! 3. `candidates.rs` decides which literals may be trees. `nested.rs` reads one whose nodes hold
//!    their children, and `table.rs` those whose rows name each other.
//! 4. Both learn what one node says from `sequence.rs`, `calls.rs` or `record.rs`, by its form.
//! 5. `account.rs` looks through the rest of the program for what may bear on the chosen tree.
//!    `uses.rs` finds the statements that may change it, `blocks.rs` those that may not run
//!    once, and `constructors.rs` the parameters that mean something other than what was read.

mod account;
mod amend;
mod blocks;
mod calls;
mod candidates;
mod claim;
mod constructors;
mod document;
mod flow;
mod functions;
mod keys;
mod links;
mod literal;
mod mention;
mod nested;
mod parse;
mod parts;
mod record;
mod scope;
mod script;
mod sequence;
mod sizes;
mod statements;
mod table;
mod table_groups;
mod target;
mod typos;
mod uses;
mod variables;

pub(super) use claim::claim;
pub(crate) use claim::looks_like_code;
pub(crate) use keys::KEYS;
pub(in crate::notation) use variables::variables;
