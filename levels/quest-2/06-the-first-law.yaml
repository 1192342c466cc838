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
  _  ~F . .s  ~7 _  _ _ _  _ _ _
  ~F .  . .   .s ~7 _ _ _  _ _ _
  .  .  # .|n .S .  . . .S . . .G
  ~L .  . .   .  ~J _ _ .  . # .
  _  ~L . .   ~J _  _ _ .  . _ .
solution: l3:j3 j3:h3 h3:g3 g3-d1 d1:d2 d2:a2 c4:c5 c5:e5 e5:d5 c5:e5
proved: true
