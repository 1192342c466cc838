format: 2
replaces: novice/24-central-reservation
name: There and Back Again
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A strike sent along the line one way can be sent back along it, and travel a little farther.
ideas: [step-aside, bent-line, undisturbed]
board: |
  .   .   .   . .
  .s  _   .   _ .
  .S  .   .G  . .
  .Ss _   .   _ .
  LSs .Ss .Ss . JSs
solution: c3-a1 a1:a2 a2-e2 e2:e4
proved: true
