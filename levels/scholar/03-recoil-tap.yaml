# Drawn by a model, with the solver as a check.
format: 2
replaces: scholar/02-raising-the-roof
name: Recoil Tap
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: Every Shoot at it is too strong. Aim the other way, and let something give you a gentler push.
ideas: [rebound, stop-on-a-slide]
board: |
  . ~s .  ~ ~  ~ ~Ss <
  _ .  .S . .G _ _   _
  _ _  .  . .  _ _   _
  _ _  .  . _  _ _   _
solution: e2-c4 c4:c3 c3-d1 d1:e1
proved: true
