format: 2
name: Larkwell's Glassy Garden
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  ~ ~ .  _  .  ~   ~
  ~ ~ .S .S .s ~Gs ~
  . . .  .  .  .   .
solution: f2-a2 a2:b2 b2:a2 a2:b2 b2:a2 a2:b2 c2:b2 a2:b2
proved: true
