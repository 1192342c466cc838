format: 2
replaces: miniatures-1/18-compass-rose
name: Pass the Parcel
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: The queue round the edge carries a strike both ways, so send one along it and then send one back.
ideas: [bent-line, two-birds]
board: |
  F  .  .Gs 7S
  .  .  .   .S
  .S .  .S  .Ss
  Ls .s .   JSs
solution: c1:a1 a2-a1 a1:c1 c1:c2 c2-a1 a1:a3
proved: true
