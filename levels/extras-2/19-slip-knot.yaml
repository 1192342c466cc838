# Drawn directly, with the solver as a check.
format: 2
replaces: extras-2/11-abacus
name: Slip Knot
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Close the little loop, and whatever strikes it will be struck in turn from the side.
ideas: [knot, burial]
theme: quantum
messages:
  - text: The lane runs straight past its Circle, and there is no Corner to turn it.
    x: 0.5
    y: 0.17
board: |
  _  .G .  .S .s _
  _  .  .  .  .s _
  .G .  .S ~  ~x 7Ss|w
  _  _  _  _  Lx JSs
solution: b1-e1 e1:e2 a3:b3 b3:b2 b1:c1
proved: true
