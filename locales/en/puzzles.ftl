### Reading, solving and drawing the three puzzles.

## Quantities. $amount is a figure such as 4.12, and never exactly 1.

unit-nanoseconds = { $amount } ns
unit-microseconds = { $amount } µs
unit-milliseconds = { $amount } ms
unit-seconds = { $amount } s
unit-minutes = { $amount } minutes
unit-hours = { $amount } hours
unit-days = { $amount } days
unit-years = { $amount } years
unit-bytes = { $amount } bytes
unit-kibibytes = { $amount } KiB
unit-mebibytes = { $amount } MiB
unit-gibibytes = { $amount } GiB
unit-tebibytes = { $amount } TiB
figure-beyond-reach = 1e308 or more

## Limits. $work is one of the work-* phrases.

error-too-slow = { $work } would take about { $time }, and the limit is { $limit }; { OPTION("time-limit") } raises it
error-too-large = { $work } would need about { $memory }, and the limit is { $limit }; { OPTION("memory-limit") } raises it
error-stopped = stopped before there was an answer; { OPTION("time-limit") } allows more time
error-pending = the next case has not come yet
error-no-such-method = { $puzzle } has no method `{ $method }`; it has { $known }

## Options.

option-unknown = there is no option { $option }
option-bad-value =
    { $option ->
        [size] { size-malformed }
       *[other] { OPTION($option) } cannot be { $value }
    }
option-of-one-puzzle = { OPTION($option) } applies only to { $puzzle }
option-of-two-puzzles = { OPTION($option) } applies only to { $first } and { $second }
option-of-the-puzzles = { OPTION($option) } applies only to duel, fridge, lights and pairs
option-size-of-hand = for duel, { OPTION("size") } is the number of cards in a hand
option-against-option = { OPTION($option) } cannot be used with { OPTION($other) }
option-against-shape = { OPTION($option) } cannot be used with { OPTION("shape") } { $shape }
option-in-value = in { OPTION($option) }: { $cause }
size-malformed = a size is a positive number, or rows and columns such as 4x5

## Any input.

input-error =
    { $file }:{ $line }:{ $column }: { $cause }
    { $excerpt }
input-unreadable = cannot read { $file }: { $cause }
input-not-text = this is not plain text; save the file as UTF-8
input-too-long = { $file } is longer than { $most }
input-line-too-long = this line is longer than { $most }
input-title-holds-row = this title seems to hold a row of the board; put the row on a line of its own
input-not-a-card = { $word } is not a card
input-no-board = the input holds no board
input-empty-row = this row has no cells
size-empty = a board needs at least one cell
size-too-large = a board of { $size } is too large; the most is { $most } a side
size-ragged = row { $row } is not as long as the first
size-not-as-asked = this board is { $size }, but { OPTION("size") } is { $asked }

## Any picture.

list-continued = { $earlier }, { $last }
picture-range = { $from } to { $to }
picture-left-out = Left out: { $cause }.
picture-working = How { $method } works here
picture-brute = It tries every possibility to its end, in { $steps } { $steps ->
        [one] step
       *[other] steps
    }.

## duel: hands.

duel-no-hand = the input holds no hand
duel-no-cards = a hand needs at least one card
duel-too-many-cards = a hand holds at most { $most } cards
duel-too-many-to-count = a hand holds at most { $most } cards; { OPTION("most-wins") }, or { OPTION("replies") } with { OPTION("scoring") } rounds, takes more, without counting
duel-card-too-high = a card is at most { $most }
duel-card-out-of-range = card { $card } is out of range: a hand of { $cards } { $cards ->
        [one] card
       *[other] cards
    } comes from 1 to { $highest }
duel-card-twice = card { $card } appears twice
duel-hands-unequal = the first hand has { $first } { $first ->
        [one] card
       *[other] cards
    }, but the second has { $second }
duel-hand-beyond-count = the count line promises { $promised } { $promised ->
        [one] hand
       *[other] hands
    }, but here is another
duel-hands-short-of-count = the count line promises { $promised } { $promised ->
        [one] hand
       *[other] hands
    }, but the input has { $found }
duel-hand-not-as-asked = this hand has { $cards } { $cards ->
        [one] card
       *[other] cards
    }, but { OPTION("size") } asks for { $asked }
