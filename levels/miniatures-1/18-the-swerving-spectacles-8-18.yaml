format: 1
name: The Swerving Spectacles 8.18
theme: glacier
camera:
  yaw: -12
  pitch: 54
  zoom: 1
board: |
  _   . .G  ~7x . _
  ~F  . .sx .   . .
  .S  _ .   .   _ .
  ~LS . .sx .   . .
  _   . .   ~Jx . _
solution: c1-b2 b2:a2 a2-b1 b1:c1 d2:d4 b5:b4 b4:a4 a4:a3
proved: true
