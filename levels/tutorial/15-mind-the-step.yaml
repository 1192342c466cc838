format: 2
name: Mind the Step
theme: temple
camera:
  yaw: 10
  pitch: 46
  zoom: 1
messages:
  - text: 'A step blocks the way, up or down: only a Ramp joins two heights. To see behind the step, {orbit}.'
    x: 0.5
    y: 0.17
  - text: To zoom, {zoom_in}. To put the camera back, {reset_camera}. To read each tile's height, {inspect}.
    x: 0.5
    y: 0.17
    when: camera
ending: A step makes a fine backstop.
nudge: The step stops the silver. Your own way up is the long way round.
board: |
  _  _ .2 .g2 .2 >1 .1
  _  _ .2 .2  .2 .1 .1
  .G . .S ~   ~  ~s .1
  .  . .  .   _  .1 .1
  .  . .  .   .  <  .1
solution: a3:b3 b3-d1
proved: true
