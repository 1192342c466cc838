format: 2
replaces: extras-1/06-flatland
name: Lineland
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: One dimension ought to be enough for anybody.
    x: 0.5
    y: 0.17
nudge: Nothing stops on the ice at the far end, unless someone is waiting just beyond it.
ideas: [catcher, shut-the-door]
board: |
  _ _  _ _ _  _  _ _ _  _  _   _ _ _  _
  # _  # _ #  _  # _ #  _  #   _ # _  #
  . .s . . .x .S . . .G .S .Gx . . ~s .
solution: i3-h3 h3:g3 g3:i3 i3:f3 f3:i3 i3:h3 g3:j3
proved: true
