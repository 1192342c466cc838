format: 2
name: Amberford's Swerving Terrace
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  ~F  .Ss . .
  .S  .   . .
  .s  .   . .
  ~LG .   . .
solution: a4-b4 b4:a4 a3-d1 d1:c1
proved: true
