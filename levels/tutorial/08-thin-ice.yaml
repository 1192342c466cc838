format: 2
name: Thin Ice
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: Ice is called a Slide, and does not slow a ball at all. The gentlest strike will cross the pond.
    x: 0.5
    y: 0.17
ending: A Chromate keeps sliding until something slows or stops it.
nudge: Only the half tiles of Floor at each shore slow the silver.
board: |
  _  _ _  _ ~ ~ ~ _ _  _ _
  _  _ _  ~ ~ ~ ~ ~ _  _ _
  .G . .S ~ ~ ~ ~ ~ .s . .
  _  _ _  ~ ~ ~ ~ ~ _  _ _
  _  _ _  _ ~ ~ ~ _ _  _ _
solution: a3:b3
proved: true
