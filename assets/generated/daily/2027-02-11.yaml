format: 2
name: Salworth's Frozen Plaza
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  ~  ~  .  .G ~  ~
  ~s ~S .  .  ~  ~
  ~  ~  .S .  ~  ~
  ~  ~s .  .  ~S ~s
solution: d1-f3 f3:e3 d3-c4 c4:d4 d4:d3 d2:c2 c2-b1 b1:b2
proved: true
