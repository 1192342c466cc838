format: 2
nudge: One Gold Chromate is shut in behind a Fence, but a knock from the far side would still reach it.
ideas: [through-the-fence, passenger, swap-roles]
name: Pawn Storm
actions: [shoot]
theme: quantum
camera:
  yaw: 0
  pitch: 62
  zoom: 1
messages:
  - text: Four golds, and each one is in the way of the others.
    x: 0.5
    y: 0.17
board: |
  #   _   #  _  #
  F   .G* ~g .  7
  .|n .G  _  .G .G|n
  L   .g  .g .g J
solution: b2:a2 b3:b4 d3:d2 a2:c2 e4:e3 d2:d3 e3:e4 e4:d4
proved: true
