//! The lines under a tree: what a game's values mean, and the count of the search's work.

use super::stage::{Purpose, Stage};

impl Stage<'_> {
    /// What a game's estimate counts, and why a win is worth so much.
    pub fn scores_note(&self) -> Option<&str> {
        if self.view.hide_captions || self.purpose != Purpose::Figure {
            return None;
        }
        self.search.game_scores(self.view.lang)
    }

    /// For example, `11 calls · 7 leaves read of 9 · 1 cut`.
    pub fn counts(&self, step: u32) -> String {
        self.counts_out_of(step, self.leaf_count)
    }

    /// `leaf_count` is how many leaves there are in all, if the line is to say so.
    pub fn counts_out_of(&self, step: u32, leaf_count: Option<u32>) -> String {
        if let Some(counts) = self.lesson.counts(step) {
            return counts;
        }
        let lang = self.view.lang;
        let stats = self.trace.stats_at(step);

        let mut leaves = lang.leaves_read(stats.leaves);
        if let Some(all) = leaf_count {
            leaves = lang.leaves_read_of(leaves, lang.count(all));
        }
        let counts = lang.counts(lang.calls(stats.calls), leaves, lang.cuts(stats.cutoffs));
        if self.trace.stored().is_empty() {
            return counts;
        }
        format!("{counts} · {}", lang.table_hits(stats.table_hits))
    }
}
