format: 2
replaces: scholar/21-long-distance-call
name: Tail Chaser
theme: meadow
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Send your strike right round the ring, and it comes back to push you into a second one.
ideas: [from-behind, second-blow, relay]
board: |
  ~Fx ~  ~  ~s ~  ~g ~x .sx ~7x
  ~x  #  .  .  .  .S #  .S  ~x
  ~x  #  .  .  .G .  .  .   ~x
  ~x  #  .  .  .  .  .  .   ~x
  ~Lx ~x ~x ~x ~x ~x ~x ~x  ~Jx
solution: e3-f4 f4:f3 f3-h4 h4:h3 h3-d1 d1:e1
proved: true
