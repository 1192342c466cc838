format: 2
replaces: tutorial/16-good-neighbours
name: Good Neighbours
theme: temple
camera:
  yaw: 8
  pitch: 56
  zoom: 1
messages:
  - text: No ball crosses a Fence, but a strike does, if the two balls touch across it.
    x: 0.5
    y: 0.17
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: A Fence stops the Chromate and lets the strike through.
nudge: 'The silver needs two strikes, and the first must be gentle: leave it where you can reach it again.'
board: |
  .  . . .   .  .   _ _
  .  _ _ _   _  .|s _ _
  .G . . .|e .S .   . .
  _  _ _ _   _  ~   _ _
  _  _ _ _   _  .s  _ _
solution: a3:c3 d3-f1 f1:f2
proved: true
