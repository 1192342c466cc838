format: 2
nudge: Both Silver Chromates take the same road, so get a helper to the far side before they block it.
ideas:
  - reload
  - move-along
  - shut-the-door
name: Bow Legs
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ FS 7G FG 7s _
  F .  .  .S .s 7
  . .  _  _  .  .
  > .  _  _  .  <
solution: c1-b2 d1-e4 b2:c2 c2-b4 b4:b2 b2-a2 a2:b2 e4:e3 b2:c2
proved: true
