format: 2
name: Glancing Blow
intro: An arrow slips past a blackball, up before down, just as a blackball would.
nudge: The arrow is one row too low, and you cannot get under it. What could nudge it in flight?
idea: The blackball is dropped in the arrow's path on purpose, so that the arrow glances off it into line with the chest.
solution: URRRRLLLLDDDUUURRRRRRRDDRLLDD
proved: true
