//! Steps that contract edges of a graph and renumber its vertices, which keeps a tree a tree.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::replay::Cut;
use super::{Shrinker, Steps};
use crate::layout::MOST_VALUES;
use crate::layout::model::{Demand, VariableId};
use crate::layout::tally::Partition;
use crate::layout::values::{Cell, Node, Path};

/// The names of a graph's two ends, and of its number of vertices.
#[derive(Clone, Copy)]
struct Graph {
    ends: [VariableId; 2],
    order: VariableId,
}

impl<'a> Shrinker<'a> {
    pub(super) fn contractions(self) -> Steps<'a> {
        Box::new(self.graphs().into_iter().flat_map(move |graph| {
            self.places(graph.order).into_iter().flat_map(move |(path, _)| {
                let edges = self.input.values()[graph.ends[0]].get(&path).map_or(0, Node::len);
                self.runs(edges, edges).cartesian_product([false, true]).map(
                    move |((start, count), keeps_last)| {
                        let path = path.clone();
                        self.step(move |values| {
                            self.contract(values, graph, &path, start..start + count, keeps_last)
                        })
                    },
                )
            })
        }))
    }

    /// The lists with two indices into the same things, whether or not a limit calls them graphs.
    fn graphs(self) -> Vec<Graph> {
        let variables = &self.model.variables;
        let mut graphs = Vec::new();
        for order in self.model.size_variables().filter(|&order| self.model.is_length(order)) {
            let is_listed = |&end: &VariableId| {
                variables[end]
                    .axes
                    .split_last()
                    .is_some_and(|(_, outer)| outer == variables[order].axes)
            };
            let pointers = self.pointers(order).into_iter().filter(is_listed).sorted();
            for (_, ends) in &pointers.chunk_by(|&end| (&variables[end].axes, variables[end].form))
            {
                graphs.extend(ends.collect_vec().first_chunk().map(|&ends| Graph { ends, order }));
            }
        }
        graphs
    }

    /// The vertices that these edges join become one, which keeps the data of the first or the last.
    fn contract(
        self,
        values: &mut [Node],
        graph: Graph,
        path: &Path,
        run: Range<usize>,
        keeps_last: bool,
    ) -> Option<Cut> {
        let model = self.model;
        let old = self.input.values();
        let has_vertex_data = model
            .lists
            .iter()
            .any(|list| model.axes[list.axis].length.variable() == Some(graph.order));
        let Cell::Number(order) = old[graph.order].cell(path.iter().copied()) else { return None };
        let count = usize::try_from(order)
            .ok()
            .filter(|&count| count <= MOST_VALUES && (has_vertex_data || !keeps_last))?;
        let first = graph.ends.iter().map(|&end| model.bounds[end].low).min()?.min(1);
        let vertex = |label: i128| {
            usize::try_from(label.checked_sub(first)?).ok().filter(|&vertex| vertex < count)
        };
        let column = |end: VariableId| {
            if let Node::Numbers(ends) = old[end].get(path)? { Some(ends) } else { None }
        };
        let edges = column(graph.ends[0])?.iter().zip(column(graph.ends[1])?);
        let edges = edges.map(|(&u, &v)| vertex(u).zip(vertex(v))).collect_vec();

        let (labels, vertices) = renumbered(count, &edges[run], keeps_last);
        let is_simple = model
            .groups
            .iter()
            .any(|group| group.demand == Demand::Simple && graph.ends.contains(&group.last));
        let mut seen = HashSet::new();
        let stays = |edge: &Option<(usize, usize)>| {
            edge.is_none_or(|(u, v)| {
                let pair = [labels[u].min(labels[v]), labels[u].max(labels[v])];
                (u == v || pair[0] != pair[1]) && (!is_simple || seen.insert(pair))
            })
        };
        let kept = edges.iter().positions(stays).collect_vec();

        for pointer in self.pointers(graph.order) {
            self.numbers_beside(values, pointer, graph.order, path, |label| {
                *label = vertex(*label).map_or(*label, |old| first + labels[old] as i128)
            });
        }
        let axis = model.variables[graph.ends[0]].axes[path.len()];
        if let Some(size) = model.axes[axis].length.variable() {
            self.numbers_beside(values, size, graph.order, path, |size| *size = kept.len() as i128);
        }
        values[graph.order].set(path, vertices.len() as i128);
        Some(Cut { edges: Some((axis, kept)), vertices, ..Cut::default() })
    }
}

/// The new number of each vertex once these edges are contracted, and the old vertex behind each new one.
fn renumbered(
    count: usize,
    edges: &[Option<(usize, usize)>],
    keeps_last: bool,
) -> (Vec<usize>, Vec<usize>) {
    let mut parts = Partition::new(count);
    edges.iter().flatten().for_each(|&(u, v)| parts.join(u, v));
    let mut labels = vec![0; count];
    let mut vertices = Vec::new();
    for vertex in 0..count {
        let root = parts.root(vertex);
        labels[vertex] = if root == vertex { vertices.len() } else { labels[root] };
        if root == vertex {
            vertices.push(vertex);
        } else if keeps_last {
            vertices[labels[root]] = vertex;
        }
    }
    (labels, vertices)
}
