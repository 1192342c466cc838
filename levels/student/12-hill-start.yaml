format: 2
replaces: student/18-grandstand
name: Hill Start
theme: meadow
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: You can stand on a slope, as long as someone is in the way below you.
ideas: [hold-on-a-ramp]
board: |
  _   _ .  .  .Gs _ _
  .s1 > .S .S .   < .G1
  .1  # .  .  .   # .1
  .1  > .  .  .   < .1
solution: e1-a2 a2:b2 b2-e4 e4:e3 g2:d2
proved: true