duel-hand-not-as-first = this hand has { $cards } { $cards ->
        [one] card
       *[other] cards
    }, but the first has { $first }
duel-unexpected-size = read a hand of { $cards } { $cards ->
        [one] card
       *[other] cards
    }, which is not the judge's size

## duel: work.

work-duel-plan = even the plan for a hand of { $cards } cards
work-duel-hand = a hand of { $cards } cards
work-duel-values = a hand of { $cards } cards with these values
work-duel-plain = `{ $method }` on { $cards } cards
work-duel-census = counting { $hands } hands of { $cards } { $cards ->
        [one] card
       *[other] cards
    }
duel-beyond-method = `{ $method }` takes at most { $most } cards
duel-pruned-distribution = `pruned` stops before it knows a margin, so it cannot give { OPTION("distribution") }
duel-census-option = a census counts only wins, so it takes no { OPTION($option) }
duel-census = { $total } hands, by wins

## duel: pictures.

duel-title = The first player's chance of winning: { $chance }
duel-title-uncounted = A hand of { $cards } cards, whose orders are too many to count
duel-chance-tiny = under 0.1%
duel-chance-huge = over 99.9%
duel-rules-sum = The first player shows { $mine }, and the opponent { $theirs } in any order. The higher card of a round scores the sum of the two.
duel-rules-rounds = The first player shows { $mine }, and the opponent { $theirs } in any order. The higher card of a round scores one point.
duel-win = win
duel-lose = lose
duel-draw = draw
duel-orders-and-chance = { $orders } ({ $chance })
duel-margins = Orders by margin: the first player's total less the opponent's
duel-winning-line = wins lie above this line
duel-reply-wins =
    { $which ->
        [best] The opponent's best reply: winning by { $margin }
       *[worst] The opponent's worst reply: winning by { $margin }
    }
duel-reply-draws =
    { $which ->
        [best] The opponent's best reply: a draw
       *[worst] The opponent's worst reply: a draw
    }
duel-reply-loses =
    { $which ->
        [best] The opponent's best reply: losing by { $margin }
       *[worst] The opponent's worst reply: losing by { $margin }
    }
duel-most-wins = The most rounds that the opponent can win: { $rounds }
duel-fewest-losses = The fewest rounds that the opponent can lose: { $rounds }
duel-row-round = round
duel-row-first-player = first player
duel-row-opponent = opponent
duel-row-points = points
duel-row-margin = margin
duel-pruned = Once a lead is more than the points left to win, the branch is cut, and every order that starts this way is credited at once. It visits { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    } to account for { $orders } { $orders ->
        [one] order
       *[other] orders
    }.
duel-cuts-round = after round
duel-cuts-branches = branches ended
duel-cuts-each = orders each
duel-cuts-credited = orders credited

## pairs: boards.

pairs-card-once = card { $card } appears only once
pairs-card-thrice = card { $card } appears more than twice
pairs-board-too-large = a board has at most { $most } rows and { $most } columns
pairs-row-not-as-first = this row has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, but the first has { $first }
pairs-not-a-list = a board is a list of rows, such as [[1,0],[0,1]]
pairs-unclosed = the board's brackets are never closed
pairs-short-form = the short form is the rows, then the cursor: 1003/2000/0002/3010 1 0
pairs-count-line = pairs input has no count line; remove it
pairs-no-cursor = the cursor's row and column are missing after the board
pairs-cursor-in-brackets = the cursor's row and column must follow the board, without brackets
pairs-cursor-named-twice = the cursor needs one row and one column
pairs-cursor-outside = the cursor at { $row }, { $column } is outside the { $size } board; r and c count from 0
pairs-after-cursor = nothing more was expected after the cursor
pairs-not-a-number = { $word } is not a whole number below 2^64
pairs-not-card-or-cursor = { $word } is not a card or a cursor
pairs-not-row-or-column = { $word } is not a row or a column
pairs-not-a-key = { $word } is not a key
pairs-more-than-asked = this board has { $pairs } pairs, but { OPTION("pairs") } is { $asked }
pairs-unexpected-size = read a board of { $size } with { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }, which is not the judge's size

## pairs: work.

work-pairs-bfs = `bfs` on { $pairs } pairs
work-pairs-census = counting { $positions } positions
pairs-beyond-bfs = `bfs` takes at most { $most } pairs
pairs-census = { $total } positions, by keys

