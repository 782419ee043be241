### The command's own notes and errors.

## Progress.

progress-bounds = searching: at most { $upper }, at least { $lower } (Ctrl-C stops here)
note-waiting = waiting for input: paste it, then press Ctrl-D (on Windows, Ctrl-Z and Enter)

## Files. $cause is in the system's words.

file-unopened = cannot open { $file }: { $cause }
file-unwritten = cannot write { $file }: { $cause }
file-without-folder = cannot write { $file }: there is no such folder
file-in-the-way = cannot write { $file }: a file is in the way

## solve, explain and census.

solve-unproven = a limit ended the search; { OPTION("time-limit") } and { OPTION("memory-limit") } raise them
explain-case = Case { $number }. { $title }
explain-no-such-case = there is no case { $number }; the input has { $total } { $total ->
        [one] case
       *[other] cases
    }
explain-first-cases = these are the first { $shown } of { $total } cases; { OPTION("case") } picks another
census-method = a census has a method of its own, so it takes no { OPTION("method") }
census-hardest = A hardest case:

## race.

race-example =
    no input was given, so here is an example:
    { $input }
race-large-example = no input was given, so this is a random example
race-left-out = left out: { $cause }
race-method = method
race-time = time
race-steps = steps
race-speed-up = speed-up
race-factor = { $factor }x
race-legend = time on a log scale, { $cells } cells to 10x
race-agreement = The methods agree on { $cases } { $cases ->
        [one] case
       *[other] cases
    }.
# $own and $other are answers, and each ends its own line.
race-disagreement =
    the methods disagree on case { $number }.
    { $method }:
    { $own }tuned:
    { $other }
race-unproven = a limit ended the search, so this is not the time for a proof
race-title = A race on { $cases } { $cases ->
        [one] case
       *[other] cases
    } of { $puzzle }
race-time-and-steps = { $time }, { $steps } { $steps ->
        [one] step
       *[other] steps
    }
race-scale = The scale is logarithmic: each length of the shortest bar is a factor of ten.
race-chart-unproven = A limit ended the search, so this is not the time for a proof.
