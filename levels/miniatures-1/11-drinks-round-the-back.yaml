format: 2
nudge: One Silver Chromate has to go all the way down, so that it can be sent back up at the other.
ideas:
  - through-the-fence
  - cradle
name: Drinks Round the Back
theme: temple
camera:
  yaw: 45
  pitch: 54
  zoom: 1
board: |
  Fs|s .|s .|s ~ 7
  ~    ~   ~   ~ ~S
  .    .   #   ~ .S|w
  .    .G  .   ~ .|w
  .    .   .   ~ J|w
solution: b4-c1 c1:e1 e1-a5 a5:d5 d5-e2 e2:e1 e1:d1
proved: true
