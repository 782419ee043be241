### The command's own notes and errors.

## The page.

page-memory-limit = { OPTION("memory-limit") } is 1 to { $most } here
page-time-limit = { OPTION("time-limit") } is a positive number of seconds

## Progress.

progress-bounds = searching: at most { $upper }, at least { $lower } (Ctrl-C stops here)
