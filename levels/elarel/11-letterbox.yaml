format: 2
name: Letterbox
intro: A closed chest opens when a flier hits it. Only arrows fit through the grooved passages.
nudge: Each of the two arrows is in the other's way, and only one points at anything useful.
idea: Two arrows hold each other still; one is posted out through the passage so that the other can fly at the chest.
solution: DDLLLUUDLRDDLDDLRUURURRUUDRDRLDL
proved: true
