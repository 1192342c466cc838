format: 1
name: The Maelstrom
theme: glacier
camera:
  yaw: 20
  pitch: 52
  zoom: 1
intro: On the third night the sea began to go round. The captain said that it was only a force that appeared to exist. It appeared to be pulling them under.
ending: The ship came out of it. The passengers came out separately.
board: |
  _  _ ~F ~  ~ ~7 _  _ _
  _  _ ~  _  _ ~  _  _ _
  _  _ .  .  . .s .G ~ ~7
  ~F ~ .  .S . .  .  _ ~
  ~  _ .  .  _ .  .  _ ~
  ~  _ .  .  . .S .  ~ ~J
  ~L ~ .  .s . .  .  _ _
  _  _ _  ~  _ _  ~  _ _
  _  _ _  ~L ~ ~  ~J _ _
solution: g3:i3 g6:g7 d7:b7 c4-d4 d4:d5 d5-f6 f6:f5
proved: true
