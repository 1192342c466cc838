format: 1
name: Perpetual Motion
theme: quantum
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: Shoot along the ring, and you will roll for ever. Try it, then Undo.
    x: 0.5
    y: 0.17
  - text: F makes every roll faster, and N skips to the end of one that has an end.
    x: 0.5
    y: 0.83
ending: An endless loop never wins. Undo works even while Chromates roll.
board: |
  ~F ~ ~ ~G ~ ~ ~7
  ~  _ _ _  _ _ ~
  ~  _ # .s # _ ~
  ~  _ _ .S _ _ ~
  ~  _ _ .  _ _ ~
  ~L ~ ~ ~  ~ ~ ~J
solution: d1-d6 d6:d5
proved: true
