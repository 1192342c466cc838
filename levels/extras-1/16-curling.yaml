format: 1
name: Curling
actions: [shoot]
theme: glacier
camera:
  yaw: -20
  pitch: 52
  zoom: 1
messages:
  - text: Shoot only. The stones stop each other.
    x: 0.5
    y: 0.17
board: |
  #  _  _ _  _ _  _  _ _  #
  .  .  ~ ~  ~ ~  ~  . ~  _
  .g .s ~ ~g ~ ~G .S . .G ~
  .  .  ~ ~  ~ ~  ~  . ~  _
  #  _  _ _  _ _  _  _ _  #
solution: f3:e3 a3:b3 f3:g3 j3:i3 i3:j3 j3:i3 i3:h3 h3:g3
proved: true
