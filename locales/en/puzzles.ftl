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
option-against-switches = { OPTION("switches") } cannot be used with { OPTION($option) }
option-in-target = in { OPTION("target") }: { $cause }
size-malformed = a size is a positive number, or rows and columns such as 4x5

## Any input.

input-error =
    { $file }:{ $line }:{ $column }: { $cause }
    { $excerpt }
