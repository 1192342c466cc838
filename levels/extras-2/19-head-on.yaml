format: 1
name: Head-On
theme: ember
camera:
  yaw: 10
  pitch: 46
  zoom: 1
messages:
  - text: When two meet at speed, the faster one does the striking.
    x: 0.5
    y: 0.17
board: |
  .s2 >1 >  ~ . .G .  ~ <  <1  .s2
  .2  _  _  _ . .  .  _ _  _   .2
  L2  .2 >1 > . .  .S < <1 .S2 J2
solution: f1:h1 k1:k3 k3:j3 g3:i3 k3:g3 g3-c3 e3:b3 b3:f3 f3:i3
proved: true
