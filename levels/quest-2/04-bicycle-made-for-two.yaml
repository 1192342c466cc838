format: 1
name: Bicycle Made for Two
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: They borrowed a tandem from the Librarian, who stamped it. Iris steered, Pippin pedalled, and Equal rode in the basket.
ending: It was the happiest afternoon of the whole emergency.
board: |
  _  #  # _  _  _  #1 #  _
  _  _  . _  _  _  .s _  _
  _  _  . .  .  .  .  _  _
  ~F .G . ~7 _  ~F .  .G ~7
  .  #  . .g .S .g .  #  .
  ~L .  . ~J _  ~L .  .  ~J
solution: b4-c5 h4-g6 c5:d5 g6:f6 f6-g6 g6:g5 g5:g4 g4-f5
proved: true
