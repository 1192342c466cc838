format: 2
replaces: master/16-cramped-quarters
name: Service Lift
theme: quantum
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Prop one up on the slope, and it will pass a strike upstairs for you.
ideas: [lift, hold-on-a-ramp, pull-the-prop]
board: |
  _  _ _  .1  _   _  _
  _  _ _  .s1 .1  .1 .1
  _  _ _  .S1 .S1 .1 .1
  _  _ #  v   #   #  v
  .  . .S .sx .s  #  .
  .  . #  .|n #   #  .
  .G . .  .   .   .  .
solution: a7:a6 a5:b5 b5-d1 d1:d2 d2-g3 g3:f3 f3-d7 d7:d6 d6-b5 b5:c5
proved: true
