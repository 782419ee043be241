//! The opponent's best and worst orders: two assignment problems. O(n³).

use pathfinding::kuhn_munkres::{kuhn_munkres, kuhn_munkres_min};
use pathfinding::matrix::Matrix;

use super::{Hand, Scoring};

/// The two extremes among the opponent's orders.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Replies {
    /// The order that is best for the opponent, with the lowest margin.
    pub best: Reply,
    /// The order that is worst for the opponent, with the highest margin.
    pub worst: Reply,
}

/// One order of the opponent's cards.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Reply {
    /// The opponent's card in each round.
    pub order: Vec<u64>,
    /// The first player's total less the opponent's.
    pub margin: i128,
}

impl Replies {
    /// Finds both, without counting any orders.
    pub fn to(hand: &Hand, scoring: Scoring) -> Self {
        let (mine, theirs) = (hand.mine(), hand.theirs());
        let margins =
            Matrix::from_fn(mine.len(), mine.len(), |(a, b)| scoring.margin(mine[a], theirs[b]));
        let reply = |(margin, choices): (i128, Vec<usize>)| Reply {
            order: choices.into_iter().map(|choice| theirs[choice]).collect(),
            margin,
        };
        Self { best: reply(kuhn_munkres_min(&margins)), worst: reply(kuhn_munkres(&margins)) }
    }
}
