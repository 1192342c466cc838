format: 2
nudge: A strike passes through the wall and through a whole row, so borrow a Chromate to make the next row.
ideas:
  - through-the-fence
  - undisturbed
name: Locked Room Mystery
theme: temple
camera:
  yaw: 18
  pitch: 52
  zoom: 1
messages:
  - text: The silvers are inside, the gold is outside, and there is no door.
    x: 0.5
    y: 0.17
board: |
  _ F .   .   .   .   .   7 _
  F . .   .|s .|s .|s .   . 7
  . . .|e .Ss .S  .s  .|w . .
  . . .|e .   .S  .s  .|w . .
  L . .   .|n .|n .|n .   . J
  _ L .   .   .G  .   .   J _
solution: e6:b6 b3:c3 c3-d1 d1:d2 d2-b4 b4:c4 c4-d6 d6:d5
proved: true
