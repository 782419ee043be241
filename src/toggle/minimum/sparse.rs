//! Two colours: a proof for a board that takes few presses. O(buttons · nullity / 64) a press.
//!
//! Take as many buttons with independent signatures as there are quiet patterns. Exactly one
//! solution presses none of them. After `m` such sets that share no button, every solution not yet
//! seen presses a button in each, so it has at least `m` presses. This is the first step of the
//! Brouwer-Zimmermann method, and it reaches about `buttons / nullity` presses.

use rand::prelude::*;

use super::Search;
use super::basis::Basis;
use super::signatures::Signatures;
use crate::limits::Clock;
use crate::seeded;
use crate::toggle::ring::total;

/// An answer that is within reach misses a third of all sets, so it shows itself this soon.
pub(super) const TRIES: u64 = 16;
const DRAWS_BETWEEN_CHECKS: usize = 1024;

pub(super) fn search(signatures: &Signatures, start: &[u8], search: &Search) {
    let (mut unused, mut random) = (Vec::from_iter(0..start.len() as u32), seeded(0));
    let reach = (start.len() / signatures.nullity) as u64;
    for sets in 1.. {
        if search.is_proven() || sets > TRIES && search.upper() >= reach {
            return;
        }
        let Some(set) = draw_set(signatures, start, &mut unused, &mut random, search.clock) else {
            return;
        };
        let times = signatures.apply(&set.solve(signatures.words), start);
        search.offer(total(&times), || times);
        search.count_steps(1);
        search.raise(sets);
    }
}

/// Takes a full set of independent buttons from `unused`, each tagged with its press in `start`.
fn draw_set(
    signatures: &Signatures,
    start: &[u8],
    unused: &mut Vec<u32>,
    random: &mut impl Rng,
    clock: &Clock,
) -> Option<Basis> {
    let (mut set, mut dependent) = (Basis::default(), Vec::new());
    while set.rank() < signatures.nullity {
        let draws = set.rank() + dependent.len();
        if unused.is_empty() || draws % DRAWS_BETWEEN_CHECKS == 0 && clock.is_up() {
            return None;
        }
        let place = unused.swap_remove(random.random_range(0..unused.len()));
        if set.insert(signatures.of(place as usize), start[place as usize].into()).is_some() {
            dependent.push(place);
        }
    }
    unused.append(&mut dependent);
    Some(set)
}
