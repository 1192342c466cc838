format: 2
name: Half Measures
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
messages:
  - text: Try the gentlest Shoot there is. Floor nibbles momentum in halves, so a ball loses half a unit going on, and half coming off.
    x: 0.5
    y: 0.17
  - text: A ball that runs out of puff creeps one last tile and stops, even on ice. To watch slowly, {pause} before you Shoot.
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
