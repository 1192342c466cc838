format: 1
name: Topsy-Turvy
intro: Gravity turns twice. Have the blackballs ready each time.
solution: UULLLDLRRDRDDLLDURURRDUULLLUURRRDDDUUULLDDRDRULLLLL
proved: true
