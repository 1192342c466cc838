format: 2
name: Canal
intro: The sea floods any hole beside it, one cell a turn. The sea monster will find its way in too.
nudge: A hole beside the sea does not stay a hole.
idea: You tread the fallfloors into a canal, a stretch at a time, and bring the raft along it.
solution: RLDDRRRLUDRRLDURRLUUDDRRLDURRRRUDDDRLLL
proved: true
