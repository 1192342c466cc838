format: 2
nudge: You can stop on the ice only against something, so shunt a Silver Chromate round until it stands just beyond the Circle.
ideas:
  - dud
  - from-behind
name: Scaffolding
actions: [shoot]
theme: ember
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: The silvers have no Circles. They are only there to be leaned on.
    x: 0.5
    y: 0.17
board: |
  ~F ~S ~ .G ~ ~S ~7
  ~  _  ~ .  ~ _  ~
  ~  ~  ~ ~  ~ ~g ~
  ~  _  ~ .  ~ _  ~
  ~L ~  ~ .  ~ ~  ~J
solution: d1:e1 e1:f1 d5:e5 e1:g1 d5:d3 d1:g1 c5:a5 a3:b3
proved: true
