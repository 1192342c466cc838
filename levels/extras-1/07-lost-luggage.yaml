format: 2
replaces: extras-1/07-baggage-reclaim
name: Lost Luggage
theme: neon
camera:
  yaw: -8
  pitch: 54
  zoom: 1
messages:
  - text: There are four cases stuck on the belt, and only one to send after them.
    x: 0.5
    y: 0.17
nudge: Send one case into the back of the queue, and it passes the knock along until the front one comes round to you.
ideas: [relay, cradle, u-turn]
board: |
  ~Fx ~x ~Sx ~Sx ~Sx ~sx ~7sx
  ~x  #  _   _   _   #   ~Sx
  LGs .s .S  .   .   .   J
  _   _  .   .   .   _   _
solution: a3:b3 b3-a3 a3:c3 c3:e3 e3:f3
proved: true
