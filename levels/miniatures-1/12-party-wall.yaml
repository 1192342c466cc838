format: 1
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
