//! The player is the opponent, and answers the first player's cards one by one.
//!
//! A move is the place of a card in the opponent's hand. The score is the opponent's lead.

use parlor::duel::{Duel, Hand, Replies};
use parlor::text::human::signed;
use parlor::{Limits, Result};
use serde_json::{Value, json};

use super::{Edit, Plan, Playable, illegal, no_such_edit, require_places};

const MOST_CARDS: usize = 60;

impl Playable for Duel {
    type Size = usize;

    fn size_of(hand: &Hand) -> usize {
        hand.size()
    }

    fn is_playable(&self, hand: &Hand) -> Result<bool> {
        Ok(hand.size() <= MOST_CARDS)
    }

    fn view(&self, hand: &Hand, moves: &[usize]) -> Result<Value> {
        let is_over = unplayed(hand, moves)?.is_empty();
        let texts = |cards: &[u64]| Vec::from_iter(cards.iter().map(u64::to_string));
        Ok(json!({
            "kind": "duel",
            "score": signed(points(self, hand, moves).sum()),
            "isOver": is_over,
            "shown": texts(hand.mine()),
            "hand": texts(&hand.theirs()),
            "points": Vec::from_iter(points(self, hand, moves).map(signed)),
        }))
    }

    fn plan(&self, hand: &Hand, moves: &[usize], _: &Limits) -> Result<Plan> {
        let (mut left, theirs, mut moves) = (unplayed(hand, moves)?, hand.theirs(), moves.to_vec());
        if !left.is_empty() {
            let shown = hand.mine()[moves.len()..].iter().copied();
            let rest = Hand::against(shown, left.iter().map(|&place| theirs[place]))?;
            for card in Replies::to(&rest, self.scoring).best.order {
                let at = left.iter().position(|&place| theirs[place] == card);
                moves.push(left.remove(at.expect("a reply is an order of the cards left")));
            }
        }
        Ok(Plan::Optimal { score: signed(points(self, hand, &moves).sum()), moves })
    }

    /// Swaps two cards. The first player's places come first.
    fn edited(&self, hand: &Hand, edit: Edit) -> Result<Hand> {
        let Edit::Picks(picks) = edit else { return Err(no_such_edit()) };
        let mut cards = [hand.mine(), &hand.theirs()].concat();
        require_places(picks, cards.len())?;
        cards.swap(picks[0], picks[1]);
        let (mine, theirs) = cards.split_at(hand.size());
        let (mine, theirs) = (mine.iter().copied(), theirs.iter().copied());
        if hand.is_dealt() { Hand::new(mine) } else { Hand::against(mine, theirs) }
    }
}

fn unplayed(hand: &Hand, moves: &[usize]) -> Result<Vec<usize>> {
    let mut left = Vec::from_iter(0..hand.size());
    for &played in moves {
        left.remove(left.binary_search(&played).map_err(|_| illegal(played))?);
    }
    Ok(left)
}

/// What each round adds to the opponent's lead.
fn points(duel: &Duel, hand: &Hand, moves: &[usize]) -> impl Iterator<Item = i128> {
    let theirs = hand.theirs();
    let rounds = hand.mine().iter().zip(moves);
    rounds.map(move |(&shown, &place)| -duel.scoring.margin(shown, theirs[place]))
}
