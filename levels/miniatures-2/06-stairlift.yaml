format: 2
replaces: miniatures-2/06-egg-cup
name: Stairlift
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: A strike goes up a Ramp for nothing while a Chromate is held on it, so use the queue before you break it up.
ideas: [lift]
board: |
  _   _ .  .  _   .1
  _   . .  <  .1  .1
  ~FG . .S <S .S1 ~71
  .s  _ .s _  _   .1
solution: a3:b3 b3-c1 c1:c2 c2-f3 f3:d3
proved: true
