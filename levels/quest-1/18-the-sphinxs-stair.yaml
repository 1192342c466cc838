format: 1
name: The Sphinx's Stair
theme: temple
camera:
  yaw: -20
  pitch: 74
  zoom: 1
intro: On top of the pyramid sat a sphinx with a single riddle. "What does Lord Inertia want with a lens?" Pippin did not know. "Nor do I," said the sphinx. "Do come and tell me."
ending: The sphinx threw in directions for nothing.
board: |
  F  . .  .S .   .S .  . 7
  .  . #1 #1 ^   #1 #1 . .
  .  < .1 .1 .1  .1 .1 > .
  .  . #1 .1 #3  .1 #1 . .
  .  . #1 .1 .G1 .1 #1 . .
  .s . #1 #1 v   #1 #1 . .s
  L  . .  .  .   .  .  . J
solution: e5-i7 i7:i1 g1-b1 b1:d1 d1:f1 f1-g1 g1:b1 b1-c1 c1:h1
proved: true
