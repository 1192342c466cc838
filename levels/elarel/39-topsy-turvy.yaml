format: 2
name: Topsy-Turvy
intro: Gravity turns twice. Have the blackballs ready each time.
nudge: After a turn, a wall is a floor, and up is just another way to push.
idea: The blackballs are placed before each turn of gravity, so that the wall becomes the floor along which they are pushed to the goals.
solution: UULLLDLRRDRDDLLDURURRDUULLLUURRRDDDUUULLDDRDRULLLLL
proved: true
