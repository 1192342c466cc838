format: 2
name: Which Way Is Down
intro: Each gravity shift turns gravity a quarter, and wakes every blackball and balloon.
nudge: One shift undoes the other, but the blackballs do not go back.
idea: Gravity is turned and turned back, to carry a blackball sideways to a goal that no push could reach.
solution: UUULDLLLLDDRDDLRUULUURRRDDRRUULLLLDURRDLRR
proved: true
