format: 2
name: Skate Park
theme: neon
camera:
  yaw: 30
  pitch: 54
  zoom: 1
nudge: There is no need to shoot along the rink, because a drop from either end does the striking, and very gently.
ideas: [free-fall, stop-on-a-slide, step-aside]
replaces: miniatures-2/02-mezzanine
board: |
  _ _ .  .s  .  _ _
  > ~ ~S .s  ~S ~ <
  > ~ ~  .Ss ~G ~ <
  _ _ .  .   .  _ _
solution: e3-g2 f2-a3 c3-d4 d4:d3 d3-g3 f3-a2
proved: true
