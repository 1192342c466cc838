format: 1
name: Which Way Is Down
intro: Each gravity shift turns gravity a quarter, and wakes every blackball and balloon.
solution: UUULDLLLLDDRDDLRUULUURRRDDRRUULLLLDURRDLRR
proved: true
