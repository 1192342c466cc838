format: 2
name: On the Slant
intro: A falling blackball slips past a slanted wall, or past another blackball, if there is room beside it.
nudge: Keep a way round to both sides of each blackball.
idea: The blackballs are fed down the slants one at a time, so that there is always room to push each to its goal.
solution: DLLLLUURUURLDDLDLDRRLUURRLLDDRRRLLRUUU
proved: true
