//! Tidy tree layout with variable widths, after Reingold and Tilford.
//!
//! A subtree's contour is its silhouette: how far it reaches on each side, level by level. Sibling
//! subtrees are pushed together until their contours are a gap apart, once from the left and once
//! from the right. Either packing alone would crowd small subtrees against one large neighbour;
//! the mean of the two spreads them evenly.

use std::convert::identity;

/// Cousins stand this many gaps apart, so that families read as groups.
const COUSIN_GAPS: f64 = 2.2;

/// How far something reaches on each side of its axis. Both lengths are positive outward.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub left: f64,
    pub right: f64,
}

impl Reach {
    /// Less than any real reach.
    const NOTHING: Self = Self {
        left: f64::MIN,
        right: f64::MIN,
    };

    /// Grows to cover something whose own axis is at `x`.
    pub fn cover(&mut self, other: Self, x: f64) {
        self.left = self.left.max(other.left - x);
        self.right = self.right.max(other.right + x);
    }

    fn mirrored(self) -> Self {
        Self {
            left: self.right,
            right: self.left,
        }
    }
}

/// A node to place. Items are always listed in preorder.
pub(crate) struct Item {
    pub parent: Option<usize>,
    pub reach: Reach,
}

/// A subtree's reach at each level. The deepest comes first, so that adding a parent is a push.
type Contour = Vec<Reach>;

struct Subtree {
    root: usize,
    contour: Contour,
}

/// Gives each item's x. The root is at 0, and siblings are at least `gap` apart.
pub(crate) fn place(items: &[Item], gap: f64) -> Vec<f64> {
    let mut x = offsets_from_parents(items, gap);
    for (index, item) in items.iter().enumerate() {
        if let Some(parent) = item.parent {
            x[index] += x[parent];
        }
    }
    x
}

fn offsets_from_parents(items: &[Item], gap: f64) -> Vec<f64> {
    let mut from_parent = vec![0.0; items.len()];
    // Going backward, children are met before their parent. They wait here, the leftmost on top.
    let mut waiting: Vec<Subtree> = Vec::new();

    for (index, item) in items.iter().enumerate().rev() {
        let mut children = Vec::new();
        let mut contours = Vec::new();
        while let Some(child) = waiting.pop_if(|top| items[top.root].parent == Some(index)) {
            children.push(child.root);
            contours.push(child.contour);
        }

        let offsets = centred_offsets(&contours, gap);
        for (&child, &offset) in children.iter().zip(&offsets) {
            from_parent[child] = offset;
        }

        let mut contour = merge(&contours, &offsets);
        contour.push(item.reach);
        waiting.push(Subtree {
            root: index,
            contour,
        });
    }
    from_parent
}

/// Where sibling subtrees stand, measured from halfway between the first and the last.
fn centred_offsets(contours: &[Contour], gap: f64) -> Vec<f64> {
    if contours.is_empty() {
        return Vec::new();
    }
    let from_left = pack(contours.iter(), gap, identity);
    let from_right = pack(contours.iter().rev(), gap, Reach::mirrored);

    let mut means = Vec::with_capacity(contours.len());
    for (rightward, leftward) in from_left.iter().zip(from_right.iter().rev()) {
        means.push((rightward - leftward) / 2.0);
    }
    let middle = (means[0] + means[means.len() - 1]) / 2.0;
    means.into_iter().map(|mean| mean - middle).collect()
}

/// Pushes each subtree leftward against those before it, and gives its distance from the first.
/// Every reach is seen through `orient`, so a mirror packs them from the right.
fn pack<'c>(
    contours: impl Iterator<Item = &'c Contour>,
    gap: f64,
    orient: fn(Reach) -> Reach,
) -> Vec<f64> {
    let mut offsets = Vec::new();
    // How far right the subtrees packed so far reach, at each level from the top.
    let mut frontier: Vec<f64> = Vec::new();

    for contour in contours {
        let from_top = contour.iter().rev().copied().map(orient);

        let mut offset: f64 = 0.0;
        for (level, (reach, taken)) in from_top.clone().zip(&frontier).enumerate() {
            let least_gap = if level == 0 { gap } else { gap * COUSIN_GAPS };
            offset = offset.max(taken + least_gap + reach.left);
        }
        offsets.push(offset);

        frontier.resize(frontier.len().max(contour.len()), 0.0);
        for (level, reach) in from_top.enumerate() {
            frontier[level] = offset + reach.right;
        }
    }
    offsets
}

