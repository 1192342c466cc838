format: 2
nudge: 'The Silver Chromate with no Circle has a job all the same: it is what another will stop against.'
ideas:
  - backstop
  - missing-link
name: Crossed T
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  .s ~ .S ~  .s .
  ~L .  ~ .G ~S .S ~J
  _  _  ~ .  ~  _  _
  _  _  ~ .  ~  _  _
solution: d2-b2 b2:c2 d2-e4 e4:e3 e3-g1 g1:f1 f1-e2 e2:f2 f2-c1 c1:d1
proved: true
