use itertools::Itertools;
use rand::prelude::*;

use super::*;
use crate::seeded;
use crate::simd::on_every_path;

fn solve(duel: &Duel, hand: &Hand, method: Method) -> Tally {
    duel.solve(hand, method, &Limits::default()).unwrap().answer
}

fn random_deal(rng: &mut impl Rng, size: usize, highest: u64) -> Hand {
    let mut cards = || (0..size).map(|_| rng.random_range(0..=highest)).collect_vec();
    Hand::against(cards(), cards()).unwrap()
}

/// Wins by dynamic programming over the opponent's used cards, which shares nothing with the sweep.
fn wins_by_subsets(hand: &Hand) -> u32 {
    let (mine, theirs) = (hand.mine(), hand.theirs());
    let mut ways = vec![[0u32; 172]; 512];
    ways[0][0] = 1;
    for used in 0..511usize {
        let (from, card) = (ways[used], mine[used.count_ones() as usize]);
        for other in (0..9).filter(|other| used >> other & 1 == 0) {
            let gain = if card > theirs[other] { card + theirs[other] } else { 0 };
            for (to, from) in ways[used | 1 << other][gain as usize..].iter_mut().zip(&from) {
                *to = to.wrapping_add(*from);
            }
        }
    }
    ways[511][86..].iter().sum()
}

#[test]
fn all_48620_hands_match_the_subset_method() {
    let (duel, memo, limits) = (Duel::default(), Memo::default(), Limits::default());
    let hands = (1..=18).combinations(9).map(|cards| Hand::new(cards).unwrap()).collect_vec();
    assert_eq!(hands.len(), 48_620);
    for hand in hands {
        let win = wins_by_subsets(&hand);
        let want = Tally::new(win, 362_880 - win, 0u8);
        assert_eq!(duel.solve_sharing(&hand, Method::Tuned, &limits, &memo).unwrap().answer, want);
        assert_eq!(hand.solve().unwrap(), want);
    }
}

#[test]
fn shared_halves_match_the_sweep_at_every_size() {
    on_every_path(|| {
        let (mut rng, memo) = (seeded(1), Memo::default());
        for size in (1..=13).cycle().take(1300) {
            let hand = testing::deal(&mut rng, size);
            let shared =
                Duel::default().solve_sharing(&hand, Method::Tuned, &Limits::default(), &memo);
            assert_eq!(shared.unwrap().answer, hand.solve().unwrap(), "{hand:?}");
        }
    });
}

#[test]
fn methods_agree_on_small_deals_with_ties_and_huge_values() {
    on_every_path(|| {
        let mut rng = seeded(2);
        for (size, highest, _) in
            itertools::iproduct!(1..=7, [0, 1, 2, 4, 12, 5000, u64::MAX], 0..12)
        {
            let mut hand = random_deal(&mut rng, size, highest);
            if rng.random_bool(0.3) {
                let spread =
                    |cards: &[u64]| cards.iter().map(|card| (card % 9 + 1).pow(17)).collect_vec();
                hand = Hand::against(spread(hand.mine()), spread(&hand.theirs())).unwrap();
            }
            for (scoring, distribution) in
                itertools::iproduct!([Scoring::Sum, Scoring::Rounds], [false, true])
            {
                let duel = Duel { scoring, distribution, ..Duel::default() };
                let want = solve(&duel, &hand, Method::Brute);
                let pruned = duel.solve(&hand, Method::Pruned, &Limits::default()).ok();
                let pruned = pruned.map(|solved| solved.answer);
                assert_eq!(pruned.as_ref(), (!distribution).then_some(&want), "{hand:?} {duel:?}");
                assert_eq!(solve(&duel, &hand, Method::Tuned), want, "{hand:?} {duel:?}");
            }
        }
    });
}

