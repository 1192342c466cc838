format: 1
name: Good Neighbours
theme: meadow
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: No Chromate crosses a Fence, but a strike does.
    x: 0.5
    y: 0.17
ending: A Fence stops the Chromate and lets the knock through.
board: |
  _  _ .|e .  ~ ~ ~|e  ~ ~
  .G . .|e .S ~ ~ ~s|e ~ ~
  _  _ .|e .  ~ ~ ~|e  ~ ~
solution: a2:c2
proved: true
