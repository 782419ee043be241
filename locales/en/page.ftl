### What the web page's engine says.

page-no-case = there is no case { $number }
page-no-place = there is no such place
page-no-edit = this puzzle cannot be changed in that way
page-illegal-move = move { $number } cannot be played here
