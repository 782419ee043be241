### A hunt and its report.

## How a run ended. Each follows the name of a program.

ending-well = ends well
ending-code = ends with exit code { $code }
ending-crash = ends with { $how }
ending-timeout = is still running after { $time } of processor time
ending-asleep = waits for something, and does not end
ending-memory = runs out of memory
ending-output = prints without end
ending-cancelled = was stopped

## What went wrong, as a clause.

cause-ending = the program { $ending }
cause-right-but = the output is right, but the program { $ending }, where a judge wants 0
cause-endless = the output does not end
cause-void = the function returns nothing, and its first argument is not the right answer either
cause-unset = the answer changes when variables that are never set start with other values
cause-reference = the reference { $ending }

compare-nothing = the program prints nothing
compare-word = on line { $line } the program prints { $got }, where the right answer has { $right }
compare-near = { compare-word }; if the judge allows an error, give it as { OPTION("tolerance") }
compare-short = the program's output ends where the right answer goes on with { $right }
compare-long = the right answer has ended, but on line { $line } the program goes on with { $got }
compare-value = the program returns { $got }, and the right answer is { $right }
compare-type = the program returns { $got }, where the right answer has { $right }
kind-nothing = no value
kind-boolean = a boolean
kind-number = a number
kind-string = a string
kind-list = a list

## Mistakes that hold for any problem.

mistake-no-output = The program prints nothing, whatever its input. Check that its code is called, and that a buffered writer is flushed.
mistake-same-output = The program gave this one answer to every input that was tried. Check that it reads the input and updates its answer.
mistake-debug-print = The program prints the right answer, and other lines too. Remove any debug prints and prompts.

## The programs that help.

role-reference = the reference
role-checker = the checker
role-validator = the validator
role-generator = the generator
in-helper = in { $title }: { $cause }
needs-reference = nothing knows the right answers; name a brute force or an accepted solution with { OPTION("against") }
needs-inputs = nothing describes the input; give the problem file a layout, or pass { OPTION("generator") }
reference-fails = the reference { $ending }; either it is wrong, or the limits allow more than the statement does{ $errors }
reference-silent = the reference prints nothing for any input; check that its code is called, and that it reads standard input
reference-fails-sample = the reference is wrong on the sample { $name }, so it cannot judge another program: { $cause }
generator-fails = with the seed { $seed }, the generator { $ending }{ $errors }
generator-breaks-limits = with the seed { $seed }, the generator's input breaks the problem file: { $cause }
validator-objects = the validator rejects this input{ $errors }
validator-fails = the validator { $ending }{ $errors }
validator-allows-nothing = no input that was made is allowed. Of the last one, { $objection }
checker-says = the checker says: { $said }
checker-rejects = the checker rejects the output
checker-fails =
    the checker { $ending }, where 0 accepts and 1 or 2 rejects. The input was:
    { $input }{ $errors }
checker-rejects-reference =
    the checker rejects the reference's own answer, so one of the two is wrong ({ $cause }). The input was:
    { $input }

## A hunt that cannot go on.

hunt-needs-program = name the PROGRAM to hunt, or a command with { OPTION("cmd") }
hunt-no-space = { OPTION("all") } is only for the puzzles; the smallest inputs of a problem file are always tried
hunt-ignores-input = the program ignores its input: it does not read standard input, and prints the same for every case. If a sample is written into it, read standard input instead
hunt-no-answer = no case could be judged, since no right answer was found in time. If there is a reference, check that it ends; { OPTION("time-limit") } allows more time
hunt-interrupted-early = the hunt was interrupted before any case was judged

## Progress.

stage-building = building
stage-searching = searching: { cases-tried }
stage-searching-of = searching: { $tried } of { cases-total }
stage-timing = timing large inputs
stage-sanitizing = looking for undefined behaviour
stage-shrinking = found a failure; making it smaller
stage-diagnosing = found a failure; looking for its cause
cases-tried = { $tried } { $tried ->
    [1] case
   *[other] cases
}
cases-total = { $total } { $total ->
    [1] case
   *[other] cases
}

## The report of a failure.

report-wrong = Wrong answer: { $cause }.
report-wrong-case = Wrong answer in case { $case }: { $cause }.
report-crash = Crash: { $cause }.
report-timeout = Too slow: { $cause }.
report-memory = Too much memory: { $cause }.
report-undefined = Undefined behaviour: { $cause }. The program may pass here and fail at the judge.
report-untested = Untested: { $cause } on this input. That is no fault of your program: either the reference is wrong, or the limits allow more than the statement does.
report-finding = A sanitizer finds undefined behaviour: { $finding }.
report-unrepeatable = It passed on the same input at another time. Look for a variable that is never set, an index out of range, random numbers or the clock.
report-caveat = Only such cases failed. { $caveat }
report-found = Found within { cases-tried }, of which { $passed } passed.
report-in-file = { $passed } of { cases-tried } passed. The first failure is in { $file }.
report-shrunk = The input was then shrunk.
report-interrupted = Ctrl-C ended the hunt early.
report-sizes = The input has { $sizes }.
report-judge-may-accept = A judge whose tests lack such a case may still accept this program.
report-explain = `parlor explain` draws the right answer to an input, step by step.
report-input = Input
report-input-saved = Input (whole in { $file })
report-form = As the judge's form for a test case wants it
report-right = Right answer
report-got = The program's answer
report-nothing = (nothing)
report-any-accepted = (any that the checker accepts)
report-unknown = (not known: the reference cannot answer an input of this size)
report-gap = … { $lines } more lines …
report-errors = The program's error output
report-reference-errors = The reference's error output
report-warnings = The compiler's warnings
report-redirects = Remove before submitting
report-line = line { $line }: { $text }
report-redirects-why = As it stands, the program uses files of its own, which parlor had to redirect. Only a judge that names these files, as USACO does, accepts that.
report-mistake = Likely mistake: { $name }
report-repeat = To repeat this hunt

