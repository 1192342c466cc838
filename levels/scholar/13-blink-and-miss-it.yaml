format: 2
replaces: scholar/16-nowhere-to-stop
name: Blink and Miss It
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: One of them can never be stopped for good, so save it for last.
ideas: [instant, backstop]
board: |
  .G  . .S .
  .   # .  .
  ~S  . .  .
  ~s  ~ .S .Ss
  .Ss . #  ~Ss
  .   . .  ~s
solution: a1:b1 b1-d2 d2:d3 d3:d2 d2:d3 d3-a4 a4:b4 b4-a1 a1:a2
proved: true
