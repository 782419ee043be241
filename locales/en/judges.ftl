### The judges' problems.

## Finding one

judge-ambiguous = several problems have the number { $word }: { $names }
judge-unknown = { $word } is not a problem that parlor knows, nor a file. The puzzles are duel, fridge, lights and pairs, and `parlor list` shows the judges' problems; for any other, `parlor new --like SAMPLE` drafts a problem file
judge-lacking =
    { $word } is not a problem that parlor knows (`parlor list` shows those), nor a file. A problem file lets you hunt it all the same, with its sample input and a slow program that is right:
    {"  "}parlor new --like sample.in > { $file }
    {"  "}parlor hunt { $file } mine.cpp --against brute.py
judge-suggestion =
    { $refusal }
    Did you mean { $names }?
judge-none-listed = no problem has { $word } in its name or title. For any other problem, `parlor new --like SAMPLE` drafts a problem file
judge-needs-puzzle = { $name } has one method and a format of its own; this needs one of the puzzles: duel, fridge, lights or pairs
judge-own-rules = { $name } has its judge's own rules, so it takes no { OPTION($option) }
judge-no-space = { OPTION("all") } is only for the puzzles; the smallest inputs of a judge's problem are always tried

## Inputs and outputs

judge-unsolvable = case { $case } has no answer, and this problem's judge gives only cases that have one
judge-doubt-empty-answer = This input needs no move. The statement allows that, but the judge's own tests may hold no such input.
judge-files = Files of its own
judge-files-why = At USACO a program reads { $name }.in and writes { $name }.out, so lines that open those belong there. The problem's other judges use standard input and output.

spacing-empty-line = the values are right, but line { $line } is empty, which this judge does not accept
spacing-line-end = the values are right, but line { $line } ends in a space, which this judge does not accept
spacing-differs = the values are right, but line { $line } is { $got }, where this judge wants { $right }
order-other-values = the program returns { $got }, which is not a list of the first array's values
order-wins-fewer = the program's order is higher in { $wins } { $wins ->
    [one] place
   *[other] places
}, and the best order in { $most }

## Pictures of boards

judge-picture-terms = In the judge's terms
judge-picture-output = The output: { $output }
judge-picture-matrix = The output is the pattern of presses, with 0 for the other cells.
judge-picture-empty = The output is an empty line.
judge-picture-hours = A clock is shown in quarter turns: 0 for 12 o'clock, 1 for 3, 2 for 6 and 3 for 9.
judge-picture-blocks = A press flips a block of { $block } that lies wholly inside. It is named by its top left cell.
judge-picture-nearer-color = Either colour will do, and the other takes no fewer presses.
judge-picture-neither-color = Either colour would do, but the other cannot be reached either.
judge-picture-ways = The judge asks for the number of sets of switches that reach the target, whatever their size: { $ways }.
judge-picture-cap = The judge allows at most { $most } presses, so this counts as no answer.
judge-picture-no-room = No block fits on a board of { $size }, so nothing can change.
judge-picture-sweep = In reading order, the first wrong cell can be put right only by the block that starts there. That decides every press, and there is no answer if such a block does not fit.
judge-picture-chase = Once the first switch is decided, each cell can be put right only by the next switch. Of the two ways, the answer is the shorter that also leaves the last cell right.
judge-legend-from-zero = Switches are counted from 1 here, and from 0 in the statement.
judge-legend-diagonals = Switches 1 to 3 flip the rows, 4 to 6 the columns, and 7 and 8 the diagonals.
judge-legend-linked = The lights stand in a row, by number. Each switch changes its own light and those that it is linked to.
judge-legend-undone = The presses that clear the pattern also make it from a clear board.

replay-title = Lights left on: { $count }
replay-presses = Presses
replay-toggles = Toggles
replay-lights = Lights
replay-why = A light is toggled by each press of its own cell and of the four beside it. It starts on, so it ends on after an even number of toggles.

## Pictures of cards

