format: 1
name: Sample
intro: One of everything that the notes can hold.
mods: [gadgets]
size: [8, 4]
solution: RRRRD
proved: true
