format: 2
nudge: Send one Gold Chromate round the bend at the other, again and again, and the place where they meet creeps along.
ideas:
  - leapfrog
  - passenger
name: Black Ice
actions: [shoot]
theme: glacier
camera:
  yaw: 45
  pitch: 50
  zoom: 1
messages:
  - text: Not one tile of Floor.
    x: 0.5
    y: 0.17
board: |
  _   ~   ~s ~   _
  ~g  ~   ~  ~   ~g
  ~G* ~   ~S ~   ~G
  ~   ~|s ~  ~|s ~
  ~L  ~   ~  ~   ~J
solution: a3:a4 e2:d2 a2:a3 e2:d2 a2:a3 e2:d2 a2:a3 c5:c4 c4:d4 e4:e5
proved: true
