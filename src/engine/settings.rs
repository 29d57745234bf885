//! A request as named texts. The names are the flags', and page links store them, so they never change.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::{GameSetup, Request, Source};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::brief;
use crate::notation;
use crate::options::SearchOptions;
use crate::scene::View;

pub(super) type Settings = BTreeMap<String, String>;

/// The view's switches, by name.
fn switches(view: &mut View) -> [(&'static str, &mut bool); 6] {
    [
        ("legend", &mut view.legend),
        ("visit-order", &mut view.visit_order),
        ("history", &mut view.history),
        ("hide-alpha-beta", &mut view.hide_alpha_beta),
        ("hide-names", &mut view.hide_names),
        ("true-values", &mut view.true_values),
    ]
}

struct Reader<'a>(&'a Settings);

impl Reader<'_> {
    fn read<T>(&self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let text = self.0.get(key).filter(|text| !text.is_empty());
        text.map(|text| parse(text).ok_or_else(|| Error::bad_setting(key, brief(text)))).transpose()
    }

    fn choice<T: Choice>(&self, key: &str) -> Result<Option<T>> {
        self.read(key, T::named)
    }

    fn parsed<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        self.read(key, |text| text.parse().ok())
    }

    fn switch(&self, key: &str) -> Result<bool> {
        Ok(self.read(key, |text| ["0", "1"].contains(&text).then_some(text == "1"))?.unwrap_or(false))
    }
}

impl Request {
    pub(super) fn from_settings(settings: &Settings) -> Result<Self> {
        let given = Reader(settings);
        let source = match given.choice("game")? {
            Some(name) => Source::Game(GameSetup {
                name,
                position: given.parsed("position")?,
                misere: given.switch("misere")?,
                take_max: given.parsed("take-max")?,
                symmetry: given.switch("symmetry")?,
                quick_wins: given.switch("quick-wins")?,
            }),
            None => Source::Tree {
                text: notation::normalise(settings.get("tree").map_or("", String::as_str))?,
                root: given.read("root", |text| Player::named(text).filter(|&player| player != Player::Chance))?,
            },
        };
        let options = SearchOptions {
            algorithm: given.choice("algorithm")?.unwrap_or_default(),
            depth: given.parsed("depth")?,
            ties: given.choice("ties")?.unwrap_or_default(),
            fail: given.choice("fail")?.unwrap_or_default(),
            order: given.choice("order")?.unwrap_or_default(),
            max_calls: given.parsed("max-calls")?.unwrap_or(SearchOptions::default().max_calls),
        };
        let mut view = View {
            max_nodes: given.read("max-nodes", parse_max_nodes)?.unwrap_or(View::default().max_nodes),
            show_depth: given.parsed("show-depth")?,
            focus: given.read("focus", |text| Some(text.split(',').map(str::to_owned).collect()))?.unwrap_or_default(),
            pseudocode: given.choice("pseudocode")?,
            theme: given.choice("theme")?.unwrap_or_default(),
            shapes: given.choice("shapes")?.unwrap_or_default(),
            title: given.parsed("title")?,
            ..View::default()
        };
        for (key, switch) in switches(&mut view) {
            *switch = given.switch(key)?;
        }
        Ok(Self { source, options, view })
    }

    /// Leaves out whatever has its default value, which keeps links short.
    pub(super) fn to_settings(&self) -> Settings {
        fn unless_default<T: Choice + Default + PartialEq>(choice: T) -> Option<String> {
            (choice != T::default()).then(|| choice.name().to_owned())
        }
        let switch = |is_on: bool| is_on.then(|| "1".to_owned());
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let (options, mut view) = (self.options, self.view.clone());
        let mut entries = match &self.source {
            Source::Tree { text, root } => {
                vec![("tree", Some(text.clone())), ("root", root.map(|root| root.name().to_owned()))]
            }
            Source::Game(setup) => vec![
                ("game", Some(setup.name.name().to_owned())),
                ("position", setup.position.clone()),
                ("misere", switch(setup.misere)),
                ("take-max", number(setup.take_max)),
                ("symmetry", switch(setup.symmetry)),
                ("quick-wins", switch(setup.quick_wins)),
            ],
        };
        let max_nodes = view.max_nodes.map_or("all".to_owned(), |most| most.to_string());
        entries.extend([
            ("algorithm", unless_default(options.algorithm)),
            ("depth", number(options.depth)),
            ("ties", unless_default(options.ties)),
            ("fail", unless_default(options.fail)),
            ("order", unless_default(options.order)),
            ("max-calls", number(Some(options.max_calls).filter(|&most| most != SearchOptions::default().max_calls))),
            ("max-nodes", (view.max_nodes != View::default().max_nodes).then_some(max_nodes)),
            ("show-depth", number(view.show_depth)),
            ("focus", (!view.focus.is_empty()).then(|| view.focus.join(","))),
            ("pseudocode", view.pseudocode.map(|lang| lang.name().to_owned())),
            ("theme", unless_default(view.theme)),
            ("shapes", unless_default(view.shapes)),
            ("title", view.title.clone()),
        ]);
        entries.extend(switches(&mut view).map(|(key, is_on)| (key, switch(*is_on))));
        entries.into_iter().filter_map(|(key, text)| Some((key.to_owned(), text?))).collect()
    }
}

/// `all`, or a count from 1.
pub(crate) fn parse_max_nodes(text: &str) -> Option<Option<usize>> {
    if text.eq_ignore_ascii_case("all") { Some(None) } else { text.parse().ok().filter(|&most| most > 0).map(Some) }
}
