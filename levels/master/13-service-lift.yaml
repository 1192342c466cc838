format: 2
replaces: master/16-cramped-quarters
name: Service Lift
theme: quantum
camera:
  yaw: 14
  pitch: 60
  zoom: 1
nudge: The one on the slope will pass a strike upstairs, but only while its prop is still there.
ideas: [lift, reload]
board: |
  _  .s  .  .  _
  #  .s  .  .G #
  .s .S  .S .  .
  .  ^S  .  ^  .
  #1 .S1 .1 .1 #1
  _  .s1 .1 .1 _
solution: d2-b1 b1:b2 b2-e3 e3:d3 d3-b5 b5:b4 b3:b4 b5:b4 b3-e3 e3:d3 d3-b5 b5:b4
proved: true
