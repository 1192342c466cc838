format: 2
name: Walking Stick
intro: The side passages go by too fast.
nudge: A blackball does not slide on ice, and you cannot slide through one.
idea: Pushing a blackball along the ice lets you cross it one cell at a time, and so stop at each side passage.
solution: RRLLDDRRRRRRRRRUUDDRRRRRURURLDLDRRRDDDDRDLLLLLUDLLLLLURLLRDLLLLLLLLDLLD
