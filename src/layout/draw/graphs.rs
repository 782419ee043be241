//! Trees and graphs on the vertices `0..n`, in the shapes that break programs.

use std::collections::HashSet;

use itertools::Itertools;

use super::dice::Dice;

pub type Edge = [u32; 2];

#[derive(Clone, Copy)]
enum Shape {
    Path,
    Star,
    Random,
    Binary,
    /// A path with a leaf on each vertex.
    Caterpillar,
    /// A path that ends in a star.
    Broom,
    Deep,
}

pub struct Wish {
    pub vertices: usize,
    pub edges: usize,
    pub is_connected: bool,
    pub is_simple: bool,
}

/// A tree's edges run from parent to child, unless the dice turn them round.
pub fn graph(wish: &Wish, dice: &mut Dice) -> Vec<Edge> {
    let count = wish.vertices;
    let has_tree = wish.is_connected || dice.one_in(2);
    let mut edges = if has_tree { tree(count.min(wish.edges + 1), dice) } else { Vec::new() };
    add_edges(&mut edges, wish, dice);
    if !dice.one_in(3) && count <= 2 * wish.edges + 2 {
        let mut labels = (0..count as u32).collect_vec();
        let kept = usize::from(dice.one_in(2)).min(count);
        dice.shuffle(&mut labels[kept..], count);
        edges.iter_mut().flatten().for_each(|end| *end = labels[*end as usize]);
    }
    if dice.one_in(2) {
        dice.shuffle(&mut edges, wish.edges);
    }
    match dice.index(4) {
        0 => edges.iter_mut().for_each(|edge| edge.reverse()),
        1 => edges.iter_mut().for_each(|edge| edge.swap(0, dice.index(2))),
        _ => {}
    }
    edges
}

fn tree(vertices: usize, dice: &mut Dice) -> Vec<Edge> {
    use Shape::*;
    let shape =
        dice.pick(&[Path, Path, Star, Random, Random, Random, Binary, Caterpillar, Broom, Deep]);
    let edge = |child: usize| {
        let parent = match shape {
            Path => child - 1,
            Star => 0,
            Random => dice.index(child),
            Binary => (child - 1) / 2,
            Caterpillar => (child - 1) & !1,
            Broom => (child - 1).min(vertices / 2),
            Deep => child - 1 - dice.index(child.min(3)),
        };
        [parent as u32, child as u32]
    };
    (1..vertices).map(edge).collect()
}

/// Adds random edges until there are enough, or no more can be.
fn add_edges(edges: &mut Vec<Edge>, wish: &Wish, dice: &mut Dice) {
    let missing = wish.edges - edges.len();
    if missing == 0 || wish.vertices == 0 {
        return;
    }
    let mut any = || [(); 2].map(|()| dice.index(wish.vertices) as u32);
    if !wish.is_simple {
        return edges.extend((0..missing).map(|_| any()));
    }
    let mut seen: HashSet<Edge> = edges.iter().copied().collect();
    let pairs = wish.vertices as u64 * (wish.vertices as u64 - 1) / 2;
    if pairs > 3 * wish.edges as u64 {
        let ascending = std::iter::repeat_with(any).map(|[u, v]| [u.min(v), u.max(v)]);
        return edges
            .extend(ascending.filter(|&[u, v]| u != v && seen.insert([u, v])).take(missing));
    }
    let mut unused = (0..wish.vertices as u32)
        .array_combinations()
        .filter(|edge| !seen.contains(edge))
        .collect_vec();
    dice.shuffle(&mut unused, missing);
    edges.extend(unused.into_iter().take(missing));
}
