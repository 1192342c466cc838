format: 2
nudge: A Chromate on a Corner leaves at right angles, and two in a row carry a strike where you cannot go.
ideas:
  - side-door
  - missing-link
name: Nothing but Corners
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Hardly a straight line in the place.
    x: 0.5
    y: 0.17
board: |
  _  F 7  F 7  _
  FS . .G . .  7S
  L  ~ J  L ~  J
  F  . 7  F .s 7
  L  . .  . .s J
  _  L J  L J  _
solution: c2:b2 b2:d2 e2:b2 a2:b2 b2-e5 e5:e1 d1:e1 e1-d1 d1:e1
proved: true
