format: 2
name: Along the Wall
intro: A spider takes one step for each of yours, with the wall on its left. Space lets a turn pass.
nudge: The spider always goes the same way. Behind it is the safest place.
idea: The blackball is brought down and along to the goal in the gaps of the spider's round.
solution: RDRRURDLLLULLDRUUUURR
proved: true
