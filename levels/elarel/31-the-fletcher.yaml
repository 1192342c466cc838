format: 1
name: The Fletcher
intro: Two locked chests, and each flier is good for only so much.
solution: URRDDDDLLUULLLLRLDDDRRRLLURURRDDUUDDRRUUUUL
proved: true
