format: 2
replaces: extras-1/13-level-crossing
name: Rear-Ender
theme: ember
camera:
  yaw: 12
  pitch: 54
  zoom: 1
messages:
  - text: Check your mirrors.
    x: 0.5
    y: 0.17
nudge: Complete the chain through the tunnel, and your own strike will come round and hit you in the back.
ideas: [from-behind, in-your-wake]
board: |
  _    _   .  _  _
  ~FG  .s  .s .  ~7
  ~Sx  _   .S _  ~Sx
  ~Lsx ~Sx ~x ~x ~Jx
solution: a2-c1 c1:c2 c2-e2 e2:a2
proved: true
