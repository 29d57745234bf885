//! The owners, the targets and the start, from the variables that stand beside a graph.

use super::datum::{Datum, Form, Variable};
use super::roles::{Numbering, Role, Who, is_start, role_of};
use super::turns::Turns;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::graph::Vertex;
use crate::graph::draft::{Draft, Ending, Told};
use crate::lang::{Lang, Notice, brief};

/// A variable that lists vertices. An error says why they are not known.
struct Set {
    name: String,
    /// It is `None` for a list of draws.
    who: Option<Who>,
    vertices: Result<Vec<Vertex>>,
    is_computed: bool,
}

#[derive(Default)]
struct Sides {
    owned: Vec<Set>,
    endings: Vec<Set>,
    /// A variable's name, and the player that it gives to each vertex, if it gives them all.
    owner_table: Option<(String, Option<Vec<Who>>)>,
    /// The lists of vertices whose names say nothing.
    unknown: Vec<String>,
}

/// `is_json` says that the names are our own keys, so that each must hold what it promises.
pub(super) fn read(
    draft: &mut Draft,
    variables: Vec<Variable>,
    turns: Turns,
    is_json: bool,
) -> Result<()> {
    let mut sides = Sides::default();
    for variable in variables {
        sides.add(draft, variable, is_json)?;
    }
    let numbering = Numbering::of(&sides.mentions(&turns));
    let has_unknown = !sides.unknown.is_empty();
    let unknown = brief(&sides.unknown.join("`, `"));

    let owners = if !sides.owned.is_empty() {
        owners_from_sets(draft, sides.owned, numbering)
    } else if let Some((name, players)) = sides.owner_table {
        owners_from_table(&name, players, numbering)
    } else {
        owners_from_turns(turns, numbering)
    };
    draft.owners = match owners {
        Told::Nothing if has_unknown => Told::Unclearly(Error::set_may_be_owners(&unknown)),
        owners => owners,
    };
    draft.endings = endings(sides.endings, numbering).unwrap_or_else(Told::Unclearly);
    draft.unread_sets = sides.unknown;
    Ok(())
}

impl Sides {
    fn add(&mut self, draft: &mut Draft, variable: Variable, is_json: bool) -> Result<()> {
        let Variable { name, value, .. } = variable;
        if is_start(&name)
            && let Ok(datum) = &value
        {
            draft.start = draft.find(&datum.key()).or(draft.start);
            if draft.start.is_none() && is_json {
                return Err(not_in_graph(&name, datum));
            }
            if draft.find(&datum.key()).is_some() {
                return Ok(());
            }
        }
        let role = role_of(&name);
        if let Ok(datum) = &value
            && role == Some(Role::OwnerTable)
            && !matches!(datum.form, Form::Scalar)
        {
            self.owner_table = Some((name, players_in(draft, datum)));
            return Ok(());
        }
        if !is_json && !may_be_set(draft, &name, &value) {
            return Ok(());
        }

        let is_computed = value.is_err();
        let vertices = value.and_then(|datum| vertices_in(draft, &name, &datum));
        if let Ok(vertices) = &vertices {
            draft.sets.push((name.clone(), vertices.clone()));
        }
        let (sets, who) = match role {
            Some(Role::Owned(who)) => (&mut self.owned, Some(who)),
            Some(Role::Targets(who)) => (&mut self.endings, Some(who)),
            Some(Role::Draws) => (&mut self.endings, None),
            Some(Role::OwnerTable) | None => {
                // A list of no vertex, or of them all, says nothing of the players.
                let is_part = |list: Vec<Vertex>| (1..draft.names.len()).contains(&list.len());
                if vertices.is_ok_and(is_part) && !name.is_empty() {
                    self.unknown.push(name);
                }
                return Ok(());
            }
        };
        sets.push(Set {
            name,
            who,
            vertices,
            is_computed,
        });
        Ok(())
    }

