format: 1
name: Bird of Prey
intro: A hawk comes straight for you, and never thinks of going round. A blackball or an arrow kills it.
solution: DDDLLUDLULLLULURDDDR
proved: true
