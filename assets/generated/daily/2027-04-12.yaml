format: 2
name: Rushstone's Swerving Plaza
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: It takes an odd half unit to run out just before a Slide.
ideas: [stop-on-a-slide]
board: |
  ~F .  .S ~7s
  .  .  .  .
  .  .G .  .
solution: b3-a2 a2:a1
proved: true
