format: 2
name: The Long Drop
intro: One blackball has a long way to go.
nudge: Each chest that you take leaves a gap in the floor. Which gaps does the blackball want?
idea: 'The chests are the blackball''s bridges: you take only those under which it is meant to drop, and the rest after it has crossed.'
solution: LLDLLLLLDDDDRRDURRRRRRRRDRRRRRURUUUULLLLLLLLDDDDRRRRRLLLLLUUUULLLLDULLLLDDLDDRRLDDDRRRRRLLLDURRDLRURRDRRRDRRRUR
