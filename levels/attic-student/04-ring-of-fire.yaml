format: 1
name: Ring of Fire
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  ~  ~ _ _ _ _ _ . ~F .
  ~L ~  ~ ~ ~ ~ ~ ~ ~ ~  ~G
  .  ~  ~ _ _ _ _ _ ~ ~  ~
  _  ~  _ _ _ _ _ _ _ ~  _
  _  ~  _ _ _ _ _ _ _ ~S _
  _  ~  _ _ _ _ _ _ _ ~S _
  _  ~  _ _ _ _ _ _ _ ~  _
  _  ~  _ _ _ _ _ _ _ ~  _
  ~  ~  ~ _ _ _ _ _ ~ ~  .
  ~  ~  ~ ~ ~ ~ ~ ~ ~ ~  ~7
  .  ~J . _ _ _ _ _ ~ ~s .s
solution: k2:k1 k1:j1 j4:j3 k1:j1 j4-h10 h10:i10
proved: true
