format: 1
name: Skating Rink
intro: You slide until you leave the ice or meet something. An icy pushblock slides on any floor.
solution: ULLDRDLLUUUURRRLDLUURURRULDL
proved: true
