format: 2
name: Raise a Glass
theme: temple
camera:
  yaw: 0
  pitch: 60
  zoom: 1
board: |
  .s .s .S .   .   .  .  . .
  _  .  ^  .   .G  .  ^  . _
  _  _  L1 .S1 .1  .1 J1 _ _
  _  _  _  .1  .1  .1 _  _ _
  _  _  _  _   .g1 _  _  _ _
  _  _  _  _   v   _  _  _ _
  _  .  .  .   .   .  .  . _
solution: e2-g3 g3:e3 e3:g3 g1:d1 d1-e1 e1:d1 d1-e5
proved: true
nudge: Leave one waiting on the slope, and it will drop into place when the first has gone.
ideas:
  - reload
