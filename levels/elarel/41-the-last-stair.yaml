format: 1
name: The Last Stair
intro: A little of everything. Look before you push.
solution: LUUDLRDRDURURUURRDDDDUDLLLLLDURUUULULDDRD
proved: true
