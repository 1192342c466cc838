format: 2
replaces: extras-1/08-blink
name: Flashbulb
theme: quantum
camera:
  yaw: 30
  pitch: 54
  zoom: 1
messages:
  - text: These Circles need only be filled for an Instant.
    x: 0.5
    y: 0.17
nudge: Set up a strike that runs right round the ring, and every Circle will be full just as it comes back.
ideas: [instant, from-behind]
board: |
  ~Fs ~s .Ss ~S ~7
  ~S  #  .   #  ~
  ~L  .S .s  .  ~JG
  _   .  .   .  _
solution: e3-e1 e1:e3 c3-d3 d3:b3
proved: true
