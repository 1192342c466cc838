format: 2
name: Perpetual Motion
theme: quantum
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: Shoot along the ring, and you will roll for ever. Try it! To stop, {undo}.
    x: 0.5
    y: 0.17
    until: loop
  - text: No harm done. Now bring the silver home. To make rolls faster, {fast}; to skip to the end of one, {skip}.
    x: 0.5
    y: 0.17
    when: undo
  - text: Round and round for ever. To stop it, {undo}.
    x: 0.5
    y: 0.17
    when: loop
ending: An endless loop never wins. Undo works even while Chromates roll.
nudge: Ice does not slow a Move. Go round to where you can strike the silver towards its Circle.
board: |
  ~F ~ ~ ~G ~ ~ ~7
  ~  _ _ _  _ _ ~
  ~  _ # .s # _ ~
  ~  _ _ .S _ _ ~
  ~  _ _ .  _ _ ~
  ~L ~ ~ ~  ~ ~ ~J
solution: d1-d6 d6:d5
proved: true
