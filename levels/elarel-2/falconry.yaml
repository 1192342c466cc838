format: 2
name: Falconry
intro: The hawk is caged, and it watches every step that you take.
nudge: Wherever you go, the hawk goes as near as it can. That makes it yours to command.
idea: You steer the caged hawk from outside, by where you walk, onto the plates that open your doors and past the blackball.
solution: RRRRUUURUUUURLLULULLLLLULLDLLLLLLULDDLLRRURRRRDDLLDLLDLDDLRDRDRDRRRRRRRUUUDDDLLDDLL
