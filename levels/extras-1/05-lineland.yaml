format: 2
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
ideas: [catcher, shut-the-door, cradle]
replaces: extras-1/06-flatland
board: |
  _  _ _ _ _  _  _   _ _ _  _
  #  _ # _ #  _  #   _ # _  #
  .x . . . .G .S .Gx . . ~s .
solution: e3-d3 d3:e3 e3-b3 b3:e3 e3:d3 c3:f3
proved: true
