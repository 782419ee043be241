### What is wrong with an answer to a puzzle, and the known mistakes behind it.

## The cases to try

hands-size-range = a hand holds 1 to { $most } cards
pairs-room = a board needs at least one pair, and one of { $size } has room for { $most }
space-hands = hands of { $size } { $size ->
    [one] card
   *[other] cards
}
space-boards = boards of { $size }
space-positions = positions of up to { $most } { $most ->
    [one] pair
   *[other] pairs
} on { $size }
space-too-large = there are { $count } { $description }, too many to try them all
caveat-label-gap = The labels on this board have a gap. The statement allows that, but the judge's own tests seem to have no gaps.

## What is wrong with an answer. Each follows "Wrong answer: ".

answer-missing = the program's output ends before this answer
answer-line-missing = the program's output ends before the line { $right }
answer-line-differs = the program prints { $got }, and the right line is { $right }
answer-surplus = the program's output goes on after the last answer, with { $extra }

wins-differ = the program prints { $got } { $count ->
    [one] win
   *[other] wins
}, and the right number is { $right }
losses-differ = the program prints { $got } { $count ->
    [one] loss
   *[other] losses
}, and the right number is { $right }

presses-for-impossible = the program prints { $got }, and the right answer is `impossible`: no presses solve this board
presses-not-a-count = the program prints { $got } in place of the number of presses, and this board can be solved in { $best }
presses-missing = the program announces { $count } { $count ->
    [one] press
   *[other] presses
}, but lists { $listed ->
    [0] none
   *[other] only { $listed }
}
press-unreadable = the program prints { $got } in place of a press
press-refused = the program prints the press { $got }, but { $reason }
presses-leave-cells = the program's presses leave { $count ->
    [one] 1 cell wrong, at
   *[other] { $count } cells wrong, the first at
} row { $row }, column { $column }
presses-too-many = the program solves the board in { $count } { $count ->
    [one] press
   *[other] presses
}, and it can be solved in { $best }
presses-out-of-order = the program's presses solve the board, but are not in reading order ({ OPTION("any-order") } accepts that)
presses-not-first = the program's answer is a shortest one, but not the first in reading order ({ OPTION("any-order") } accepts that)

keys-too-many = the program's { $got } is too many: { $best } keys clear the board
keys-too-few = the program's { $got } is too few: the board takes at least { $lower } keys
keys-as-string = the program's answer { $got } is a string, and the judge wants an integer
keys-as-list = the program's answer { $got } is a list, and the judge wants an integer
keys-as-object = the program's answer { $got } is an object, and the judge wants an integer
keys-as-boolean = the program's answer { $got } is a boolean, and the judge wants an integer
keys-as-float = the program's answer { $got } is a floating-point number, and the judge wants an integer
keys-as-null = the program's answer is null, as when a function returns nothing, and the judge wants an integer
keys-not-a-count = the program's answer { $got } is not a number of keys

## Known mistakes

mistake-counters-kept = The program keeps its counts from one hand to the next. Reset them for each case.
mistake-half-wins = The program counts half of all points, rounded down (85 of 171), as a win. It takes one more.
mistake-sides-swapped = The program prints the opponent's wins first. The hand in the input is the first player's.
mistake-draws-as-losses = The program counts a draw as a loss. It is neither a win nor a loss.
mistake-every-node-counted = The program counts a win or a loss at every step of its search, so the two add up to more than the number of orders. Count only when all the cards are placed.
mistake-used-flags-kept = The program keeps its marks for used cards from one hand to the next, so the opponent lacks the cards of earlier hands. Clear the marks for each case.
mistake-opponent-kept = The program plays every hand against the opponent's cards from the first hand. Empty the list of those cards for each case.

mistake-enters-not-counted = The program does not count the Enter keys, two for each pair.
mistake-greedy-direction = The program tries every order of the pairs, but takes each pair in whichever direction is cheaper on the spot. The dearer direction can leave the cursor better placed.
mistake-nearer-card-first = The program tries every order of the pairs, but always goes to the nearer card of a pair first. Starting with the further one can save keys.
mistake-cheapest-pair-first = The program always clears the pair that takes the fewest keys on the spot. A dearer pair first can save keys later.
mistake-cursor-card-first = When the cursor starts on a card, the program always turns that card up first. Leaving it for later can save keys.
mistake-nearest-first = The program always goes to the nearest card first. Starting further away can save keys later.
mistake-ctrl-skips-neighbour = In the program, Ctrl jumps over a card next to the cursor. It must stop there.
mistake-removed-cards-stop-ctrl = In the program, Ctrl still stops where cards have been removed.
mistake-ctrl-needs-card = In the program, Ctrl stays put when no card is in line. It must go to the edge.
mistake-ctrl-ignores-cards = In the program, Ctrl always goes to the edge, as on an empty board. It must stop at the first card in its way.
mistake-ctrl-stops-at-ones = In the program, Ctrl stops only at cards with the label 1. It must stop at any label but 0.
mistake-no-ctrl = The program never uses Ctrl.
mistake-cursor-swapped = The program takes r for the cursor's column and c for its row.
mistake-symmetric-distances = The program takes the way from one cell to another to be as long as the way back. With Ctrl it is not: one key reaches an edge from afar, but may not lead back.
mistake-shallow-copy = The cards that the program removes in its first attempt stay removed, so in later attempts they no longer stop Ctrl. Copy each row of the board, not only the list of rows, or put the cards back.
mistake-small-infinity = The program's answers stop at a ceiling, as when the best so far starts from too small a number. On the judge's boards an answer can be above 30.
mistake-same-line-refused = The program fails whenever the two cards of a pair share a row or a column.
mistake-label-gaps = The program assumes that the labels run from 1 without a gap. A board may hold only 2s.

mistake-other-order = The program finds a shortest answer, but does not print the first in reading order. POJ accepts that, and AcWing does not.
mistake-rows-columns-swapped = The program prints each column before its row.
mistake-counted-from-zero = The program counts rows and columns from 0. The judge counts them from 1.
mistake-turned-twice = The program turns the chosen handle twice, once with its row and once with its column, so that it does not change.
mistake-visited-late = The program is right on short answers and overwhelmed by long ones, as a search is that meets each board many times. With a queue, mark a board as visited when it enters, not when it leaves. Without one, decide each handle once, since the order of turns does not matter.
