format: 2
replaces: miniatures-1/13-semi-detached
name: Airlock
theme: ember
camera:
  yaw: 12
  pitch: 54
  zoom: 1
nudge: The Chromate under the Cover needs a long run-up, and somebody is standing on it.
ideas: [clear-the-runway]
board: |
  F  .Ss _ _   _ .  7g
  .S .G  . .Sx . .s .
  L  .g  _ _   _ .  JG
solution: b2:b3 b3:a3 a3:a2 a2:c2 c2-b3 g3:g2
proved: true