    fn mentions(&self, turns: &Turns) -> Vec<Who> {
        let sets = self.owned.iter().chain(&self.endings);
        let mut mentions: Vec<Who> = sets.filter_map(|set| set.who).collect();
        if let Some((_, Some(players))) = &self.owner_table {
            mentions.extend(players);
        }
        if let Turns::Found { players, .. } = turns {
            mentions.extend(players);
        }
        mentions
    }
}

/// Short names have other uses too: `J1 = 1`, `s1 = (2, 1)` and `t0 = time()` are no sets.
fn may_be_set(draft: &Draft, name: &str, value: &Result<Datum>) -> bool {
    let is_short = name.len() <= "t0".len();
    let Ok(datum) = value else {
        return !is_short || name.starts_with(char::is_uppercase);
    };
    if draft.find(&datum.key()).is_some() && !matches!(datum.form, Form::List(_)) {
        let names_targets = matches!(role_of(name), Some(Role::Targets(_)));
        return names_targets && (!is_short || name.starts_with('F'));
    }
    datum.items().is_some()
}

fn not_in_graph(name: &str, datum: &Datum) -> Error {
    Error::not_in_graph(brief(&datum.name()), brief(name)).at(datum.span())
}

/// The vertices of a list, or the one vertex that stands alone.
fn vertices_in(draft: &Draft, name: &str, datum: &Datum) -> Result<Vec<Vertex>> {
    let vertex = |item: &Datum| {
        draft
            .find(&item.key())
            .ok_or_else(|| not_in_graph(name, item))
    };
    let is_list = matches!(datum.form, Form::List(_));
    match datum.items() {
        Some(items) if is_list || vertex(datum).is_err() => items.iter().map(vertex).collect(),
        _ => Ok(vec![vertex(datum)?]),
    }
}

/// The player of each vertex, from a dictionary or from a list in the vertices' order.
fn players_in(draft: &Draft, table: &Datum) -> Option<Vec<Who>> {
    let mut players = vec![None; draft.names.len()];
    if let Form::Map(members) = &table.form {
        for (key, player) in members {
            players[draft.find(&key.key())?] = Who::read(&player.name());
        }
    } else {
        for (index, player) in table.items()?.iter().enumerate() {
            players[draft.find(&index.to_string())?] = Who::read(&player.name());
        }
    }
    players.into_iter().collect()
}

fn owners_from_sets(draft: &Draft, sets: Vec<Set>, numbering: Numbering) -> Told<Vec<Player>> {
    let mut named = vec![None; draft.names.len()];
    let mut known: Vec<(String, Player)> = Vec::new();
    let mut first_error = None;
    for set in sets {
        let Some(player) = set.who.and_then(|who| numbering.player(who)) else {
            return Told::Unclearly(Error::owner_number_unclear(brief(&set.name)));
        };
        let vertices = match set.vertices {
            Ok(vertices) => vertices,
            // A program often computes the second player's set as all that is not the first's.
            Err(error) if set.is_computed => {
                first_error.get_or_insert(error);
                continue;
            }
            Err(error) => return Told::Unclearly(error),
        };
        for vertex in vertices {
            if named[vertex].replace(player) == Some(player.opponent()) {
                return Told::Unclearly(Error::owned_by_both(brief(&draft.names[vertex])));
            }
        }
        known.push((brief(&set.name), player));
    }
    if let Some(error) = first_error
        && known.is_empty()
    {
        return Told::Unclearly(error);
    }
    let notice = Notice::note(&|lang| {
        let part = |(name, player): &(String, Player)| lang.set_is_owned(name, player.title(lang));
        let mut parts: Vec<String> = known.iter().map(part).collect();
        if let [(_, player)] = known[..] {
            parts.push(lang.rest_is_owned(player.opponent().title(lang)));
        }
        parts.join(", ")
    });
    let players: Vec<Player> = known.iter().map(|&(_, player)| player).collect();
    complete_owners(draft, &named, &players, notice)
}

