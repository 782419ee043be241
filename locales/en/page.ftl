### What the web page's engine says.

page-no-case = there is no case { $number }
page-no-place = there is no such place
page-no-edit = this puzzle cannot be changed in that way
page-illegal-move = move { $number } cannot be played here
page-memory-limit = { OPTION("memory-limit") } is 1 to { $most } here
page-time-limit = { OPTION("time-limit") } is a positive number of seconds
