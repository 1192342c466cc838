format: 2
name: Calgate's Giddy Plaza
theme: ember
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Where one Chromate stops, another can start.
ideas: [two-birds]
board: |
  .s .  ~7s .
  ~F .S .   .
  .  .  .   ~JS
  .G ~L .   .
solution: a4-b4 b4:b3 b3-d1 d1:d2 d2-c4 c4:b4 b4-a3 a3:a2 a2-c4 c4:c3
proved: true
