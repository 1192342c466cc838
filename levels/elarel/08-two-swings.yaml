format: 2
name: Two Swings
intro: Each pickaxe breaks one block of orange earth. One of these blocks is loose, and can be pushed.
nudge: There are more walls than pickaxes, so one of them must give way for free.
idea: The loose block is pushed and not broken, which leaves a pickaxe for reaching the second pickaxe.
solution: ULUUUDDDRDDRRURRRDULLLDLLULLRRDRRURRURDLLRD
proved: true
