format: 2
name: Needle and Thread
intro: Three locked chests in three rooms, and one arrow that cannot turn back.
nudge: The arrow must not leave a room until its work there is done. What can stop it early?
idea: The one arrow is stopped short of each slot, by the block and then by a chest, so that it opens every room's chest before it flies on.
solution: DRUUUUDDLLUURUUURRDRLLDDDDDDLDRRRRRRRRUUUUURUULLDRRDDRURLDLDDDDRDRRRRRUURUURUUUURDDDLDDDLDDR