/// Gives the vertices with no owner to the player who was not `mentioned`. If both were, only a
/// target can do without one.
pub(super) fn complete_owners(
    draft: &Draft,
    named: &[Option<Player>],
    mentioned: &[Player],
    notice: Notice,
) -> Told<Vec<Player>> {
    let mut players = [Player::Min, Player::Max].into_iter();
    let unmentioned = players.find(|player| !mentioned.contains(player));
    let owners = named
        .iter()
        .map(|owner| owner.or(unmentioned).unwrap_or(Player::Min));
    let owners = owners.collect();
    if unmentioned.is_some() {
        return Told::Clearly(owners, notice);
    }
    let ownerless = (0..named.len()).filter(|&vertex| named[vertex].is_none());
    let (dead_ends, others): (Vec<Vertex>, Vec<Vertex>) =
        ownerless.partition(|&vertex| draft.successors[vertex].is_empty());
    if let Some(&vertex) = others.first() {
        return Told::Unclearly(Error::no_owner(brief(&draft.names[vertex])));
    }
    match dead_ends.first() {
        Some(&vertex) => {
            Told::IfTargets(owners, notice, Error::no_owner(brief(&draft.names[vertex])))
        }
        None => Told::Clearly(owners, notice),
    }
}

fn numbered(players: &[Who], numbering: Numbering) -> Option<Vec<Player>> {
    players.iter().map(|&who| numbering.player(who)).collect()
}

/// What the text writes for MAX.
fn max_spelling(players: &[Who], numbering: Numbering, lang: Lang) -> String {
    let is_max = |who: &&Who| numbering.player(**who) == Some(Player::Max);
    match players.iter().find(is_max) {
        Some(Who::Numbered(number)) => lang.player_numbered(number),
        _ => lang.first_player(),
    }
}

fn owners_from_table(
    name: &str,
    players: Option<Vec<Who>>,
    numbering: Numbering,
) -> Told<Vec<Player>> {
    let Some(players) = players else {
        return Told::Unclearly(Error::owner_table_unclear(brief(name)));
    };
    let Some(owners) = numbered(&players, numbering) else {
        return Told::Unclearly(Error::owner_number_unclear(brief(name)));
    };
    let text = |lang: Lang| lang.owners_in(brief(name), max_spelling(&players, numbering, lang));
    Told::Clearly(owners, Notice::note(&text))
}

fn owners_from_turns(turns: Turns, numbering: Numbering) -> Told<Vec<Player>> {
    let (players, is_first) = match turns {
        Turns::Absent => return Told::Nothing,
        Turns::Unclear => return Told::Unclearly(Error::turn_unclear()),
        Turns::Found { players, is_first } => (players, is_first),
    };
    let Some(owners) = numbered(&players, numbering) else {
        return Told::Unclearly(Error::turn_unclear());
    };
    let notice = Notice::note(&|lang| {
        let max = max_spelling(&players, numbering, lang);
        if is_first {
            lang.player_comes_first(max)
        } else {
            lang.player_comes_last(max)
        }
    });
    Told::Clearly(owners, notice)
}

fn endings(sets: Vec<Set>, numbering: Numbering) -> Result<Told<Vec<Ending>>> {
    let mut endings = Vec::new();
    let mut known = Vec::new();
    for set in sets {
        let unclear = || Error::target_number_unclear(brief(&set.name));
        let winner = set.who.map(|who| numbering.player(who).ok_or_else(unclear));
        let winner = winner.transpose()?;
        let vertices = set.vertices?;
        if !vertices.is_empty() {
            known.push((brief(&set.name), winner));
        }
        endings.extend(vertices.into_iter().map(|vertex| Ending { vertex, winner }));
    }
    if endings.is_empty() {
        return Ok(Told::Nothing);
    }
    let notice = Notice::note(&|lang| {
        let part = |(name, winner): &(String, Option<Player>)| match winner {
            Some(winner) => lang.set_is_won(name, winner.title(lang)),
            None => lang.set_is_drawn(name),
        };
        known.iter().map(part).collect::<Vec<_>>().join(", ")
    });
    Ok(Told::Clearly(endings, notice))
}
