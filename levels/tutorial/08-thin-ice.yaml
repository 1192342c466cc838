format: 1
name: Thin Ice
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: A Slide uses no momentum at all. A nudge will cross the pond.
    x: 0.5
    y: 0.17
ending: A Chromate keeps sliding until something slows or stops it.
board: |
  _  _ _  _ ~ ~ ~ _ _  _ _
  _  _ _  ~ ~ ~ ~ ~ _  _ _
  .G . .S ~ ~ ~ ~ ~ .s . .
  _  _ _  ~ ~ ~ ~ ~ _  _ _
  _  _ _  _ ~ ~ ~ _ _  _ _
solution: a3:b3
proved: true
