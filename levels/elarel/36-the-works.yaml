format: 2
name: The Works
intro: Let the machinery do the lifting.
nudge: Watch where the machinery leaves each thing.
idea: The block is used to change where the belts and the fast-forward deliver things.
solution: RDRRURDRRRUULDLURULLUULLDDRRDDDDDLLLRULURRRRDDRDLLLLUDLD
proved: true
