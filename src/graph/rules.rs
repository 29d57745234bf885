//! The flags of `--graph`, and how they settle a draft into an arena.

use std::collections::HashMap;
use std::mem::take;

use super::arena::{Arena, Vertex};
use super::draft::{Draft, Ending, Told, drop_repeated_edges};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::{Notice, brief};

/// A name in a list holds at most this many commas.
const MOST_COMMAS: usize = 64;

/// Each list is as it was typed, with commas between its names.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Rules {
    pub max_owns: Option<String>,
    pub max_wins: Option<String>,
    pub min_wins: Option<String>,
    pub impartial: bool,
}

impl Rules {
    /// The first flag that names vertices, if one is given.
    pub fn first_list(&self) -> Option<&'static str> {
        let lists = [
            ("--max-owns", &self.max_owns),
            ("--max-wins", &self.max_wins),
            ("--min-wins", &self.min_wins),
        ];
        let (flag, _) = lists.into_iter().find(|(_, list)| list.is_some())?;
        Some(flag)
    }

    pub fn settle(&self, mut draft: Draft) -> Result<Arena> {
        if self.impartial
            && let Some(flag) = self.first_list()
        {
            return Err(Error::impartial_has_no_sides(flag));
        }
        let owners = self.owners(&mut draft)?;
        let endings = self.endings(&mut draft, owners.is_some())?;
        self.warn_of_unread_sets(&mut draft);
        drop_repeated_edges(&mut draft.successors);
        let mut arena = Arena {
            targets: vec![None; draft.names.len()],
            names: draft.names,
            successors: draft.successors,
            owners,
            stuck_player_loses: false,
            start: draft.start,
            boards: None,
            notices: draft.notices,
        };
        if endings.is_empty() {
            arena.let_stuck_player_lose();
            arena.notices.push(Notice::note(&|lang| lang.no_targets()));
        }
        for ending in endings {
            end_at(&mut arena, &ending)?;
        }
        Ok(arena)
    }

    fn warn_of_unread_sets(&self, draft: &mut Draft) {
        let lists = [&self.max_owns, &self.max_wins, &self.min_wins];
        let named = lists.into_iter().flatten().flat_map(|list| list.split(','));
        let named: Vec<&str> = named.map(str::trim).collect();
        draft
            .unread_sets
            .retain(|set| !named.contains(&set.as_str()));
        if !draft.unread_sets.is_empty() {
            let names = brief(&draft.unread_sets.join("`, `"));
            draft
                .notices
                .push(Notice::warning(&|lang| lang.sets_unread(&names)));
        }
    }

    fn owners(&self, draft: &mut Draft) -> Result<Option<Vec<Player>>> {
        if let Some(list) = &self.max_owns {
            let owned = listed(draft, "--max-owns", list)?;
            return Ok(Some(draft.owned_by(Player::Max, &owned)));
        }
        let has_targets = self.first_list().is_some() || !matches!(draft.endings, Told::Nothing);
        match take(&mut draft.owners) {
            Told::Clearly(..) | Told::IfTargets(..) if self.impartial => {
                let notice = Notice::note(&|lang| lang.owners_set_aside());
                draft.notices.push(notice);
                Ok(None)
            }
            _ if self.impartial => Ok(None),
            Told::IfTargets(_, _, error) if !has_targets => Err(error),
            Told::Clearly(owners, notice) | Told::IfTargets(owners, notice, _) => {
                draft.notices.push(notice);
                Ok(Some(owners))
            }
            Told::Unclearly(error) => Err(error),
            Told::Nothing => {
                draft.notices.push(Notice::note(&|lang| lang.no_owners()));
                Ok(None)
            }
        }
    }

    fn endings(&self, draft: &mut Draft, has_owners: bool) -> Result<Vec<Ending>> {
        let has_flag = self.max_wins.is_some() || self.min_wins.is_some();
        let told = take(&mut draft.endings);
        if !has_owners {
            if has_flag || !matches!(told, Told::Nothing) {
                if !self.impartial {
                    return Err(Error::targets_need_owners());
                }
                let notice = Notice::warning(&|lang| lang.targets_set_aside());
                draft.notices.push(notice);
            }
            return Ok(Vec::new());
        }

        let mut endings = match told {
            Told::Clearly(endings, notice) | Told::IfTargets(endings, notice, _) => {
                if !has_flag {
                    draft.notices.push(notice);
                }
                endings
            }
            Told::Unclearly(error) if !has_flag => return Err(error),
            Told::Unclearly(_) | Told::Nothing => Vec::new(),
        };
        let flags = [
            (Player::Max, "--max-wins", &self.max_wins),
            (Player::Min, "--min-wins", &self.min_wins),
        ];
        for (player, flag, list) in flags {
            let Some(list) = list else { continue };
            let winner = Some(player);
            endings.retain(|ending| ending.winner != winner);
            let targets = listed(draft, flag, list)?.into_iter();
            endings.extend(targets.map(|vertex| Ending { vertex, winner }));
        }
        Ok(endings)
    }
}

fn end_at(arena: &mut Arena, ending: &Ending) -> Result<()> {
    let name = || brief(&arena.names[ending.vertex]);
    let earlier = arena.targets[ending.vertex];
    let Some(winner) = ending.winner else {
        if !arena.successors[ending.vertex].is_empty() {
            return Err(Error::draw_has_moves(name()));
        }
        return Ok(());
    };
    if earlier == Some(winner.opponent()) {
        return Err(Error::target_of_both(name()));
    }
    arena.targets[ending.vertex] = Some(winner);
    Ok(())
}

/// A name without the spaces and the quotes that a shell or a program may add or drop.
pub(super) fn squeezed(name: &str) -> String {
    name.replace([' ', '\'', '"'], "")
}

/// The vertices that a flag lists. A name may hold commas, so the longest that fits is taken.
fn listed(draft: &Draft, flag: &str, list: &str) -> Result<Vec<Vertex>> {
    let mut by_name = HashMap::new();
    for (vertex, name) in draft.names.iter().enumerate() {
        by_name.entry(squeezed(name)).or_insert(vertex);
    }
    for (vertex, name) in draft.names.iter().enumerate() {
        by_name.insert(name.clone(), vertex);
    }
    let named = |name: &str| {
        let exact = by_name.get(name).copied().or_else(|| draft.find(name));
        exact.or_else(|| by_name.get(&squeezed(name)).copied())
    };

    let pieces: Vec<&str> = list.split(',').collect();
    let mut rest = &pieces[..];
    let mut vertices = Vec::new();
    while let Some(first) = rest.first().map(|piece| piece.trim()) {
        let mut counts = (1..=rest.len().min(MOST_COMMAS)).rev();
        let longest =
            counts.find_map(|count| Some((count, named(rest[..count].join(",").trim())?)));
        let mut taken = 1;
        if let Some((count, vertex)) = longest {
            vertices.push(vertex);
            taken = count;
        } else if let Some((_, set)) = draft.sets.iter().find(|(name, _)| name == first) {
            vertices.extend(set);
        } else if !first.is_empty() {
            return Err(no_such_vertex(&draft.names, flag, first));
        }
        rest = &rest[taken..];
    }
    Ok(vertices)
}

pub(super) fn no_such_vertex(names: &[String], flag: &str, wanted: &str) -> Error {
    const MOST_LISTED: usize = 40;
    let first_names = &names[..names.len().min(MOST_LISTED)];
    Error::no_such_vertex(flag, brief(wanted), brief(&first_names.join(", ")))
}
