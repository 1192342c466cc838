format: 2
name: Last One Over
mods: [crumbling]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A crumbling Floor falls away once a Chromate has left it.
    x: 0.5
    y: 0.86
nudge: The bridge will bear one of you. The other can roll under a Cover.
board: |
  .G . . .S C .s
  .  _ _ _  . _
  .  . . .x . .g
solution: a1:c1 c1-a3 a3:c3 e3:f3
proved: true
