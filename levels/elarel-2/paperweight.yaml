format: 2
name: Paperweight
intro: Push the raft into the sea, then step aboard. Without it you drown, and a whirlpool swallows you both. A blackball sinks.
nudge: A raft has weight, for as long as it is on land.
idea: The raft holds down the plate before it is launched, since it cannot come ashore again.
solution: RRDRRLLLULDLLUUDDRDDRULURRRRRRDRRU
proved: true
