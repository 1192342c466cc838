format: 1
name: Dominoes
intro: One blackball can set off the whole machine. Get everything ready first.
solution: RRLLDDRRDRUULLLUURRRRRDDDDDDRRRRRRRRUUDDLLLLLLD
proved: true
