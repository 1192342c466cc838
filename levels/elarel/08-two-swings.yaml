format: 1
name: Two Swings
intro: Each pickaxe breaks one block of bricks. One of these blocks is loose, and can be pushed.
solution: ULUUUDDDRDDRRURRRDULLLDLLULLRRDRRURRURDLLRD
proved: true
