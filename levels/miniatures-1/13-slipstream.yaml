format: 2
replaces: miniatures-1/04-spilt-milk
name: Slipstream
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: The Circle under you will be filled by the very Shoot that takes you off it.
ideas: [in-your-wake, bent-line]
board: |
  F   .S .s _
  .Gs .  .s 7
  L   .  .S JS
solution: a2:a1 a1-a2 a2:d2 d2-a3 a3:c3
proved: true
