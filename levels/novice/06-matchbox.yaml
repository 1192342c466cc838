format: 2
name: Matchbox
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .s .  .
  .s .G .
  LS ~  JS
solution: b2-c1 c1:c2 c2:c3 c3:b3
proved: true
nudge: You cannot get behind the one on the left, so have the other pass your strike along.
ideas:
  - relay
  - side-door
  - reload
