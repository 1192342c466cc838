format: 2
name: Go Fly a Kite
theme: meadow
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  _ _  _  _ _ _ _ _ _ ~s ~ 7 _ _  _
  _ ~F ~  ~ ~ ~ ~ ~ ~ ~  ~ . _ _  _
  _ ~  _  _ _ _ _ _ _ ~  ~ . _ _  _
  _ ~  _  _ _ _ _ _ _ _  ~ _ . .  7
  _ .S ~S ~ ~ ~ ~ ~ ~ ~G . ~ ~ ~  ~
  _ ~  _  _ _ _ _ _ _ _  ~ _ ~ ~  ~
  _ ~  _  _ _ _ _ _ _ _  ~ _ _ ~  _
  _ ~  _  _ _ _ _ _ _ _  ~ _ _ ~  _
  _ ~  _  _ _ _ _ _ _ _  ~ _ _ ~  _
  _ ~  _  _ _ _ _ _ _ _  ~ _ _ ~  _
  _ ~  _  _ _ _ _ _ _ _  ~ _ _ ~  _
  _ ~  _  _ _ _ _ _ _ _  ~ _ _ ~  _
  _ ~  _  _ _ _ _ _ _ _  ~ _ _ ~  _
  . .  ~  ~ ~ ~ ~ ~ ~ ~  . ~ ~ ~J _
  _ .  _  _ _ _ _ _ _ _  _ _ _ _  _
solution: j5-b14 b14:b13 b6-k5 k5:j5 d5-b14 b14:b13 b6-j1 j1:k1 l1-k4 k4:k3 k3-l2 l2:l1
proved: true
nudge: Send both down the same string, and let the first one stop the second.
ideas:
  - reload
