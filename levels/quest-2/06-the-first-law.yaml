format: 1
name: The First Law
theme: glacier
camera:
  yaw: -12
  pitch: 52
  zoom: 1
intro: 'It was a key, cut from clear ice. On it was written: THINGS GO ON AS THEY ARE, UNLESS SOMEBODY DOES SOMETHING.'
ending: '"People always forget the second half," said Iris.'
board: |
  _   ~F .  .  ~7 _  _  _  _ _ _  _
  ~F  .  .S .s .  ~7 _  _  _ _ _  _
  .|s .  #  .  .  .  .s .S . . .G .
  ~L  .  .  .  .  ~J _  _  . . #  .
  _   ~L .  .  ~J _  _  _  . . _  .
solution: k3:l3 l3:i3 i3-f2 f2:d2 d2:d4 d5:e5 e4:a4 a4-d3 d3:e3
proved: true