/// The one contour of siblings that stand at these offsets.
fn merge(contours: &[Contour], offsets: &[f64]) -> Contour {
    let height = contours.iter().map(Vec::len).max().unwrap_or(0);
    let mut merged = vec![Reach::NOTHING; height];
    for (contour, &offset) in contours.iter().zip(offsets) {
        for (total, &reach) in merged.iter_mut().rev().zip(contour.iter().rev()) {
            total.cover(reach, offset);
        }
    }
    merged
}

/// Like [`place`], for a folded tree, which often ends in a single line of open nodes.
///
/// The crown, which goes down to the last level that has several parents, is placed as usual. Each
/// level below it is one family. Centred under first children, those families would make a
/// staircase, so each stays within the crown's width, as near to its parent as it can.
pub(crate) fn place_balanced(items: &[Item], gap: f64) -> Vec<f64> {
    let levels = levels_of(items);
    let last_mixed = levels
        .iter()
        .rposition(|level| !is_one_family(items, level));
    // The crown always holds the root's children.
    let crown_levels = last_mixed.unwrap_or(1) + 1;
    let mut crown: Vec<usize> = levels
        .iter()
        .take(crown_levels)
        .flatten()
        .copied()
        .collect();
    crown.sort_unstable();

    let mut x = vec![0.0; items.len()];
    let mut crown_reach = Reach {
        left: 0.0,
        right: 0.0,
    };
    for (&index, crown_x) in crown.iter().zip(place(&subset(items, &crown), gap)) {
        x[index] = crown_x;
        crown_reach.cover(items[index].reach, crown_x);
    }

    for family in levels.iter().skip(crown_levels) {
        place_family(items, family, crown_reach, gap, &mut x);
    }
    x
}

/// The indices of the items on each level, from the top.
fn levels_of(items: &[Item]) -> Vec<Vec<usize>> {
    let mut levels: Vec<Vec<usize>> = Vec::new();
    let mut depths = vec![0; items.len()];
    for (index, item) in items.iter().enumerate() {
        let depth = item.parent.map_or(0, |parent| depths[parent] + 1);
        depths[index] = depth;
        if depth == levels.len() {
            levels.push(Vec::new());
        }
        levels[depth].push(index);
    }
    levels
}

fn is_one_family(items: &[Item], level: &[usize]) -> bool {
    let parent = items[level[0]].parent;
    level.iter().all(|&index| items[index].parent == parent)
}

/// The items at these sorted indices, as a tree of their own.
fn subset(items: &[Item], indices: &[usize]) -> Vec<Item> {
    let new_index = |old: usize| indices.binary_search(&old).ok();
    let renumbered = |&index: &usize| Item {
        parent: items[index].parent.and_then(new_index),
        reach: items[index].reach,
    };
    indices.iter().map(renumbered).collect()
}

/// Sets the x of siblings, as near to their parent as `bounds` allows. A family that is wider than
/// the bounds sticks out equally on both sides.
fn place_family(items: &[Item], family: &[usize], bounds: Reach, gap: f64, x: &mut [f64]) {
    let contours: Vec<Contour> = family
        .iter()
        .map(|&index| vec![items[index].reach])
        .collect();
    let offsets = centred_offsets(&contours, gap);

    let first = &items[family[0]];
    let last = &items[family[family.len() - 1]];
    let least_centre = first.reach.left - bounds.left - offsets[0];
    let most_centre = bounds.right - last.reach.right - offsets[family.len() - 1];
    let centre = if least_centre <= most_centre {
        let under_parent = first.parent.map_or(0.0, |parent| x[parent]);
        under_parent.clamp(least_centre, most_centre)
    } else {
        (least_centre + most_centre) / 2.0
    };

    for (&index, offset) in family.iter().zip(offsets) {
        x[index] = centre + offset;
    }
}
