//! Tidy tree layout with variable widths, after Reingold and Tilford.
//!
//! Subtrees are packed by their outlines, once from the left and once from the
//! right. The mean of the two spreads small subtrees evenly between large ones.

/// Cousins stand this many gaps apart, so that families read as groups.
const COUSIN_GAPS: f64 = 2.2;

/// How far something reaches on each side of its axis; both are positive outward.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub left: f64,
    pub right: f64,
}

pub(crate) struct Item {
    pub parent: Option<usize>,
    pub reach: Reach,
}

/// A subtree's reach at each level, the deepest first, so that adding a parent is a push.
type Outline = Vec<Reach>;

/// Each item's x, with the root at 0. Items are in preorder, and siblings at least `gap` apart.
pub(crate) fn place(items: &[Item], gap: f64) -> Vec<f64> {
    let mut x = vec![0.0; items.len()];
    // Finished subtrees whose parent is still to come; the leftmost is on top.
    let mut finished: Vec<(usize, Outline)> = Vec::new();
    for (index, item) in items.iter().enumerate().rev() {
        let count = finished
            .iter()
            .rev()
            .take_while(|(child, _)| items[*child].parent == Some(index))
            .count();
        let (children, outlines): (Vec<usize>, Vec<Outline>) =
            finished.drain(finished.len() - count..).rev().unzip();
        let offsets = centred_offsets(&outlines, gap);
        let mut outline = merge(&outlines, &offsets);
        for (child, offset) in children.into_iter().zip(offsets) {
            x[child] = offset;
        }

        outline.push(item.reach);
        finished.push((index, outline));
    }
    for (index, item) in items.iter().enumerate() {
        x[index] += item.parent.map_or(0.0, |parent| x[parent]);
    }
    x
}

/// Like [`place`], but below the last level that has several parents, each family stays within the width of the
/// whole, as near to its parent as it can. Centred under first children, they would make a staircase.
pub(crate) fn place_balanced(items: &[Item], gap: f64) -> Vec<f64> {
    let mut levels: Vec<Vec<usize>> = Vec::new();
    let mut depths = vec![0; items.len()];
    for (index, item) in items.iter().enumerate() {
        depths[index] = item.parent.map_or(0, |parent| depths[parent] + 1);
        levels.resize(levels.len().max(depths[index] + 1), Vec::new());
        levels[depths[index]].push(index);
    }
    let is_one_family = |level: &Vec<usize>| {
        level
            .iter()
            .all(|&index| items[index].parent == items[level[0]].parent)
    };
    let crown_depth = levels
        .iter()
        .rposition(|level| !is_one_family(level))
        .unwrap_or(0)
        .max(1);
    let crown: Vec<usize> = (0..items.len())
        .filter(|&index| depths[index] <= crown_depth)
        .collect();
    let in_crown = |&index: &usize| Item {
        parent: items[index]
            .parent
            .and_then(|parent| crown.binary_search(&parent).ok()),
        reach: items[index].reach,
    };
    let mut x = vec![0.0; items.len()];
    for (&index, placed) in crown
        .iter()
        .zip(place(&crown.iter().map(in_crown).collect::<Vec<_>>(), gap))
    {
        x[index] = placed;
    }
    let left = crown
        .iter()
        .map(|&index| x[index] - items[index].reach.left)
        .fold(0.0, f64::min);
    let right = crown
        .iter()
        .map(|&index| x[index] + items[index].reach.right)
        .fold(0.0, f64::max);
    for family in levels.iter().skip(crown_depth + 1) {
        let offsets = centred_offsets(
            &family
                .iter()
                .map(|&index| vec![items[index].reach])
                .collect::<Vec<_>>(),
            gap,
        );
        let (first, last) = (&items[family[0]], &items[family[family.len() - 1]]);
        let (least, most) = (
            left + first.reach.left - offsets[0],
            right - last.reach.right - offsets[family.len() - 1],
        );
        let under_parent = first.parent.map_or(0.0, |parent| x[parent]);
        let centre = if least <= most {
            under_parent.clamp(least, most)
        } else {
            (least + most) / 2.0
        };
        for (&index, offset) in family.iter().zip(offsets) {
            x[index] = centre + offset;
        }
    }
    x
}

fn centred_offsets(outlines: &[Outline], gap: f64) -> Vec<f64> {
    let from_left = pack(&mut outlines.iter(), gap, |reach| (reach.left, reach.right));
    let from_right = pack(&mut outlines.iter().rev(), gap, |reach| {
        (reach.right, reach.left)
    });
    let mean: Vec<f64> = from_left
        .iter()
        .zip(from_right.iter().rev())
        .map(|(left, right)| (left - right) / 2.0)
        .collect();
    let middle = mean
        .first()
        .zip(mean.last())
        .map_or(0.0, |(first, last)| (first + last) / 2.0);
    mean.into_iter().map(|offset| offset - middle).collect()
}

/// Pushes each subtree against those before it. `sides` gives a reach toward them, then away from them.
fn pack(
    outlines: &mut dyn Iterator<Item = &Outline>,
    gap: f64,
    sides: fn(&Reach) -> (f64, f64),
) -> Vec<f64> {
    let mut frontier: Vec<f64> = Vec::new();
    let place_next = |outline: &Outline| {
        let levels = || outline.iter().rev().map(sides).enumerate();
        let gap = |level: usize| if level == 0 { gap } else { gap * COUSIN_GAPS };
        let offset = levels()
            .zip(&frontier)
            .map(|((level, (toward, _)), edge)| edge + gap(level) + toward)
            .fold(0.0, f64::max);
        frontier.resize(frontier.len().max(outline.len()), 0.0);
        for (level, (_, away)) in levels() {
            frontier[level] = offset + away;
        }
        offset
    };
    outlines.map(place_next).collect()
}

fn merge(outlines: &[Outline], offsets: &[f64]) -> Outline {
    let height = outlines.iter().map(Vec::len).max().unwrap_or(0);
    let mut merged = vec![
        Reach {
            left: f64::MIN,
            right: f64::MIN
        };
        height
    ];
    for (outline, offset) in outlines.iter().zip(offsets) {
        for (total, reach) in merged.iter_mut().rev().zip(outline.iter().rev()) {
            *total = Reach {
                left: total.left.max(reach.left - offset),
                right: total.right.max(reach.right + offset),
            };
        }
    }
    merged
}
