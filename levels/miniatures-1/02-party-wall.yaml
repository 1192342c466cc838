format: 2
nudge: The short way is fenced off, but the lane goes round, and a Fence is a good thing to stop against.
ideas:
  - u-turn
  - through-the-fence
name: Party Wall
theme: meadow
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  _   .s|e .    _
  ~F  ~|e  ~    ~7
  ~LG ~S   ~S|w ~J
  _   .    .|w  _
solution: a3:a2 b2:a2 a3:a2 b2-b3 b3:a3 a3-b4 b4:b3
proved: true
