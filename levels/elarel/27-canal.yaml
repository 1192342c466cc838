format: 1
name: Canal
intro: The sea floods any hole beside it, one cell a turn. The sea monster will find its way in too.
solution: RLDDRRRLUDRRLDURRLUUDDRRLDURRRRUDDDRLLL
proved: true