## pairs: pictures.

pairs-title = The fewest keys: { $count }
pairs-title-unproven = Unproven: at most { $count } keys, at least { $bound }
pairs-empty = The board is empty already.
pairs-overview = From row { $row }, column { $column }, it takes { $moves } { $moves ->
        [one] move
       *[other] moves
    } and { $enters } Enters. Each board shows the cursor's path from the circled cell to both cards of a pair.
pairs-leg = { $step }. pair { $card }: { $keys } { $keys ->
        [one] key
       *[other] keys
    }
pairs-rest = Then these pairs, each with its number of keys: { $costs }. `parlor solve --json` lists every key.
pairs-bfs = A state is the cursor and the set of upturned cards. The search tries all nine keys on each new state, and drops the states that it has met before. It takes them in order of depth, so the first cleared board is the nearest. It visits { $states } { $states ->
        [one] state
       *[other] states
    }.
pairs-depth = { $keys } { $keys ->
        [one] key
       *[other] keys
    }
pairs-depth-states = { $new } new, { $repeated } repeated
pairs-depths-left-out = some depths are left out

## fridge and lights: rules.

toggle-colors-out-of-range = there can be 2 to { $most } colours, not { $colors }
toggle-colors-exceeded = the target or a switch uses more than { $colors } colours
toggle-symbols-miscounted = { OPTION("symbols") } needs { $colors } different characters, one for each colour
toggle-symbols-reserved = { OPTION("symbols") } cannot use spaces, commas, semicolons, quotes, backticks or `/`
toggle-shape-malformed = a shape is `cross`, `star`, `lines`, `hex`, a drawing such as 010/111/000 or, with { OPTION("inside") }, a block such as 2x3
toggle-shape-even = a shape needs odd sides to have a centre, and this is { $size }; with { OPTION("inside") } it needs none
toggle-shape-empty = a shape must change at least one cell
toggle-no-switches = there are no switches
toggle-no-switch-in-file = the file holds no switch
toggle-switch-not-as-first = this switch is { $size }, but the first is { $first }
toggle-switches-too-large = the switches have more than 2^30 cells between them
toggle-target-hole = the target can have a hole only where a lights board has one
toggle-target-all-free = this target leaves every cell free; for one colour, whichever it is, give { OPTION("target") } any
toggle-buttons-without-cells = { OPTION("buttons") } says which cells can be pressed, but here a press is a switch or a line, not a cell
toggle-buttons-malformed = the buttons are drawn with 1 for a cell that can be pressed, and 0 for one that cannot
toggle-link-unnamed = this switch has no name; name all of them, as in `A: A C; B: A B C`, or none
toggle-link-named-twice = two switches are called { $name }
toggle-link-zero = there is no cell 0: cells are counted from 1
toggle-link-not-a-cell = { $word } is not a cell: write all cells as numbers from 1, as letters from A, or as the switches' names, with `;` between switches
toggle-link-unknown-name = { $word } is not the name of a switch, so it names no cell
toggle-link-beyond-board = a switch changes cell { $last }, counting from 1 or from A, but the board has only { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
toggle-names-against-board = cells take the switches' names in order, so the board needs as many cells as there are switches: { $names }, not { $cells }
toggle-size-against-target = { OPTION("size") } is { $asked }, but the target is { $target }
toggle-size-against-switches = { OPTION("size") } is { $asked }, but each switch is { $switches }
toggle-target-against-switches = the target is { $target }, but each switch is { $switches }

## fridge and lights: boards.

toggle-not-a-cell = { $word } is not a cell: write `-`, `+` or a digit, or name other characters with { OPTION("symbols") }
toggle-not-a-symbol = { $word } is none of the symbols { $symbols }
toggle-no-such-color = there are only { $colors } colours, so no colour { $color }; { OPTION("colors") } sets their number
toggle-colors-from-one = there are only { $colors } colours, counted from 0, so no colour { $colors }; to count from 1, give { OPTION("symbols") } { $symbols }
toggle-free-cell-on-board = only the target can have a `?`
toggle-hex-too-deep = a row is indented by at most { $most } characters
toggle-hex-uneven = the hexagons are not evenly spaced; write `_` for a gap
toggle-hex-not-indented = row { $row } of these hexagons must be indented half a cell more or less than the row above
toggle-button-hole-under-light = the buttons have no cell where this board has a light
toggle-board-against-buttons = the board is { $size }, but the buttons are { $buttons }
toggle-color-too-high = colour { $color } is too high; the highest is 9
toggle-board-color = the board has colour { $color }, but there are only { $colors } colours
toggle-fridge-hole = a fridge has no holes
toggle-hole-under-light = the target has a hole where this board has a light
toggle-board-against-target = this board is { $size }, but the target is { $target }
toggle-board-against-switches = this board is { $size }, but each switch is { $switches }
toggle-count-line = if this is a count or a size, remove it; if it is a row, { OPTION("colors") } allows more colours
toggle-title-or-row = is this a title or a mistyped row? Remove it, or give { OPTION("size") }
toggle-row-not-as-wide = this row has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, but the board is { $width } wide
toggle-row-too-long = this row has { $cells } cells; the most is { $most }
toggle-too-many-rows = a board has at most { $most } rows; if these are several boards, give { OPTION("size") }
toggle-last-board-short = the last board has only { $rows } { $rows ->
        [one] row
       *[other] rows
    }, but { OPTION("size") } is { $asked }
toggle-boards-unclear = it is not clear where boards end in { $rows } { $rows ->
        [one] row
       *[other] rows
    } of { $cells } { $cells ->
        [one] cell
       *[other] cells
    }; say with { OPTION("size") } ROWSxCOLUMNS
toggle-unexpected-size = read a board of { $size }, which is not the judge's size
flip-not-an-id = { $word } is not a game ID
flip-seed = this is a random seed, which holds no board; copy the game ID instead
flip-no-grid = a comma and the grid are missing
flip-not-hex =
    { $field ->
        [matrix] the matrix holds only hex digits
       *[grid] the grid holds only hex digits
    }
flip-wrong-length =
    { $field ->
        [matrix] the matrix has { $digits } digits, but this size needs { $wanted }
       *[grid] the grid has { $digits } digits, but this size needs { $wanted }
    }
flip-in-fridge = this is a game of Flip, which `lights` solves
flip-colors = a Flip game has two colours
flip-own-rule = a Flip game brings its own rule, so it takes no { OPTION("shape") }, { OPTION("wrap") }, { OPTION("inside") }, { OPTION("links") } or { OPTION("switches") }

## fridge and lights: presses.

toggle-no-such-cell = there is no such cell
toggle-no-such-switch = there is no switch { $switch }; they run from 1 to { $last }
toggle-press-outside = row { $row }, column { $column } is outside the board; rows and columns count from 1
toggle-press-on-hole = row { $row }, column { $column } is a hole
toggle-press-locked = row { $row }, column { $column } is not among the buttons
toggle-press-does-not-fit = the shape does not fit at row { $row }, column { $column }
toggle-press-is-cell = a press is a row and a column
toggle-press-is-switch = a press is the number of a switch

## fridge and lights: work.

work-toggle-board = a board of { $size }
work-toggle-equations = the equations of this { $size } board
work-toggle-plain = `{ $method }` on a board of { $size }
work-toggle-census = counting { $boards } boards of { $size }
toggle-census = { $total } solvable boards, by presses

## fridge and lights: boards made to order.

gen-all-solvable = every board of { $size } has an answer under these rules, so none is impossible
gen-beyond-buttons = no board of { $size } needs { $presses } { $presses ->
        [one] press
       *[other] presses
    }: pressing everything as often as it can help takes only { $most }
gen-beyond-hardest = no board of { $size } needs { $presses } { $presses ->
        [one] press
       *[other] presses
    }: the hardest needs { $most }
gen-none-found = no such board was found within the limits, though there may be one; { OPTION("time-limit") } allows more time

## fridge and lights: pictures. In fridge a handle is turned, and in lights a cell is pressed.

toggle-title =
    { $puzzle ->
        [fridge] The fewest turns: { $count }
       *[lights] The fewest presses: { $count }
    }
toggle-title-unproven =
    { $puzzle ->
        [fridge] Unproven: at most { $count } turns, at least { $bound }
       *[lights] Unproven: at most { $count } presses, at least { $bound }
    }
toggle-cropped = The board is { $size }; this is its top left corner.
toggle-start = Start
toggle-target = Target
toggle-buttons = Buttons
toggle-pattern =
    { $puzzle ->
        [fridge] The turns
       *[lights] The presses
    }
toggle-solved-already = The board is at its target already.
# A no-break space keeps each of these on one line.
toggle-listed-cell = ({ $row },{ "\u00A0" }{ $column })
toggle-listed-switch = switch{ "\u00A0" }{ $switch }
toggle-listed-row = row{ "\u00A0" }{ $row }
toggle-listed-column = column{ "\u00A0" }{ $column }
# $press is one of those, or the player's own name for a switch.
toggle-listed-times =
    { $times ->
        [1] { $press } once
        [2] { $press } twice
        [3] { $press } three times
        [4] { $press } four times
        [5] { $press } five times
        [6] { $press } six times
        [7] { $press } seven times
        [8] { $press } eight times
       *[9] { $press } nine times
    }
toggle-named-by-corner = Each press is named by the top left corner of the shape.
toggle-any-color = Any one colour would do. This way, every cell ends as { $color }.
toggle-all-cells = In any order, by row and column: { $list }.
toggle-some-cells = In any order, by row and column: { $list }, and { $more } more. `parlor solve { $puzzle }` lists them all.
toggle-all-switches = In any order: { $list }.
toggle-some-switches = In any order: { $list }, and { $more } more. `parlor solve { $puzzle }` lists them all.
toggle-every-step =
    { $puzzle ->
        [fridge] The board after each turn
       *[lights] The board after each press
    }
toggle-first-steps =
    { $puzzle ->
        [fridge] The board after the first { $count } { $count ->
            [one] turn
           *[other] turns
        }, and after the last
       *[lights] The board after the first { $count } { $count ->
            [one] press
           *[other] presses
        }, and after the last
    }
toggle-step-cell =
    { $puzzle ->
        [fridge] { $step }. turn { $row } { $column }
       *[lights] { $step }. press { $row } { $column }
    }
toggle-step-switch = { $step }. { $switch }
toggle-proof = Why no answer is shorter
toggle-proof-opening =
    { $puzzle ->
        [fridge] The order of turns does not matter, and { $colors } turns in one place cancel, so an answer is just a pattern of turns.
       *[lights] The order of presses does not matter, and { $colors } presses in one place cancel, so an answer is just a pattern of presses.
    }
toggle-proof-by-equations = { toggle-proof-opening } The equations, one for each cell, have only this pattern as their solution.
toggle-proof-by-parity = { toggle-proof-by-equations } A handle is turned just when its row and column together hold an odd number of handles that must change.
toggle-proof-by-search = { toggle-proof-opening } Solving the equations, one for each cell, leaves { $patterns } patterns that reach the target. { $puzzle ->
        [fridge] A complete search of them finds none with fewer than { $count } { $count ->
            [one] turn
           *[other] turns
        }.
       *[lights] A complete search of them finds none with fewer than { $count } { $count ->
            [one] press
           *[other] presses
        }.
    }
toggle-doubt = A shorter answer may exist
toggle-doubt-why = { $patterns } patterns solve this board, and a limit ended the search among them.
toggle-impossible = Impossible
toggle-weights = Weights
toggle-legend = { $symbol } is { $color }
toggle-no-answer = Why there is no answer
toggle-nothing-to-press = Nothing can be pressed under these rules, and the board is not at its target.
toggle-no-answer-why = Multiply each cell's colour ({ $legend }) by its weight, and add them up. { $puzzle ->
        [fridge] Every turn changes this total by a multiple of { $colors }, so its remainder never changes.
       *[lights] Every press changes this total by a multiple of { $colors }, so its remainder never changes.
    } { $why }
toggle-no-color-why = The board's total is { $board }, with remainder { $board_remainder }. But the weights add up to { $ones }, so every board of one colour has remainder 0.
toggle-no-target-why = The board's total is { $board }, with remainder { $board_remainder }, but the target's is { $target }, with remainder { $target_remainder }.
toggle-dfs = It turns each handle in reading order and goes deeper. On the way back it undoes the turn, and goes deeper again without it. Here are the first { $shown } of its { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
toggle-dfs-step = step
toggle-dfs-move = move
toggle-dfs-handle = handle
toggle-dfs-board = board after it
toggle-dfs-turn = turn
toggle-dfs-undo = undo
