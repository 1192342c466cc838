format: 2
name: Slip Road
intro: A falling blackball wakes those that it passes. It slips off another, left before right, or off a slanted wall, if there is room beside it.
nudge: A blackball slips to the right only when something is in its way on the left.
idea: The near chest is left where it is, because it stops the second blackball from slipping left.
solution: UURRRRLDDLRUURRRDD
proved: true
