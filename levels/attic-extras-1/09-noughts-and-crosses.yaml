format: 2
nudge: The rim is one long lane, and a strike sent round it needs somebody waiting at the other end.
ideas:
  - bent-line
  - catcher
name: Noughts and Crosses
theme: temple
camera:
  yaw: 0
  pitch: 64
  zoom: 1
messages:
  - text: Nine tiles. How hard can it be?
    x: 0.5
    y: 0.17
board: |
  FS  .g  7S
  .|e .G* .g|w
  ~Ls ~G  ~Js
solution: b3-c3 c3:a3 b2-a3 a2:a1 a1:b1 b1-a1 a1:b1 b1:c1 a1:b1
proved: true
