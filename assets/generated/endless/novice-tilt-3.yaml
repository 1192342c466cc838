format: 2
name: Lockden's Tiered Arch
actions: [tilt]
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Tilt is one push, not a lasting slope.
ideas: [tilt-again, split-a-pair]
board: |
  _  .1  F .s 7 .g1  _
  .  v   . .  . v    .
  .  .   J .S L .    .
  ^  .   _ _  _ .G   ^
  L1 .s1 _ _  _ .Ss1 JS1
solution: E E W S N
proved: true
