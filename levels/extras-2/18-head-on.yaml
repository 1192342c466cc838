format: 2
nudge: Get one Silver Chromate up behind a Fence, and it can come down the hill to strike the other for you.
ideas: [relay, through-the-fence, rebound]
name: Head-On
theme: ember
camera:
  yaw: 10
  pitch: 46
  zoom: 1
messages:
  - text: When two meet at speed, the faster one does the striking.
    x: 0.5
    y: 0.17
board: |
  F2   .2  >1 > ~ ~  ~  < <1 .2  72
  .2|n .2  _  _ _ ~G _  _ _  .2  .s2|n
  L2   .S2 >1 > ~ ~  ~S < <1 .s2 J2
solution: f2-k3 k3:i3 j3:j2 j1:c1 a1-b3 b3:c3
proved: true