cards-most-wins = The most rounds that { $player } can win: { $wins }
cards-fewest-losses = The fewest rounds that { $player } can lose: { $losses }
cards-most-money = The most money that { $player } can win: { $money }
cards-tally = In this order against { $other }, { $player } wins { $wins }, loses { $losses } and draws { $ties }.
cards-row-result = Result
cards-why-wins = From the lowest up, each value meets the lowest that is left on the other side if it beats that, and is otherwise thrown away against the highest.
cards-why-losses = From the lowest up, each value meets the lowest that is left on the other side if it at least equals that, and is otherwise thrown away against the highest.
cards-why-money = Highest meets highest if that wins, or else lowest meets lowest if that wins. If neither does, the lowest is thrown away against the other side's highest.

two-cards-title = Games that the first player wins: { $count } of 4
two-cards-why = Each player may start with either card. A game is won by winning more rounds than the other player.
two-cards-first = First round
two-cards-second = Second round

## Known mistakes

mistake-no-newline = The program's answers are right, but it prints them with nothing between. End each with a newline.
mistake-letter-case = The program's answers are right but for capital and small letters. Copy the judge's words from the statement.
mistake-not-least = The program finds a solution, but not always the shortest, as when it stops at the first. Some boards have several: try every choice that is free, and keep the least.
mistake-other-tie = The program finds a shortest answer, but of several, not the least as a string. Compare from the first cell of the first row, where 0 comes before 1.
mistake-one-color = The program aims for one colour only. Either will do, so solve for both and take the shorter.
mistake-opposite-target = The program aims for the opposite of the board that the judge asks for.
mistake-target-ignored = The program flips a pair wherever it meets an `o`. Flip wherever the coin differs from the target's.
mistake-turned-backwards = The program turns the clocks backwards. A clock that is v quarters past 12 needs 4 - v turns, not v.
mistake-no-diagonals = The program never flips a diagonal.
mistake-links-reversed = The program has each link the wrong way round. `I J` means that switch I changes J, so it belongs in the equation of J.
mistake-mistyped = The program is wrong just when the answer uses the statement's switch { $switch }. Check that entry of its table, and that its search tries it.
mistake-cap-low = The program gives up on boards that take exactly { $most } presses. The judge allows that many.
mistake-cap-high = The program accepts one press more than the { $most } that the judge allows.
mistake-no-cap = The program prints the fewest presses however many they are. Above { $most }, the judge wants -1.
mistake-unchecked = The program never checks the cells where no move can start. If any is still wrong after the pass, there is no answer.
mistake-overhang = The program lets a flip run off the end. It must lie wholly inside, or else there is no answer.
mistake-no-room = The program prints -1 for every board that is too small for a move. If that board equals the target already, the answer is 0.
mistake-first-row = The program presses nothing in the first row. Try every pattern of presses there; each decides the rows below.
mistake-halved-sum = The program halves the sum around a cell, as with `>> 1`, where it needs the remainder: `% 2` or `& 1`.
mistake-solved-impossible = The program takes a board that needs no press for one with no answer.
mistake-several-impossible = The program calls some cases impossible that have several solutions. A column with no pivot is a free switch: go on to the next column with the same row.
mistake-wrong-rank = The program knows which cases can be solved, but miscounts the free switches. The count is 2 to the power of N less the rank.
mistake-sentinel = Where there is no answer, the program prints the large number that its minimum started from.
mistake-endless = The program answers boards that can be solved, and never ends on the others. Its search needs a bound: no cell is worth pressing twice.
mistake-tie-as-win = The program counts equal values as a win. Only a higher one wins.
mistake-tie-as-loss = The program counts equal values as a loss. They are neither a win nor a loss.
mistake-one-order = The program takes both answers from one order. Each has a best order of its own.
mistake-starts-off = The program starts with the lights off. They start on.
mistake-diagonals = In the program, a press also toggles the diagonal neighbours. It toggles only those that share a side.
mistake-spaces = The program puts spaces between the lights of a row. The judge wants none.
mistake-both-rounds = The program counts a game only if both rounds are won. A win and a tie also win it.
mistake-draw-as-win = The program counts a drawn game as won. It takes more rounds than the other player has.
