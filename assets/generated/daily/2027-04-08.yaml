format: 2
name: Pemford's Buttered Fort
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: It would roll too far. What could be in its way?
ideas: [backstop]
board: |
  . .  _  _ .  .s
  . ~G ~S ~ ~s .S
  . .  .  . .S .
  . .  _  _ .s .
solution: b2-e1 e1:e2 e2-a2 a2:b2 b2-f4 f4:f3
proved: true