growth = { $rate }: { $quick } at { $name } = { $small }, and { $slow } at { $large }. It passes the limit of { $limit } at about { $name } = { $size }.
growth-power = Its time grows about as { $name }^{ $power }
growth-steep = Its time grows faster than { $name }^5, perhaps exponentially

## The report of a pass.

pass-clean = Nothing wrong found: { $covered }.
pass-slow = Probably too slow for the judge: an input takes { $time }, and the limit is { $limit }. No answer was wrong: { $covered }.
pass-interrupted = Interrupted: { $covered }.
pass-undecided = Undecided: { $covered }.
pass-line-ends = Fails on the files as they are: their line ends are CRLF, and with those the program fails on { $file }. With the line ends changed to LF, as most judges have them, { $covered }.
covered-all = all { $tried } { $space } passed
covered-some = { $tried } of the { $space } passed
covered-given = { $tried } of { cases-total } passed
covered-made = { cases-tried } passed
covered-mixed = { cases-tried } passed ({ $fixed } { $fixed ->
    [1] sample or edge case
   *[other] samples and edge cases
}, { $random } random)
extent-compared = Answers were compared on inputs of up to { $sizes }.
extent-unproven = Left out, with no right answer in time: { $cases } { $cases ->
    [1] case
   *[other] cases
}.
extent-disallowed = Left out as not allowed: { $inputs } { $inputs ->
    [1] input
   *[other] inputs
}.
extent-repeated = Many inputs were the same: only { $inputs } { $inputs ->
    [1] was
   *[other] were
} different. Either the limits allow few, or a generator ignores its seed.
extent-largest = On inputs of up to { $sizes }, only time, memory and crashes were tested.
extent-capped = The limits allow more, but the size of an input is capped there.
extent-sanitized = The sanitizers found nothing in { $runs } { $runs ->
    [1] run
   *[other] runs
}.
extent-no-proof = That is no proof: the judge's tests may hold a case that was not tried.
timing-full = An input of { $most } cases took { $time }.
timing-scaled = An input of { $most } cases would take up to { $time }, since one of { $cases } took { $measured }.
timing-slowest = The slowest case took { $time }
timing-slowest-large = The slowest case took { $time }.

## `check`, `gen`, and a program in a race.

check-valid = Valid: the input keeps every limit.
check-invalid = Invalid: { $cause }
check-right = Right: { $cases } { $cases ->
    [1] case
   *[other] cases
}.
check-wrong = Wrong answer in case { $case }: { $cause }.
check-undecided = Undecided: a limit ended the search for the answer to case { $case }.
check-both-stdin = INPUT and OUTPUT cannot both be standard input
check-third-file = the order of the arguments is INPUT OUTPUT ANSWER, but the last, { $file }, is not a right answer: { $cause }. Some judges, such as HUSTOJ, put the program's output last
gen-no-cases = an input needs at least one case
gen-one-input = this problem's input is a whole file, so { OPTION("count") } needs { OPTION("out") } or { OPTION("json") }
gen-too-many = a suite holds at most { $most } random cases
gen-too-large = making this board would need about { $bytes }, and the limit is { $limit }; { OPTION("memory-limit") } raises it
gen-in-test = on the test { $name }, { $cause }
gen-exists = { $file } already exists, so nothing was written
gen-wrote = wrote { $tests } { $tests ->
    [1] test
   *[other] tests
} to { $folder }
gen-wrote-inputs = { gen-wrote }, without answers, since there is no reference
gen-unanswered = left out, since the reference is too slow for them: { $names }; { OPTION("time-limit") } allows more time
race-guest-fails = { $name } fails on case { $case }: { $cause }. `parlor hunt` can say more

## Naming a problem.

needs-solver = only hunt, gen and check take a problem file; this needs one of the puzzles (duel, fridge, lights, pairs), or a problem from `parlor list`
program-for-problem = { $file } is a program, where a problem should come first. Name a puzzle or a problem file before it (`parlor new --like SAMPLE` drafts one), or pass { OPTION("generator") }
option-of-problem-files = { OPTION($option) } applies only to a problem file
method-unused = { OPTION("method") } applies only to solve, explain and race
no-input-files = { $folder } holds no .in files
no-threads = cannot start { $threads } threads: { $cause }
expected-seconds = expected a positive number of seconds
expected-tolerance = expected a small number, such as 1e-6
