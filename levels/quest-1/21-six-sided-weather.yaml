format: 1
name: Six-Sided Weather
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: Up here the snow had stopped falling. It simply hung there. They crossed the last ravine on a single flake.
ending: It melted a little where Pippin thought of Iris.
board: |
  _ #  _ _    .s _    _ #  _
  # ~F ~ ~    .G ~    ~ ~7 #
  _ ~  _ .    .  .    _ ~  _
  _ ~  . .S|s ~  .S|s . ~  _
  . .  . ~    ~  ~    . .  .
  _ ~  . .    ~  .    . ~  _
  _ ~  _ .    .  .    _ ~  _
  # ~L ~ ~    .  ~    ~ ~J #
  _ #  _ _    .s _    _ #  _
solution: e2:g2 d8:d6 d5-f7 f7:f5 f5:g5 h5:h3 g2-e3 e3:e4 e7:e6
proved: true
