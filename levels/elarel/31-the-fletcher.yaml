format: 2
name: The Fletcher
intro: Two locked chests, and each flier is good for only so much.
nudge: An arrow slips past things just as a blackball does.
idea: Each arrow is steered off the slant or the blackball, which shifts it into line with a chest.
solution: URRDDDDLLUULLLLRLDDDRRRLLURURRDDUUDDRRUUUUL
proved: true
