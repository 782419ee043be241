//! The opponent's best and worst orders: two assignment problems. O(n³), or O(n log n) where only
//! rounds count.

use pathfinding::kuhn_munkres::{kuhn_munkres, kuhn_munkres_min};
use pathfinding::matrix::Matrix;

use super::{Hand, Lineup, Scoring};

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

/// The opponent's best orders if only wins count, and if only losses do.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Lineups {
    /// The order in which the opponent wins the most rounds.
    pub most_wins: Lineup,
    /// The order in which the opponent loses the fewest.
    pub fewest_losses: Lineup,
}

const ONE_SIZE: &str = "both players have as many cards";

impl Lineups {
    /// Finds both, without counting any orders.
    pub fn against(hand: &Hand) -> Self {
        let theirs = hand.theirs();
        Self {
            most_wins: Lineup::most_wins(&theirs, hand.mine()).expect(ONE_SIZE),
            fewest_losses: Lineup::fewest_losses(&theirs, hand.mine()).expect(ONE_SIZE),
        }
    }
}

impl Replies {
    /// Finds both, without counting any orders.
    pub fn to(hand: &Hand, scoring: Scoring) -> Self {
        let (mine, theirs) = (hand.mine(), hand.theirs());
        if scoring == Scoring::Rounds {
            let [best, worst] = [Lineup::best_margin, Lineup::worst_margin].map(|find| {
                let lineup = find(&theirs, mine).expect(ONE_SIZE);
                Reply { margin: -i128::from(lineup.margin()), order: lineup.order }
            });
            return Self { best, worst };
        }
        let margins =
            Matrix::from_fn(mine.len(), mine.len(), |(a, b)| scoring.margin(mine[a], theirs[b]));
        let reply = |(margin, choices): (i128, Vec<usize>)| Reply {
            order: choices.into_iter().map(|choice| theirs[choice]).collect(),
            margin,
        };
        Self { best: reply(kuhn_munkres_min(&margins)), worst: reply(kuhn_munkres(&margins)) }
    }
}
