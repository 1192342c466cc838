format: 2
name: Paddling Pool
theme: temple
camera:
  yaw: 0
  pitch: 60
  zoom: 1
board: |
  _   #1 ~1 ~1 ~1 #1 _
  .1  .  ~  v  ~  .  .1
  .1  .  ~  ~  ~  .s .1
  .G1 >  .  .S .  <  .1
  .1  .  ~  ~  ~  .  .1
  .1  .  ~  ^  ~  .  .1
  _   #1 ~1 ~1 ~1 #1 _
solution: a4-d6 d5-b3 b3:c3
proved: true
nudge: Every Shoot is too strong for the first push, so let the slope make a weaker one.
ideas:
  - free-fall
  - stop-on-a-slide
