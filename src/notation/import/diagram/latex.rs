//! LaTeX's forest, qtree and tikz-qtree.

use super::cursor::Cursor;
use super::sketch::{Look, Shape, Sketch};
use crate::error::{Error, Result};
use crate::notation::choose::Found;
use crate::notation::hints::player_in;

const COMMENTS: &[(&str, &str)] = &[("%", "\n")];

/// Every tree of a text, which may be a whole document.
pub(crate) fn find(text: &str) -> Vec<Found> {
    let mut cursor = Cursor {
        text,
        at: 0,
        comments: COMMENTS,
    };
    let mut found = Vec::new();
    while let Some(next) = cursor.rest().find(['\\', '%']) {
        cursor.at += next;
        cursor.ahead();
        let start = cursor.at;
        let is_forest = ["\\begin{forest}", "\\Forest{", "\\Forest*{"]
            .iter()
            .any(|opening| cursor.take(opening));
        if is_forest || (cursor.take("\\Tree") && cursor.ahead().starts_with('[')) {
            let mut reader = Reader {
                cursor,
                sketch: Sketch::default(),
                open: Vec::new(),
            };
            let outcome = if is_forest {
                reader.forest()
            } else {
                reader.qtree()
            };
            cursor = reader.cursor;
            let mut ahead = cursor;
            let end = if ahead.take("\\end{forest}") {
                ahead.at
            } else {
                cursor.at
            };
            found.push(reader.sketch.found("", start..end, outcome));
        } else if cursor.at == start && cursor.take("\\") && cursor.rest().starts_with(['%', '\\'])
        {
            cursor.at += 1;
        }
    }
    found
}

/// What a command prints. One that is not known is kept, so that `\sqrt{2}` is never taken for 2.
fn printed(command: &str) -> Option<&'static str> {
    const STYLES: [&str; 9] = ["text", "math", "bf", "it", "sc", "rm", "sf", "tt", "bold"];
    Some(match command {
        "infty" => "∞",
        "alpha" => "α",
        "beta" => "β",
        "le" | "leq" => "≤",
        "ge" | "geq" => "≥",
        "max" => "max ",
        "min" => "min ",
        "textminus" => "-",
        "triangle" | "bigtriangleup" | "vartriangle" => "△ ",
        "triangledown" | "bigtriangledown" | "nabla" => "▽ ",
        "emph" | "small" | "tiny" | "scriptsize" | "footnotesize" | "large" | "Large" | "strut"
        | "underline" | "fbox" | "boxed" | "mbox" | "num" | "ensuremath" => "",
        _ if STYLES.iter().any(|style| command.starts_with(style)) => "",
        _ => return None,
    })
}

/// The text that some LaTeX prints.
fn plain(latex: &str) -> String {
    let mut cursor = Cursor {
        text: latex,
        at: 0,
        comments: COMMENTS,
    };
    let mut text = String::new();
    loop {
        text += cursor.take_while(&|c| !"\\${}%~\n".contains(c));
        let Some(special) = cursor.rest().chars().next() else {
            return text.trim().replace("--", "-");
        };
        cursor.at += 1;
        match (
            special,
            cursor.take_while(&|c| special == '\\' && c.is_ascii_alphabetic()),
        ) {
            ('%', _) => drop(cursor.take_while(&|c| c != '\n')),
            ('~' | '\n', _) => text.push(' '),
            ('\\', "") => {
                let symbol =
                    cursor.take_bytes(cursor.rest().chars().next().map_or(0, char::len_utf8));
                text += match symbol {
                    "\\" => "\n",
                    "(" | ")" | "," | "!" | ";" => "",
                    _ => symbol,
                };
            }
            ('\\', "color" | "textcolor" | "phantom") => drop(cursor.enclosed('{', '}')),
            ('\\', "frac" | "tfrac" | "dfrac" | "nicefrac" | "sfrac") => {
                let above = match cursor.ahead().chars().next() {
                    Some('{') => cursor.enclosed('{', '}').unwrap_or_default(),
                    first => cursor.take_bytes(first.map_or(0, char::len_utf8)),
                };
                text.extend([above, "/"]);
            }
            ('\\', command) => {
                text += &printed(command).map_or_else(|| format!("\\{command} "), str::to_owned)
            }
            _ => {}
        }
    }
}

/// Takes from one of TikZ's or forest's options what it says of the node, or of the edge above it.
fn apply_option(option: &str, node: &mut Look, edge: &mut Look) {
    let (key, value) = option
        .split_once('=')
        .map_or((option.trim(), ""), |(key, value)| {
            (key.trim(), value.trim())
        });
    match key {
        "edge label" | "el" | "EL" | "my label" | "elabel" => {
            // As in `{node[midway]{text}}`.
            let text = value.split_once("node").and_then(|(_, node)| {
                node.rsplit_once(']')
                    .map_or(node, |split| split.1)
                    .split_once('{')
            });
            edge.caption = Some(plain(text.map_or(value, |(_, text)| text)));
        }
        "shape border rotate" | "rotate" => node.is_upside_down = value == "180",
        "regular polygon sides" if value == "3" => node.shape = Shape::Up,
        "label" => node.player = player_in(&plain(value)).or(node.player),
        _ if value.is_empty() && Shape::named(key) != Shape::Other => {
            node.shape = Shape::named(key)
        }
        _ if value.is_empty() => node.player = player_in(key).or(node.player),
        _ => {}
    }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    sketch: Sketch,
    /// The nodes whose bracket is open, and where.
    open: Vec<(u32, usize)>,
}

