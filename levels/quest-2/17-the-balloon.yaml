format: 1
name: The Balloon
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: With three Laws in the basket and the whole land grinding to a halt, there was no time to walk. The last warm air in Principia was in the Duchess's balloon.
ending: It rose and rose, and since nobody did anything, it kept on.
board: |
  _ F   .  .s .  7   _
  F .|w .  .s .  .|e 7
  . .   .  .G .  .   .
  L .   .S .  .S .   J
  _ ~   _  _  _  ~   _
  _ ~   _  _  _  ~   _
  _ L   .  .  .  J   _
solution: d3-g4 g4:f4 f4:e4 e4-e7 e7:b7 b5-g4 g4:e4 e4-f7 f7:b7 b5-a4 a4:a2
proved: true
