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
  _ #   _ _  .  _  _ #   _
  # ~F  ~ ~  .  ~  ~ ~7  #
  _ ~   _ .  .s .  _ ~   _
  _ ~   . .  ~  .  . ~   _
  . .|s . ~  ~  ~  . .|s .
  _ ~   . .S ~  .S . ~   _
  _ ~   _ .  .G .  _ ~   _
  # ~L  ~ ~  .s ~  ~ ~J  #
  _ #   _ _  .  _  _ #   _
solution: e7-h6 h6:g6 g6-e2 e2:e3 e5-e9 e9:e8 e8:f8 h6:f6 d6:d4 d2:c2
proved: true
