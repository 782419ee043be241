//! Hands and tallies as text.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::rules::{Cards, Fault, MOST_CARDS};
use super::{Hand, Lineups, Replies, Tally};
use crate::text::human::not_a_card;
use crate::text::{Line, Lines, Output, OwnedLine, digits_at, is_separator, is_title};
use crate::{Message, Result, message};

/// Two hands of the most cards fit, with twenty digits to a card.
const LONGEST_LINE: usize = 64 << 20;

pub(super) struct Reader<'a> {
    lines: Lines<'a>,
    asked_size: Option<usize>,
    most_cards: usize,
    /// The size of the first dealt hand, which the others must share.
    dealt_size: Option<usize>,
    count_line: Option<(u64, OwnedLine)>,
    hands: u64,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>, asked_size: Option<usize>, most_cards: usize) -> Self {
        let lines = if most_cards > MOST_CARDS { lines.with_longest(LONGEST_LINE) } else { lines };
        Self { lines, asked_size, most_cards, dealt_size: None, count_line: None, hands: 0 }
    }

    pub fn next_hand(&mut self) -> Result<Option<Hand>> {
        while self.lines.advance_between_cases()? {
            let line = self.lines.line();
            let at_top = self.hands == 0 && self.count_line.is_none();
            let (mine, theirs) = match split_cards(line) {
                Err(_) if at_top && is_title(line.text) => continue,
                cards => cards?,
            };
            if let (true, &[count], None) = (at_top, &mine[..], &theirs) {
                self.count_line = Some((count, line.keep()));
                continue;
            }
            if let Some(cause) = self.misfit(mine.len(), theirs.is_none()) {
                return Err(line.error(line.indent(), cause));
            }
            let hand = Hand::checked(mine, theirs, self.most_cards)
                .map_err(|fault| locate(line, fault))?;
            if hand.is_dealt() {
                self.dealt_size = Some(hand.size());
            }
            self.hands += 1;
            return Ok(Some(hand));
        }
        self.finish()
    }

    /// Why a hand of this size cannot come next.
    fn misfit(&self, cards: usize, is_dealt: bool) -> Option<Message> {
        match (&self.count_line, self.asked_size, self.dealt_size) {
            (&Some((promised, _)), ..) if promised == self.hands => {
                Some(message!("duel-hand-beyond-count", promised))
            }
            (_, Some(asked), _) if asked != cards => {
                Some(message!("duel-hand-not-as-asked", cards, asked = asked.to_string()))
            }
            (.., Some(first)) if is_dealt && first != cards => {
                Some(message!("duel-hand-not-as-first", cards, first = first.to_string()))
            }
            _ => None,
        }
    }

    fn finish(&mut self) -> Result<Option<Hand>> {
        match self.count_line.take() {
            // With nothing below it, a lone 1 or 2 was a hand of one card after all.
            Some((card @ 1..=2, _)) if self.hands == 0 && self.misfit(1, true).is_none() => {
                self.hands = 1;
                Hand::new([card]).map(Some)
            }
            Some((promised, line)) if promised != self.hands => {
                let line = line.line();
                let cause =
                    message!("duel-hands-short-of-count", promised, found = self.hands.to_string());
                Err(line.error(line.indent(), cause))
            }
            _ if self.hands == 0 => Err(self.lines.line().error_after(message!("duel-no-hand"))),
            _ => Ok(None),
        }
    }
}

