//! The game that a search ran on, kept so that it can be replayed or searched again.

use std::any::Any;
use std::rc::Rc;

use super::algorithms::deepen::deepen;
use super::recorder::Recorder;
use super::{Algorithm, Conventions, SearchOptions, halt};
use crate::error::{Error, Result};
use crate::game::builtin::{Builtin, GameInfo};
use crate::game::replay::{self, Position};
use crate::game::vectors::{self, Vectors};
use crate::game::{Game, Tree};
use crate::lang::Translated;
use crate::trace::{Progress, Solution, Trace, TraceBuilder};

/// A game whose type is no longer known.
#[derive(Clone)]
pub(super) struct Subject {
    pub start: Rc<dyn Position>,
    /// The game itself if it is a written tree, whose nodes have numbers, letters and spans.
    pub tree: Option<Rc<Tree>>,
    /// The tree's utilities, once its innermost lists have been made leaves for maxⁿ.
    pub vectors: Option<Rc<Vectors>>,
    /// What is known of a built-in game. There, a value's sign says who wins.
    pub info: Option<&'static GameInfo>,
    /// How a built-in game is won.
    pub goal: Option<Rc<Translated>>,
    /// What a built-in game's estimate counts, and what a win is worth beside it.
    pub scores: Option<Rc<Translated>>,
    /// This closure still knows the game's type, so the search runs at full speed.
    record: Rc<Record>,
}

type Record = dyn Fn(&Subject, SearchOptions, Option<&Solution>, Progress) -> Result<Trace>;

impl Subject {
    pub fn new<G: Game>(game: G) -> Self {
        let game = Rc::new(game);
        let as_any: Rc<dyn Any> = game.clone();
        Self {
            start: replay::start(game.clone()),
            tree: as_any.downcast().ok(),
            vectors: None,
            info: None,
            goal: None,
            scores: None,
            record: Rc::new(move |subject, options, solution, progress| {
                subject.record_game(&*game, options, solution, progress)
            }),
        }
    }

    pub fn builtin<G: Builtin>(game: G) -> Self {
        let goal = Translated::new(&|lang| game.goal(lang));
        let scores = Translated::new(&|lang| game.scores(lang));
        Self {
            info: Some(const { &G::INFO }),
            goal: Some(Rc::new(goal)),
            scores: Some(Rc::new(scores)),
            ..Self::new(game)
        }
    }

    /// The same written tree, with each innermost list as a leaf that has a vector.
    pub fn with_vectors(self) -> Result<Self> {
        if self.vectors.is_some() {
            return Ok(self);
        }
        let written = self.tree.ok_or_else(Error::vectors_need_a_tree)?;
        let (tree, vectors) = vectors::gather(&written)?;
        Ok(Self {
            vectors: Some(Rc::new(vectors)),
            ..Self::new(tree)
        })
    }

    /// Runs one search. Moves can only be sorted if it is given the `solution`.
    pub fn record(
        &self,
        options: SearchOptions,
        solution: Option<&Solution>,
        progress: Progress,
    ) -> Result<Trace> {
        (self.record)(self, options, solution, progress)
    }

    fn record_game<G: Game>(
        &self,
        game: &G,
        options: SearchOptions,
        solution: Option<&Solution>,
        progress: Progress,
    ) -> Result<Trace> {
        let conventions = self.conventions(options)?;
        let mut recorder = Recorder::new(game, conventions, solution, TraceBuilder::new(progress))
            .with_vectors(self.vectors.as_deref());
        let state = game.initial_state();
        let decide = |recorder: &mut Recorder<G>| options.algorithm.decide(recorder, &state);
        let outcome = if options.deepen {
            deepen(&mut recorder, options.depth, decide)
        } else {
            decide(&mut recorder)
        };

        let builder = recorder.finish();
        let tree = self.tree.as_deref();
        if let Err(halt) = outcome {
            let line = builder.running_line();
            return Err(halt::explain(halt, &self.start, tree, &line, options));
        }
        let trace = builder.finish();
        if let Some(tree) = tree {
            halt::check_known(tree, &trace, options.algorithm.about().can_cut)?;
        } else if options.memo && trace.stored().is_empty() {
            return Err(Error::no_keys());
        } else if let Some(bounds) = options.bounds {
            bounds.check_read(&self.start, &trace)?;
        }
        Ok(trace)
    }

    pub fn conventions(&self, options: SearchOptions) -> Result<Conventions> {
        let leaf_range = match &self.tree {
            Some(tree) if options.algorithm.about().samples => Some(halt::leaf_range(tree)?),
            _ => None,
        };
        Ok(options.conventions(leaf_range))
    }

    /// Every node's true value, which costs one plain minimax.
    pub fn solve(&self, options: SearchOptions, progress: Progress) -> Result<Solution> {
        let plain = SearchOptions {
            algorithm: Algorithm::Minimax,
            depth: options.depth,
            max_calls: options.max_calls,
            ..SearchOptions::default()
        };
        Ok(Solution::new(&self.record(plain, None, progress)?))
    }
}
