format: 2
replaces: student/20-escarpment
name: Hod Carrier
theme: ember
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The one on the slope carries a strike uphill, so use it before you take away what holds it there.
ideas: [lift]
board: |
  _  _ .  .  _    _
  .  . .S .s #1   #1
  .G . .S <S .Ss1 .s1
  _  _ .s .  #1   #1
solution: a3:b3 b3:a3 a3:b3 b3-a2 a2:b2 b2-c1 c1:c2
proved: true
