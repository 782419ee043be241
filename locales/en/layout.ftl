### Problem files, and inputs that break them.

## How a file is written

layout-large-file = a problem file may have at most { $most } KiB; is this an input, given in its place?
layout-empty-file = this file says nothing; write the lines of the input, such as `n` and `a[n]`, and then their limits
layout-long-line = a line may have at most { $most } words and signs; split it
layout-too-deep = this is nested more than { $most } deep; write it more plainly
layout-too-many-limits = a file may have at most { $most } limits, counting each pair of a chain; use an array for names that are alike
layout-too-many-names = there may be at most { $most } names here; use an array for names that are alike
layout-long-number = this number has too many digits; whole numbers reach 2^64, and real ones have at most 18 decimals
layout-unknown-sign = { $sign } means nothing here; put text in double quotes, or start a comment with a space and `#`
layout-open-quote = this quote is never closed; add `"`
layout-expected-sign = `{ $sign }` is missing here
layout-expected-end = the line should end here; put a comma between two limits, and `#` before a remark
layout-expected-name = a name should stand here
layout-expected-value = a number or a name should stand here
layout-expected-comparison = a comparison should stand here, as in `1 <= n <= 100`
layout-expected-item = a name, an array such as `a[n]`, or quoted text should stand here; a limit needs a comparison, and a repeat is `repeat n: x y`
layout-indent = this line is not indented as those before it are; only the lines of a `repeat` go further in
layout-empty-repeat = this repeats nothing; write its line after the colon, or indent its lines below
layout-call-alone = a call is the whole input; remove it or the other lines of the layout
layout-grid-alone = a grid takes whole lines; put it on a line of its own
layout-padding = after the colon comes a zero and a width, as in `{"{"}minutes:02{"}"}`
layout-unknown-setting = { $key } is no setting; the settings are { $known }
layout-setting-value = `{ $key }` needs a value such as `{ $key }: { $example }`
layout-setting-twice = `{ $key }` is set twice; keep one

## Pasted statements

layout-dots-array = dots are not read; the layout has an array as `{ $name }[{ $length }]`, and a limit on `{ $name }` holds for each value
layout-dots-order = dots are not read; write `{ $name }[i] { $sign } { $name }[i + 1]`, and the bounds of `{ $name }` as a limit of their own
layout-dots-sum = dots are not read; write `sum({ $name })`
layout-tuples = lists in brackets cannot be compared; if no two are alike, write `distinct({ $names })`, and otherwise compare their values, as in `x != 0 or y != 0`
layout-unequal-places = both indices run over every place, so this compares a value with itself; if no two are alike, write `distinct({ $name })`
layout-partial-range = a range is read only if it covers every place; remove it, and name the places that are left out with `or`, as in `i == 1 or a[i] > 0`
layout-note = { $file }:{ $line }: { $cause }
layout-lost-power = { $number }: did you mean { $power }? Pasting loses superscripts, and this is read as { $number }

## Patterns

