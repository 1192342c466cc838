format: 2
name: A Hand Up
intro: The hand is as solid as any block.
nudge: The gap needs filling from below, by something that does not fall.
idea: The hand is drawn up into the gap in the floor and left there, as a bridge for the blackball.
solution: DDRRRRRDULUULULLDRRRRLLLLLDDD
proved: true