/// The cards before `vs`, and those after it if it is there.
#[inline]
fn split_cards(line: Line) -> Result<(Cards, Option<Box<[u64]>>)> {
    let text = line.text.as_bytes();
    let (mut cards, mut first, mut at) = (Cards::new(), None, 0);
    while let Some(&byte) = text.get(at) {
        if byte.is_ascii_digit() {
            let (card, end) = digits_at(text, at);
            if text.get(end).is_some_and(|&next| !is_separator(next) && !b"])}vV".contains(&next)) {
                return Err(line.unexpected(at, not_a_card));
            }
            let too_high = || message!("duel-card-too-high", most = u64::MAX.to_string());
            cards.push(card.ok_or_else(|| line.error(at, too_high()))?);
            at = end;
        } else if is_separator(byte) || b"[](){}".contains(&byte) {
            at += 1;
        } else if first.is_none()
            && text[at..].get(..2).is_some_and(|word| word.eq_ignore_ascii_case(b"vs"))
        {
            first = Some(std::mem::take(&mut cards));
            at += 2;
        } else {
            return Err(line.unexpected(at, not_a_card));
        }
    }
    Ok(match first {
        Some(first) => (first, Some(cards.into_boxed_slice())),
        None => (cards, None),
    })
}

fn locate(line: Line, Fault(index, cause): Fault) -> crate::Error {
    let text = line.text.as_bytes();
    let starts_card =
        |&at: &usize| text[at].is_ascii_digit() && (at == 0 || !text[at - 1].is_ascii_digit());
    match (0..text.len()).filter(starts_card).nth(index) {
        Some(offset) => line.error(offset, cause),
        None => line.error_after(cause),
    }
}

pub(super) fn write_hand(number: u64, total: u64, hand: &Hand, out: &mut Vec<u8>) {
    if number == 1 {
        out.number(total).text("\n");
    }
    out.display(hand.mine().iter().format(" "));
    if !hand.is_dealt() {
        out.text(" vs ").display(hand.theirs().iter().format(" "));
    }
    out.text("\n");
}

#[inline]
pub(super) fn write_text(number: u64, tally: &Tally, out: &mut Vec<u8>) {
    out.text("#").number(number);
    if tally.is_counted() {
        out.text(" ").big(&tally.win).text(" ").big(&tally.lose).text("\n");
    } else {
        out.text(" not counted\n");
    }
    for (&margin, orders) in tally.margins.iter().flatten() {
        out.text("margin ").number(margin).text(": ").big(orders).text("\n");
    }
    if let Some(replies) = &tally.replies {
        for (name, reply) in [("best", &replies.best), ("worst", &replies.worst)] {
            out.text(name).text(" reply: ").display(reply.order.iter().format(" "));
            out.text(" (margin ").number(reply.margin).text(")\n");
        }
    }
    if let Some(Lineups { most_wins, fewest_losses }) = tally.lineups.as_deref() {
        out.text("most wins: ").display(most_wins.order.iter().format(" "));
        out.text(" (wins ").number(most_wins.wins).text(")\n");
        out.text("fewest losses: ").display(fewest_losses.order.iter().format(" "));
        out.text(" (losses ").number(fewest_losses.losses).text(")\n");
    }
}

pub(super) fn write_json(case: u64, tally: &Tally, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Json<'a> {
        case: u64,
        #[serde(flatten)]
        counts: Counts,
        #[serde(skip_serializing_if = "Option::is_none")]
        margins: Option<Margins<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        replies: Option<&'a Replies>,
        #[serde(flatten)]
        lineups: Option<&'a Lineups>,
    }

    #[derive(Serialize)]
    #[serde(untagged)]
    enum Counts {
        Known { win: String, lose: String, draw: String },
        Missing { counted: bool },
    }

    struct Margins<'a>(&'a BTreeMap<i128, BigUint>);

    impl Serialize for Margins<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer
                .collect_map(self.0.iter().map(|(margin, orders)| (margin, orders.to_string())))
        }
    }

    let [win, lose, draw] = [&tally.win, &tally.lose, &tally.draw].map(BigUint::to_string);
    let (margins, replies) = (tally.margins.as_ref().map(Margins), tally.replies.as_deref());
    let counts = match tally.is_counted() {
        true => Counts::Known { win, lose, draw },
        false => Counts::Missing { counted: false },
    };
    out.json_line(&Json { case, counts, margins, replies, lineups: tally.lineups.as_deref() });
}
