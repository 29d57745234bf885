//! Everything that decides a result: what to search, how, and what to draw of it.

use super::Source;
use super::settings::{Settings, parse_max_nodes};
use crate::error::Result;
use crate::lang::Notices;
use crate::render::{self, Extras, Format, Sink};
use crate::scene::View;
use crate::search::{Search, SearchOptions};
use crate::trace::Progress;

#[derive(Clone)]
pub(crate) struct Request {
    pub source: Source,
    pub options: SearchOptions,
    pub view: View,
}

/// The view's switches, by name.
fn switches(view: &mut View) -> [(&'static str, &mut bool); 8] {
    [
        ("legend", &mut view.legend),
        ("visit-order", &mut view.visit_order),
        ("history", &mut view.history),
        ("hide-alpha-beta", &mut view.hide_alpha_beta),
        ("hide-names", &mut view.hide_names),
        ("counts", &mut view.counts),
        ("intervals", &mut view.intervals),
        ("true-values", &mut view.true_values),
    ]
}

impl Request {
    pub fn search(&self, progress: Progress) -> Result<Search> {
        self.source.search(self.options, progress)
    }

    /// Searches, and hands `sink` each file of the result.
    pub fn write(
        &self,
        format: Format,
        extras: &Extras,
        progress: Progress,
        sink: Sink,
    ) -> Result<Notices> {
        render::files(
            &self.search(progress)?,
            format,
            &self.view,
            extras,
            progress,
            sink,
        )
    }

    /// The same with one setting changed, by its flag's name.
    #[cfg(feature = "cli")]
    pub fn with(&self, key: &str, value: String) -> Result<Self> {
        let mut settings = self.to_settings();
        settings.set(key, Some(value));
        let changed = Self::from_settings(&settings)?;
        Ok(Self {
            view: View {
                lang: self.view.lang,
                ..changed.view
            },
            ..changed
        })
    }

    pub(super) fn from_settings(given: &Settings) -> Result<Self> {
        let source = Source::from_settings(given)?;
        let default = SearchOptions::default();
        let options = SearchOptions {
            algorithm: given.parsed("algorithm")?.unwrap_or_default(),
            depth: given.parsed("depth")?,
            ties: given.parsed("ties")?.unwrap_or_default(),
            fail: given.parsed("fail")?.unwrap_or_default(),
            update: given.parsed("update")?.unwrap_or_default(),
            order: given.parsed("order")?.unwrap_or_default(),
            max_calls: given.parsed("max-calls")?.unwrap_or(default.max_calls),
            memo: given.switch("memo")?,
            deepen: given.switch("deepen")?,
            iterations: given.parsed("iterations")?.unwrap_or(default.iterations),
            exploration: given.parsed("exploration")?.unwrap_or(default.exploration),
            playout: given.parsed("playout")?.unwrap_or_default(),
            seed: given.parsed("seed")?.unwrap_or(default.seed),
        };
        let mut view = View {
            max_nodes: given
                .read("max-nodes", parse_max_nodes)?
                .unwrap_or(View::default().max_nodes),
            show_depth: given.parsed("show-depth")?,
            focus: given
                .read("focus", |text| {
                    Some(text.split(',').map(str::to_owned).collect())
                })?
                .unwrap_or_default(),
            pseudocode: given.parsed("pseudocode")?,
            theme: given.parsed("theme")?.unwrap_or_default(),
            shapes: given.parsed("shapes")?.unwrap_or_default(),
            direction: given.parsed("direction")?,
            title: given.parsed("title")?,
            ..View::default()
        };
        for (key, switch) in switches(&mut view) {
            *switch = given.switch(key)?;
        }
        Ok(Self {
            source,
            options,
            view,
        })
    }

    pub(super) fn to_settings(&self) -> Settings {
        let (options, mut view, mut settings) =
            (self.options, self.view.clone(), self.source.to_settings());
        settings.set_choice("algorithm", options.algorithm);
        settings.set("depth", options.depth);
        settings.set_choice("ties", options.ties);
        settings.set_choice("fail", options.fail);
        settings.set_choice("update", options.update);
        settings.set_choice("order", options.order);
        let default = SearchOptions::default();
        settings.set_unless("max-calls", options.max_calls, default.max_calls);
        settings.set_switch("memo", options.memo);
        settings.set_switch("deepen", options.deepen);
        settings.set_unless("iterations", options.iterations, default.iterations);
        settings.set_unless("exploration", options.exploration, default.exploration);
        settings.set_choice("playout", options.playout);
        settings.set_unless("seed", options.seed, default.seed);
        if view.max_nodes != View::default().max_nodes {
            settings.set(
                "max-nodes",
                Some(
                    view.max_nodes
                        .map_or("all".to_owned(), |most| most.to_string()),
                ),
            );
        }
        settings.set("show-depth", view.show_depth);
        settings.set(
            "focus",
            (!view.focus.is_empty()).then(|| view.focus.join(",")),
        );
        settings.set("pseudocode", view.pseudocode);
        settings.set_choice("theme", view.theme);
        settings.set_choice("shapes", view.shapes);
        settings.set("direction", view.direction);
        settings.set("title", view.title.as_ref());
        for (key, is_on) in switches(&mut view) {
            settings.set_switch(key, *is_on);
        }
        settings
    }
}
