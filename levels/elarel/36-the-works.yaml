format: 1
name: The Works
intro: Let the machinery do the lifting.
solution: RDRRURDRRRUULDLURULLUULLDDRRDDDDDLLLRULURRRRDDRDLLLLUDLD
proved: true
