format: 2
name: The Whispering Wood
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
chapter: The Road North
cast: {b4: pippin, c3: equal, d4: opposite, e4: acorn}
props:
  - {prop: oak, at: d1}
  - {prop: oak, at: [-0.4, 3], size: 1.3}
  - {prop: birch, at: [9.5, 2.4], size: 1.3}
  - {prop: birch, at: g1, size: 0.8}
  - {prop: oak, at: [10, 5.4], size: 1.1}
  - {prop: birch, at: b1, size: 0.8}
  - {prop: mushroom, at: [1.4, 7], size: 2.2}
  - {prop: mushroom, at: [7.6, 7], size: 2.2}
  - {prop: birch, at: [-0.6, 5.8], size: 1.1}
before:
  - In the Whispering Wood each tree tells the next whatever it hears, and only the last one speaks.
  - acorn (happy): Are you going somewhere? I've never been anywhere. I only just fell.
  - pippin: Come along, then. Excuse me, oak. Has anyone seen Iris?
  - oak (sleepy): Psst. Pass it on.
after:
  - A mile away, a birch cleared its throat.
  - birch (happy): She is well, and she is furious.
board: |
  _  #1 #  #2 #  #1 #  _
  #1 #  .s .  .  .  #  #2
  #  .  .S #  .  .  .  #
  #2 .G .  .S .S .s .s #1
  #  .  .  .  #  .  .  #
  _  #  .  .  .  .  #  _
  _  _  #  _  _  #  _  _
solution: b4:c4 c4:b4 b4:c4 c4:d4 d4-c5 c5:c4 c4:d4
proved: true
nudge: A whisper reaches the far end only if there is no gap in the row of those who pass it on.
ideas:
  - missing-link
  - cradle
  - move-along
