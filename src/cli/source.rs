//! The flags that say what to search.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::args::RulesArgs;
use super::game::GameArgs;
use super::input;
use crate::engine::{Log, Source, Written};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::game::tree::Reading;
use crate::game::varied::Varied;
use crate::notation;
use crate::notation::native::{uniform, write};

#[derive(Args)]
#[command(next_help_heading = "Input")]
pub(super) struct SourceArgs {
    /// A tree as an outline, brackets, adjacency lines, JSON, DOT, Mermaid or LaTeX, or in a
    /// program; - for standard input
    #[arg(group = "source", value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// A tree written inline, in any notation
    #[arg(
        short,
        long,
        value_name = "TEXT",
        group = "source",
        allow_hyphen_values = true
    )]
    tree: Option<String>,
    /// The leaves of a uniform tree, as in 3,-5,2,9
    #[arg(
        long,
        value_name = "VALUES",
        group = "source",
        requires = "branching",
        allow_hyphen_values = true
    )]
    leaves: Option<String>,
    /// For --leaves or any flat list: the number of children, or each level's own, as in 3,2,2
    #[arg(long, value_name = "N")]
    branching: Option<String>,
    /// Which tree to read, where the text holds several
    #[arg(long, value_name = "NAME|N")]
    pick: Option<String>,
    /// Solve for every value of the leaf with this name, as in [[3, 12], [5, x=?]]; x=4 also
    /// chooses the value that is drawn
    #[arg(long, value_name = "NAME", help_heading = "Search")]
    vary: Option<Varied>,
    /// Draw and audit the search of your own program, from its `call` and `return` lines
    #[arg(long, value_name = "FILE", group = "source", value_hint = ValueHint::FilePath)]
    log: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    game: GameArgs,
}

impl SourceArgs {
    /// The file that is read, be it a tree or a log.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().or(self.log.as_deref())
    }

    pub fn source(&self, root: Option<Player>) -> Result<Source> {
        let setup = self.game.setup()?;
        let has_no_tree = setup.is_some() || self.log.is_some();
        if has_no_tree && self.branching.is_some() {
            return Err(Error::option_needs("--branching", "--leaves"));
        }
        if has_no_tree && self.pick.is_some() {
            return Err(Error::option_needs("--pick", "FILE"));
        }
        if (has_no_tree || self.leaves.is_some()) && self.vary.is_some() {
            return Err(Error::option_needs("--vary", "FILE, --tree"));
        }

        if self.rules.rules.is_some() && self.log.is_none() {
            return Err(Error::option_needs("--rules", "--log"));
        }

        if let Some(setup) = setup {
            if root.is_some() {
                return Err(Error::root_of_a_game());
            }
            return Ok(Source::Game(setup));
        }
        if let Some(log) = &self.log {
            return Ok(Source::Log(Log {
                text: input::read_text(log)?,
                root,
                rules: self.rules.rules,
            }));
        }
        if let Some(leaves) = &self.leaves
            && let Some(branching) = &self.branching
        {
            return uniform_tree(leaves, branching, root);
        }
        Ok(self.written(self.tree_text()?, root))
    }

    /// The tree's text, from `--tree`, the file or standard input.
    fn tree_text(&self) -> Result<String> {
        if let Some(text) = &self.tree {
            notation::normalise(text)
        } else if let Some(file) = &self.file {
            input::read_text(file)
        } else if io::stdin().is_terminal() {
            Err(Error::no_input())
        } else {
            input::read_text(Path::new("-"))
        }
    }

    /// This text, read as the flags ask.
    pub fn written(&self, text: String, root: Option<Player>) -> Source {
        let reading = Reading {
            pick: self.pick.clone(),
            branching: self.branching.clone(),
            vary: self.vary.clone(),
            is_forgiving: false,
        };
        Source::Tree(Written {
            text,
            root,
            reading,
        })
    }
}

/// The tree that `--leaves` and `--branching` describe.
fn uniform_tree(leaves: &str, branching: &str, root: Option<Player>) -> Result<Source> {
    let tree = uniform::read(leaves, branching)?;
    let mut written = Written::new(write::plainest(&tree), root);
    if tree.is_flat() {
        // A flat list usually gets a notice, but here one level was asked for.
        written.reading.branching = Some(branching.to_owned());
    }
    Ok(Source::Tree(written))
}
