format: 1
name: On the Slant
intro: A falling blackball slips past a slanted wall, or past another blackball, if there is room beside it.
solution: DLLLLUURUURLDDLDLDRRLUURRLLDDRRRLLRUUU
proved: true
