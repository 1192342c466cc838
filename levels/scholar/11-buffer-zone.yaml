format: 2
replaces: scholar/14-gap-in-the-fence
name: Buffer Zone
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: On ice, only a neighbour can stop you, so move the row along one place at a time.
ideas: [lend-a-buffer, two-birds, relay]
board: |
  . . .  ~  ~   . .Gs
  . . .S ~S ~Ss . .s
  . . .  .  .   . .S
  . . .  .  .   . .s
solution: g1:g2 g2-d4 d4:d3 d3-a2 a2:b2 b2:c2 c2-b1 b1:c1
proved: true
