format: 2
name: Shelf
intro: An arrow wakes as a blackball does, but flies the way that it points, and kills. Push it from the side. It never falls.
nudge: The blackball must not reach the floor. What here can stay up in the air?
idea: The arrow is shot into the wall under the chute, as a shelf that catches the blackball level with the ledge.
solution: RRRRULUULLLUURRRLLLDDRRRRRLLDDRDR
proved: true
