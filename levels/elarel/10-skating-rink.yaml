format: 2
name: Skating Rink
intro: You slide until you leave the ice or meet something. An icy pushblock slides on any floor.
nudge: Look for where you would like to stop, and for what could stand just beyond it.
idea: The blocks are moved to make new stopping places on the ice.
solution: ULLDRDLLUUUURRRLDLUURURRULDL
proved: true
