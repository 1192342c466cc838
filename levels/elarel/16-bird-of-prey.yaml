format: 2
name: Bird of Prey
intro: A hawk comes straight for you, and never thinks of going round. A blackball or an arrow kills it.
nudge: The hawk never goes round anything.
idea: The blackballs are dropped to keep the hawk on the far side of them.
solution: DDDLLUDLULLLULURDDDR
proved: true
