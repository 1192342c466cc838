format: 2
nudge: The Chromate in the corner never needs to move, because it passes a strike on in either direction.
ideas:
  - bent-line
  - crossroads
name: Ski Tips
theme: glacier
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  .s  v  _ _
  ~   ~  _ _
  .   .S ~ <
  LSs .S ~ .Gs
solution: d4-d3 c3-d4 d4:c4 c4-a2 a2:a3
proved: true
