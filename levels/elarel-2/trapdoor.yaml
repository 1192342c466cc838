format: 2
name: Trapdoor
intro: Walk into a lever to open or shut every door that wears its tag.
nudge: A shut door is as solid as rock, from above too.
idea: A door is shut on purpose, to be a floor for the blackball, and then opened again.
solution: DRRRLLLDRRRDDLRUURRRDD
proved: true
