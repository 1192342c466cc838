format: 2
name: Avalanche
intro: The heap would just fill the goals, but it has two forks to pass, and blackballs slip left if they can.
nudge: Two forks, and only one block. What else could stand in the way?
idea: The block shuts the wrong side of the lower fork, and you shut that of the upper fork with your own body.
solution: RRDLDDDRDLLLLLLLLLLUUULLRRDDDRRRRRRRRRDDRDDDD
