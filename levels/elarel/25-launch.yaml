format: 1
name: Launch
intro: Push the raft into the sea, then step aboard. Keep clear of the whirlpool. An open drawbridge is sea too.
solution: LDRDDLLURRDRUULURUUDRRLLLLUURD
proved: true
