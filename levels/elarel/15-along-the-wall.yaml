format: 1
name: Along the Wall
intro: A spider takes one step for each of yours, with the wall on its left. Space lets a turn pass.
solution: RDRRURDLLLULLDRUUUURR
proved: true
