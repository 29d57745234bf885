//! Which steps of a search a stage shows.

use super::stage::Stage;

impl Stage<'_> {
    /// Whether every step of the search bears on the part of the tree that the view chose.
    pub fn shows_every_step(&self) -> bool {
        let is_whole_tree = self.view.focus.is_empty() && self.view.show_depth.is_none();
        is_whole_tree || self.accumulates()
    }

    /// Every step, unless `--focus` or `--show-depth` chose a part of the tree.
    pub fn shown_steps(&self) -> Box<dyn Iterator<Item = u32>> {
        if self.shows_every_step() {
            Box::new(0..=self.trace.last_step())
        } else {
            Box::new(self.drawn_steps().into_iter())
        }
    }

    /// The steps that happen at drawn nodes. A folded subtree returns in one step, like a leaf.
    pub fn drawn_steps(&self) -> Vec<u32> {
        let last_step = self.trace.last_step();
        if self.accumulates() {
            // Every iteration changes the root, which is always drawn.
            return self.stretch.clone().unwrap_or(0..=last_step).collect();
        }
        let mut steps = vec![0, last_step];
        // The step before a restart is where the last iteration chose its move.
        steps.extend(self.restarts.iter().map(|restart| restart - 1));
        self.for_each(&mut |drawn| {
            for id in drawn.node.calls() {
                let call = self.trace.call(id);
                steps.push(call.returned_at);
                if drawn.parent.is_some() {
                    steps.push(call.received_at());
                }
                if drawn.children.is_none() {
                    continue;
                }
                steps.push(call.called_at);
                if let Some((cut_step, _)) = self.trace.cut(id) {
                    steps.push(cut_step);
                }
            }
        });
        steps.sort_unstable();
        steps.dedup();
        steps
    }
}
