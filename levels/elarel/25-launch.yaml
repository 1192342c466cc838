format: 2
name: Launch
intro: Push the raft into the sea, then step aboard. Keep clear of the whirlpool. An open drawbridge is sea too.
nudge: Choose the launching place before you push.
idea: The raft is pushed round to the one place from which the chest can be reached.
solution: LDRDDLLURRDRUULURUUDRRLLLLUURD
proved: true
