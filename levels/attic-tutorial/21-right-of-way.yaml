format: 1
name: Right of Way
theme: neon
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: Step aside, and the silver on the Ramp rolls at once.
    x: 0.5
    y: 0.17
  - text: When two rolling Chromates want one tile, the slower stops and passes nothing on.
    x: 0.5
    y: 0.83
ending: 'In a dead heat, heading decides: north, east, south, then west.'
board: |
  #1 _ _ _  ~F ~7 _ _ _
  vS _ _ _  ~  ~  _ _ _
  ~G . . .S ~J ~  _ _ _
  ~L ~ ~ ~  ~s ~  ~ ~ ~
  _  _ _ _  _  .s _ _ _
  _  _ _ _  _  #  _ _ _
solution: a3:c3
proved: true
