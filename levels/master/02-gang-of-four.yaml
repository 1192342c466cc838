format: 2
name: Gang of Four
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F  . .  .  ~7S
  .s  . .G .S .s
  .|s . .S .S .|s
  ~Ls . .  .  ~Js
solution: c2:c1 c1:d1 d1-b2 b2:c2 c2-d1 d1:d2 d2-a4 a4:c4 c4-e2 e2:e1 d1:c1 c1:c2 c2-b1 b1:e1 e2-b4 b4:c4
proved: true
nudge: The last two arrive together, when one stops at the Fence and passes its strike through.
ideas:
  - two-birds
  - relay
  - through-the-fence
