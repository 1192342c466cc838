format: 2
nudge: A Chromate that is parked on a Corner can be sent off in a direction for which you have no run-up.
ideas:
  - side-door
  - through-the-fence
name: Turnstiles
theme: ember
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  ~FS .s  .s .s|w ~7
  .|s .S  .  .    .S
  .   .G  #  .    .
  .   .   .  .    .|n
  ~L  .|e .  .    ~J
solution: b3-d1 d1:e1 e1-c5 c5:e5 e4-e3 e3:e2 e2:c2 c2-a4 a4:a3 a3-a4 a4:a3
proved: true
