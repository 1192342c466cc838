format: 2
name: Wings of a Dove
theme: glacier
camera:
  yaw: 10
  pitch: 54
  zoom: 1
board: |
  _ .    .   .G  .   .    _
  > .    .   #   .   .    <
  > .    ~JS #   ~LS .    <
  _ ~Lsx .   .Ss .   ~Jsx _
solution: d1:e1 f1:f3 e4-d4 d4:e4 f3-c1 c1:c2 c2-b1 b1:b2 b2-f1 f1:f3 e4-d4 d4:e4 f3-e1 e1:e2 e2-b1 b1:b3 b3-f1 f1:f2
proved: true
nudge: The one at home must go out twice, to stop each of the others under its Cover.
ideas:
  - lend-a-buffer
  - step-aside
  - two-birds
