format: 2
name: Half Measures
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: A run-up of one tile gives one unit of momentum. Floor takes half a unit as a ball rolls on, and half as it rolls off.
    x: 0.5
    y: 0.17
  - text: A ball with no momentum left crawls one more tile and stops, even on ice. To watch slowly, {pause} before you Shoot.
    x: 0.5
    y: 0.17
    when: aim_shoot
ending: Half a unit is just enough to park on the ice.
nudge: Two halves are exactly enough, so you need a run-up of one tile, and no more.
board: |
  #  _ _ _  _  _  _  ~ ~ _ _
  .G . . ~S .s .S ~s ~ ~ ~ ~
  #  _ _ _  _  _  _  ~ ~ _ _
solution: a2-b2 b2:c2
proved: true
