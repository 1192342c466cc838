format: 1
name: The Swerving Outposts 4.22
theme: ember
camera:
  yaw: 16
  pitch: 60
  zoom: 1
board: |
  ~F1  .1  .1 _   _  _  _ _  _  _   .1 .1  ~71
  ~LS1 .1  .1 .s1 >  .  . .  <  .s1 .1 .1  ~JS1
  .    .   .  #1  #1 #  . #  #1 #1  .  .G  .
  _    .   #  #   #  #  . #  #  #   #  .   _
  .    .   .  #   #  #  . #  #  #   .  .   .
  _    .   #  #   #  #  . #  #  #   #  .   _
  _    ^   #1 #1  #1 #  . #  #1 #1  #1 ^   _
  _    ~L1 .1 .1  >  .x . .x <  .1  .1 ~J1 _
  _    _   _  _   _  _  . _  _  _   _  _   _
solution: l3:l6 j8:i8 g8-k1 k1:m1 m1-m2 m2:k2 k2:g2 g2-c1 c1:a1 a1-b2 b2:c2 c2:f2 f2-c1 c1:a1
proved: true
