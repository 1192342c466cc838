format: 2
name: Paper Clips
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  F  7  _ _  _ _ _  F 7
  .  ~  _ _  _ _ _  ~ .
  .  ~  _ _  _ _ _  ~ .
  .s .s . .S . . .G . .
  .S ~  _ _  _ _ _  ~ .
  .  ~  _ _  _ _ _  ~ .
  L  J  _ _  _ _ _  L J
solution: g4:e4 e4:c4 c4-b7 b7:b1 a3-a6 a6:a7
proved: true
nudge: The Chromate next to the Circles is the one with the longest way to go.
ideas:
  - crossed-paths
  - undisturbed