layout-pattern-length = a pattern needs 1 to { $most } characters, as in `s ~ [a-z]{"{"}1,100{"}"}`
layout-bad-pattern = this pattern cannot be read: { $cause }; put `\` before a sign that is meant as itself
layout-pattern-part = a pattern may hold only printable characters, classes, groups, `|` and counts; write this part with those
layout-two-patterns = `{ $name }` has a pattern already; join the two with `|`
layout-endless-text = this text may be of any length; give the pattern a count, or add a limit such as `{ $name } <= 100`
layout-number-runs-on = it would not show where `{ $name }` ends; put a sign after it, or give it a width, as in `{"{"}{ $name }:01{"}"}`
layout-text-runs-on = it would not show where `{ $name }` ends; put it last on its line, or take spaces and quotes out of its pattern

## Names and limits

layout-name-twice = `{ $name }` stands in the layout already; give this one another name
layout-unknown-name = `{ $name }` is not in the layout; add it there, or check its spelling
layout-misspelt-name = `{ $name }` is not in the layout, but `{ $known }` is; capitals matter
layout-subscripted-name = `{ $name }` is not in the layout, but `{ $known }` is; write it the same way in both places
layout-used-early = `{ $name }` is needed here, before it stands in the layout; move it up
layout-unknown-length = `{ $name }` is not printed and has no limits; check its spelling, or add `1 <= { $name } <= 100` to make it a hidden length
layout-unknown-function = `{ $function }` is no function; there are abs, min, max, gcd, len, prime, sum, count, distinct, sorted, subset, tree, connected and simple
layout-usage = this is written as `{ $example }`
layout-stands-alone = `{ $test }` cannot stand inside `or` or `not`; make it a limit of its own
layout-no-limits = `{ $name }` has no limits; add a line such as `1 <= { $name } <= 100` or `{ $name } ~ [a-z]{"{"}1,100{"}"}`
layout-no-lower-limit = `{ $name }` has no lower limit; add one such as `0 <= { $name }`
layout-no-upper-limit = `{ $name }` has no upper limit; add one such as `{ $name } <= 100`
layout-too-large = the limits of `{ $name }` reach beyond 2^64; narrow them, or describe it as text, as in `{ $name } ~ [1-9][0-9]{"{"}0,99{"}"}`
layout-expected-whole = a whole number should stand here; remove the decimals from it, or from its limits
layout-expected-number = a number should stand here, not text; `len(s)` is the length of a text
layout-mixed-types = these cannot be compared; text goes with quoted text, as in `s[1] != "0"`, and its length is `len(s)`
layout-needs-pattern = `{ $name }` has no pattern, so it is a number and cannot be matched with text; if it is text, add a line such as `{ $name } ~ [a-z]{"{"}1,100{"}"}`
layout-no-length = only a text, an array or a name inside a repeat has a length
layout-too-many-indices = `{ $name }` has fewer indices than this; remove one
layout-index-from-one = there is no such place; indices count from 1
layout-length-varies = a length must be one number by this point; use a name from an earlier line, outside any finished repeat
layout-unpaired = `{ $first }` and `{ $second }` run along lists of different lengths, so they do not pair up; for every pair, write `{ $first }[i]` and `{ $second }[j]`
layout-needs-list = this needs an array, or names from one `repeat`
layout-total-too-early = this needs a value that changes along the list, or comes too late; a `validator:` can check such a limit
layout-unreadable-length = an input would not show what `{ $name }` is; print it, or end the list with a fixed line such as `"0"`
layout-never-met = no input can keep this limit together with the others; check its numbers and signs
layout-not-drawn = no input was found that keeps this limit together with the others; check them, or if they are right but rarely met, use a `generator:`

## Inputs

layout-large-input = an input may have at most { $most } MiB
layout-limit = `{ $statement }` ({ $file }:{ $line })
layout-input-end = the end of the input
layout-input-line-end = the end of the line
layout-input-breaks = { $values } breaks the limit { $limit }
layout-input-not-connected = these edges do not join all the vertices, which breaks the limit { $limit }
layout-input-goes-on = the input should end here, but goes on with { $found }
layout-input-line-goes-on = the line should end here, but goes on with { $found }
layout-input-wants = { $wanted } should stand here, not { $found }
layout-input-wants-space = a space should stand here, not { $found }
layout-input-wants-boolean = `{ $name }` should be `true` or `false`, not { $found }
layout-input-wants-string = `{ $name }` should be text in double quotes, not { $found }
layout-input-wants-text = `{ $name }` should match { $limit }, and { $found } does not
layout-input-wants-number = { $decimals ->
    [0] `{ $name }` should be a whole number, not { $found }
    [one] `{ $name }` should be a number with at most one decimal, not { $found }
   *[other] `{ $name }` should be a number with at most { $decimals } decimals, not { $found }
}
layout-input-no-form = no form of the `either` starts with { $found }
layout-input-short-list = { $wanted ->
    [one] this list should have one value, and has { $found }
   *[other] this list should have { $wanted } values, and has { $found }
}
layout-input-no-length = the length on line { $line } of the problem file is negative here, or has no value
layout-input-odd-length = no `{ $name }` within its limits gives a length of { $found }

## Drafts

layout-draft-no-samples = a draft needs a sample input
layout-draft-not-text = { $name } is empty, or is not plain text
layout-draft-lines = The lines of the input, as the samples suggest. Check them against the statement.
layout-draft-limits = These limits are only what the samples show. Put the statement's in their place.
