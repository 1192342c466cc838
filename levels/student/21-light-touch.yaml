# Drawn by a model, with the solver as a check.
format: 2
replaces: student/24-rope-bridge
name: Light Touch
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: Let it slide past. From the far side there is a gentler way to strike than any Shoot.
ideas: [overshoot, free-fall, stop-on-a-slide]
board: |
  _  . .  _ _  _   _ _ _
  .  . .  _ _  _   _ _ _
  .G . .S . .  _   _ _ _
  .  . ~  ~ ~s .|e ~ < .1
  .  . _  _ _  _   _ _ .1
  _  . .  . .  .   . < .1
solution: a3-c1 c1:c2 c2-a4 a4:b4 b4-h4
proved: true
