format: 1
name: Count to Three
mods: [sequence]
theme: quantum
camera:
  yaw: 12
  pitch: 56
  zoom: 1
messages:
  - text: Bring a Chromate to rest on each number in turn. Any colour will do.
    x: 0.5
    y: 0.86
board: |
  .  . .           #  #  #            #
  .G . N(number=2) .S .x N(number=3)x .x
  .  N .           #  #  #            #
solution: a2-b3 b3-a2 a2:c2
proved: true
