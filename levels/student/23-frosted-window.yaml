format: 2
name: Frosted Window
theme: glacier
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _ .  _ _ _  _  _ _  _  _ _ _  _
  ~ .  ~ ~ ~S ~s . ~  ~  ~ ~ ~7 _
  _ ~  _ _ _  _  ~ _  _  _ _ ~  _
  _ ~  _ _ _  _  ~ _  _  _ _ ~  _
  _ .  ~ ~ ~  ~  . ~  ~  ~ ~ .  _
  _ ~  _ _ _  _  ~ _  _  _ _ ~G _
  _ ~  _ _ _  _  ~ _  _  _ _ ~  _
  _ ~L ~ ~ ~  ~  . ~s ~S ~ ~ .  ~
  _ _  _ _ _  _  _ _  _  _ _ .  _
solution: l6-l8 l8:k8 j8-b2 b2:c2 d2-b2 b2:b4 e8-l5 l5:l4
proved: true
nudge: From this side they cannot stop on their Circles, so send them past and come round.
ideas:
  - overshoot
  - stop-on-a-slide