#[test]
fn counts_hold_where_they_pass_32_64_and_128_bits() {
    on_every_path(|| {
        let mut rng = seeded(3);
        for size in [12, 13, 14, 15, 20, 21, 34, 35, 60] {
            for hand in [testing::deal(&mut rng, size), random_deal(&mut rng, size, 7)] {
                let tally = hand.solve().unwrap();
                let whole =
                    solve(&Duel { distribution: true, ..Duel::default() }, &hand, Method::Tuned);
                assert_eq!(
                    whole.margins.iter().flatten().map(|(_, n)| n).sum::<BigUint>(),
                    (1..=size).product()
                );
                assert_eq!(Tally { margins: None, ..whole }, tally);

                let mut shuffled = hand.mine().to_vec();
                shuffled.shuffle(&mut rng);
                let swapped =
                    Hand::against(hand.theirs().to_vec(), shuffled).unwrap().solve().unwrap();
                assert_eq!(swapped, Tally::new(tally.lose, tally.win, tally.draw));
            }
        }
    });
}

#[test]
fn rounds_won_by_alternating_hands_are_the_eulerian_numbers() {
    let mut eulerian = vec![BigUint::from(1u8)];
    for size in 2..=40usize {
        let at = |index: usize| eulerian.get(index).cloned().unwrap_or_default();
        eulerian =
            (0..size).map(|k| at(k) * (k + 1) + at(k.wrapping_sub(1)) * (size - k)).collect();
    }
    let duel = Duel { scoring: Scoring::Rounds, distribution: true, ..Duel::default() };
    let tally = solve(&duel, &Hand::new((1..80).step_by(2)).unwrap(), Method::Tuned);
    assert_eq!(tally.margins.unwrap().into_values().collect_vec(), eulerian);
}

#[test]
fn replies_replay_to_the_extreme_margins() {
    let mut rng = seeded(4);
    for (size, scoring) in itertools::iproduct!(1..=25, [Scoring::Sum, Scoring::Rounds]) {
        let hand = random_deal(&mut rng, size, 15);
        let duel = Duel { scoring, distribution: true, replies: true, ..Duel::default() };
        let tally = solve(&duel, &hand, Method::Tuned);
        let (margins, Replies { best, worst }) = (tally.margins.unwrap(), *tally.replies.unwrap());
        assert_eq!(
            (&best.margin, &worst.margin),
            (margins.keys().next().unwrap(), margins.keys().last().unwrap())
        );
        for Reply { order, margin } in [best, worst] {
            assert_eq!(
                hand.mine().iter().zip(&order).map(|(&a, &b)| scoring.margin(a, b)).sum::<i128>(),
                margin
            );
            assert!(order.iter().sorted().eq(hand.theirs().iter().sorted()));
        }
    }
}

#[test]
fn hopeless_work_is_refused() {
    let mut rng = seeded(5);
    let refusal =
        |hand: Hand, method| Duel::default().solve(&hand, method, &Limits::default()).unwrap_err();
    assert!(matches!(
        refusal(testing::deal(&mut rng, 15), Method::Brute),
        crate::Error::TooSlow { .. }
    ));
    assert!(refusal(testing::deal(&mut rng, 1000), Method::Tuned).is_limit());
    assert!(matches!(
        refusal(random_deal(&mut rng, 60, 1 << 50), Method::Tuned),
        crate::Error::TooLarge { .. }
    ));
}

#[test]
fn the_estimate_for_pruned_follows_the_hand() {
    let mut rng = seeded(6);
    let lowest = Hand::new(1..=9).unwrap();
    for hand in (0..10).map(|_| testing::deal(&mut rng, 9)).chain([lowest]) {
        for scoring in [Scoring::Sum, Scoring::Rounds] {
            let nodes = plain::pruned(&hand, scoring, &Limits::default()).unwrap().0.steps;
            let ratio = plain::pruned_nodes(&hand, scoring) / nodes as f64;
            assert!((0.5..2.0).contains(&ratio), "{hand:?}: {ratio}");
        }
    }
}
