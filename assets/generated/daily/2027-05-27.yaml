format: 2
name: Garstead's Swerving Cloister
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Being finished does not stop a Chromate from being useful.
ideas: [undisturbed]
board: |
  .s . ~7S _ ~F  .s .
  .  . .   . .   .S .G
  .  . .   . .Ss .S .s
  .  . ~JG _ ~L  .  .
solution: g2-f4 c4:c2 c2-c3 c3:d3 f4:f3
proved: true
