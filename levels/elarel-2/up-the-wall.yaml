format: 2
name: Up the Wall
intro: The goal is near the roof, and the blackball is near the floor.
nudge: Nobody can lift a blackball, but which way is up?
idea: With gravity turned sideways the wall is a floor, along which the blackball is pushed up to the top gallery before gravity is turned back.
solution: LDLDDDDLLLLDDLLLULLULLRRDRDDDRRUURRUURRRRDDDRRRDRRRUULLRRRDRDRLULLDLLLLLDLLUUUUURRRRRRRRRLLLLLLLLLUUUUUULLLLLLDLRDRRRRRURRRRRRRDRRURR
