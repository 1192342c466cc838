format: 2
name: Elmgrove's Swerving Spectacles
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  _   .  .  _
  .   .  .  .G
  .s  _  _  .
  ~Ls .S .S ~JS
  _   .  .  _
solution: d2:d3 d3:d2 d2:d3 d3:d2 d2:d3
proved: true
