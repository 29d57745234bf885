//! Everything that decides a result: what to search, how, and what to draw of it.

use super::Source;
use super::settings::{MaxNodes, Settings};
use crate::error::Result;
use crate::graph;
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
        if let Source::Graph(..) = self.source {
            let solution = self.source.solve(self.options, &self.view)?;
            return graph::write::files(&solution, format, &self.view, extras, sink);
        }
        let search = self.search(progress)?;
        render::files(&search, format, &self.view, extras, progress, sink)
    }

    /// The same with one setting changed, by its flag's name.
    #[cfg(feature = "cli")]
    pub fn with(&self, key: &str, value: String) -> Result<Self> {
        let mut settings = self.to_settings();
        settings.set(key, Some(value));

        let mut changed = Self::from_settings(&settings)?;
        // The language is not among the settings.
        changed.view.lang = self.view.lang;
        Ok(changed)
    }

    pub(super) fn from_settings(settings: &Settings) -> Result<Self> {
        Ok(Self {
            source: Source::from_settings(settings)?,
            options: read_options(settings)?,
            view: read_view(settings)?,
        })
    }

    pub(super) fn to_settings(&self) -> Settings {
        let mut settings = self.source.to_settings();
        write_options(&self.options, &mut settings);
        write_view(self.view.clone(), &mut settings);
        settings
    }
}

fn read_options(settings: &Settings) -> Result<SearchOptions> {
    let mut options = SearchOptions::default();
    for option in SearchOptions::DECLARED {
        let with_text = |text: &str| (option.with_text)(options, text);
        if let Some(changed) = settings.read(option.flag.name, with_text)? {
            options = changed;
        }
    }
    Ok(options)
}

fn write_options(options: &SearchOptions, settings: &mut Settings) {
    for option in options.changed() {
        settings.set(option.flag.name, (option.text)(options));
    }
}

fn read_view(settings: &Settings) -> Result<View> {
    let mut view = View::default();
    if let Some(MaxNodes(most)) = settings.parsed("max-nodes")? {
        view.max_nodes = most;
    }
    view.show_depth = settings.parsed("show-depth")?;
    if let Some(moves) = settings.parsed::<String>("focus")? {
        view.focus = moves.split(',').map(str::to_owned).collect();
    }
    view.pseudocode = settings.parsed("pseudocode")?;
    view.theme = settings.parsed("theme")?.unwrap_or_default();
    view.shapes = settings.parsed("shapes")?.unwrap_or_default();
    view.direction = settings.parsed("direction")?;
    view.title = settings.parsed("title")?;
    for (key, switch) in switches(&mut view) {
        *switch = settings.switch(key)?;
    }
    Ok(view)
}

fn write_view(mut view: View, settings: &mut Settings) {
    if view.max_nodes != View::default().max_nodes {
        settings.set("max-nodes", Some(MaxNodes(view.max_nodes)));
    }
    settings.set("show-depth", view.show_depth);
    if !view.focus.is_empty() {
        settings.set("focus", Some(view.focus.join(",")));
    }
    settings.set("pseudocode", view.pseudocode);
    settings.set_choice("theme", view.theme);
    settings.set_choice("shapes", view.shapes);
    settings.set("direction", view.direction);
    settings.set("title", view.title.as_ref());
    for (key, is_on) in switches(&mut view) {
        settings.set_switch(key, *is_on);
    }
}

/// The view's switches, by name.
fn switches(view: &mut View) -> [(&'static str, &mut bool); 9] {
    [
        ("legend", &mut view.legend),
        ("visit-order", &mut view.visit_order),
        ("history", &mut view.history),
        ("hide-alpha-beta", &mut view.hide_alpha_beta),
        ("hide-names", &mut view.hide_names),
        ("counts", &mut view.counts),
        ("intervals", &mut view.intervals),
        ("true-values", &mut view.true_values),
        ("show-estimates", &mut view.show_estimates),
    ]
}
