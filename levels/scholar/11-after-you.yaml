format: 2
replaces: scholar/14-gap-in-the-fence
name: After You
theme: glacier
camera:
  yaw: 10
  pitch: 56
  zoom: 1
nudge: Knock it up the far slope, and it must wait there for as long as you stand at the foot.
ideas: [hold-on-a-ramp, dead-heat]
board: |
  _  _  _  .  _  _  _
  .1 .1 #1 .  #1 .1 .1
  .1 .1 #1 .  #1 .1 .1
  .1 .1 >  .S <  .1 .1
  .1 .1 #1 .  #1 .1 .1
  .1 .1 #1 .s #1 .1 .1
  .1 .1 >  .G <  .1 .1
solution: d7-b4 b4:c4 d4:d2 d1:d3
proved: true