impl<'a> Reader<'a> {
    /// Up to the first character outside braces that `ends` it.
    fn until(&mut self, ends: &dyn Fn(char) -> bool) -> Result<&'a str> {
        let (start, mut is_math) = (self.cursor.at, false);
        while let Some(next) = self.cursor.rest().chars().next() {
            match next {
                '{' => drop(self.cursor.enclosed('{', '}')?),
                '%' if !ends(' ') => drop(self.cursor.take_while(&|c| c != '\n')),
                _ if (ends(next) && !(is_math && next == ' ')) || next == '%' => break,
                _ => {
                    is_math ^= next == '$';
                    self.cursor.at += next.len_utf8();
                    self.cursor.at += usize::from(
                        next == '\\' && self.cursor.rest().starts_with(['%', '\\', ',', '{', '}']),
                    );
                }
            }
        }
        Ok(&self.cursor.text[start..self.cursor.at])
    }

    fn add(&mut self, offset: usize, look: &Look, edge: &Look) -> Result<u32> {
        let node = self.sketch.node("", offset, look)?;
        if let Some(&(parent, _)) = self.open.last() {
            self.sketch.join(&[parent], &[node], edge)?;
        }
        Ok(node)
    }

    fn unclosed(&mut self, language: &str) -> Error {
        match self.open.last() {
            Some(&(_, at)) => Error::unclosed("[", "]").at(at..at + 1),
            None => self.cursor.unexpected(language),
        }
    }

    fn forest(&mut self) -> Result<()> {
        self.until(&|c| c == '[')?;
        loop {
            if self.cursor.take("[") {
                let offset = self.cursor.at - 1;
                let ends = |c: char| "[],".contains(c);
                let (mut look, mut edge) = (Look::default(), Look::default());
                look.caption = Some(plain(self.until(&ends)?));
                while self.cursor.take(",") {
                    self.cursor.ahead();
                    apply_option(self.until(&ends)?, &mut look, &mut edge);
                }
                let node = self.add(offset, &look, &edge)?;
                self.open.push((node, offset));
            } else if !self.open.is_empty() && self.cursor.take("]") {
                self.open.pop();
                if self.open.is_empty() {
                    let is_followed = { self.cursor }.ahead().starts_with(['[', ']']);
                    return if is_followed {
                        Err(self.cursor.unexpected("forest"))
                    } else {
                        Ok(())
                    };
                }
            } else if self.cursor.rest().starts_with('{') {
                // TikZ code may follow a node.
                self.cursor.enclosed('{', '}')?;
            } else {
                return Err(self.unclosed("forest"));
            }
        }
    }

    /// The options and the text of a TikZ node, up to its semicolon.
    fn tikz_node(&mut self, look: &mut Look) -> Result<()> {
        loop {
            self.cursor.take_while(&|c| !"[{;".contains(c));
            match self.cursor.rest().chars().next() {
                Some('[') => {
                    let options = self.cursor.enclosed('[', ']')?.split(',');
                    options.for_each(|option| apply_option(option, look, &mut Look::default()));
                }
                Some('{') => look.caption = Some(plain(self.cursor.enclosed('{', '}')?)),
                _ if self.cursor.take(";") => return Ok(()),
                _ => return Err(self.cursor.unexpected("qtree")),
            }
        }
    }

    fn qtree_label(&mut self, look: &mut Look) -> Result<()> {
        if self.cursor.rest().starts_with("\\node") {
            return self.tikz_node(look);
        }
        look.caption = Some(plain(
            self.until(&|c| c.is_whitespace() || "[]".contains(c))?,
        ));
        Ok(())
    }

    fn qtree(&mut self) -> Result<()> {
        let mut edge = Look::default();
        loop {
            let (rest, offset, mut look) = (self.cursor.ahead(), self.cursor.at, Look::default());
            if rest.is_empty() || rest.starts_with("\\end") {
                return Err(self.unclosed("qtree"));
            } else if self.cursor.take("]") {
                let closed = self.open.pop();
                // A label may follow the closing bracket.
                if let (Some((node, _)), true) = (closed, self.cursor.rest().starts_with('.')) {
                    self.cursor.at += 1;
                    self.qtree_label(&mut look)?;
                    *self.sketch.look(node) = look;
                }
                if self.open.is_empty() {
                    return Ok(());
                }
            } else if self.cursor.take("\\edge") {
                self.tikz_node(&mut edge)?;
            } else {
                let is_opening = self.cursor.take("[");
                if !is_opening || self.cursor.take(".") {
                    self.qtree_label(&mut look)?;
                }
                // qtree's `!` passes a command through.
                if is_opening || !rest.starts_with('!') {
                    let node = self.add(offset, &look, &std::mem::take(&mut edge))?;
                    self.open.extend(is_opening.then_some((node, offset)));
                }
            }
        }
    }
}
