format: 2
name: Stairlift
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
nudge: A strike goes up a Ramp for nothing while a Chromate is held on it, so use the queue before you break it up.
ideas: [lift, pull-the-prop]
replaces: miniatures-2/06-egg-cup
board: |
  _   _ .   .  _   .1
  _   . .   <  .1  .1
  ~FG . .Ss <S .S1 ~71
  .g  _ .s  _  _   .s1
solution: a3:b3 b3-c1 c1:c2 c2-a4
proved: true
