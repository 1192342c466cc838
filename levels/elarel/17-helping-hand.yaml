format: 1
name: Helping Hand
intro: Both of these slide up to you along any clear line. The hand is harmless. The evil block is not.
solution: LLULLDRRUUULLDLUULURDDRRRDDR
proved: true
