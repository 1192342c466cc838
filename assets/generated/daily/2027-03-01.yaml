format: 2
name: Dalmere's Slippery Butterfly
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Two of these Circles are one job, not two.
ideas: [two-birds]
board: |
  . _ _ _ _ .s
  . . _ _ . .S
  . . . . . .s
  ~ . . . . ~S
  ~ . _ _ . ~G
  . _ _ _ _ .
solution: f5:f6 f6:f5
proved: true
