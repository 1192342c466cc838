format: 2
name: Fill It In
mods: [pit]
theme: temple
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: A pit swallows the first Chromate that rolls in, and can then be crossed.
    x: 0.5
    y: 0.86
nudge: The silver has no Circle, so it must be here for something else.
board: |
  .G . .S U .
  _  _ _  _ .
  _  _ _  _ .g
solution: a1:b1 b1-e3
proved: true
