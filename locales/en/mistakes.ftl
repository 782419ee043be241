### What is wrong with an answer to a puzzle, and the known mistakes behind it.

mistake-counters-kept = The program keeps its counts from one hand to the next. Reset them for each case.
mistake-half-wins = The program counts half of all points, rounded down (85 of 171), as a win. It takes one more.
mistake-sides-swapped = The program prints the opponent's wins first. The hand in the input is the first player's.
mistake-draws-as-losses = The program counts a draw as a loss. It is neither a win nor a loss.
mistake-enters-not-counted = The program does not count the Enter keys, two for each pair.
mistake-greedy-direction = The program tries every order of the pairs, but takes each pair in whichever direction is cheaper on the spot. The dearer direction can leave the cursor better placed.
mistake-nearest-first = The program always goes to the nearest card first. Starting further away can save keys later.
mistake-ctrl-skips-neighbour = In the program, Ctrl jumps over a card next to the cursor. It must stop there.
mistake-removed-cards-stop-ctrl = In the program, Ctrl still stops where cards have been removed.
mistake-ctrl-needs-card = In the program, Ctrl stays put when no card is in line. It must go to the edge.
mistake-no-ctrl = The program never uses Ctrl.
mistake-cursor-swapped = The program takes r for the cursor's column and c for its row.
mistake-same-line-refused = The program fails whenever the two cards of a pair share a row or a column.
mistake-label-gaps = The program assumes that the labels run from 1 without a gap. A board may hold only 2s.
mistake-other-order = The program finds a shortest answer, but does not print the first in reading order. POJ accepts that, and AcWing does not.
mistake-rows-columns-swapped = The program prints each column before its row.
mistake-counted-from-zero = The program counts rows and columns from 0. The judge counts them from 1.
mistake-turned-twice = The program turns the chosen handle twice, once with its row and once with its column, so that it does not change.
mistake-visited-late = The program is right on short answers and overwhelmed by long ones, as a search is that meets each board many times. With a queue, mark a board as visited when it enters, not when it leaves. Without one, decide each handle once, since the order of turns does not matter.
