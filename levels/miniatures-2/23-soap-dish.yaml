format: 2
nudge: Nothing stays on the slippery Circle unless another Chromate waits behind it for a while.
ideas:
  - backstop
  - stop-on-a-slide
name: Soap Dish
theme: quantum
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~F .  .  .  ~7s
  ~  ~s .S ~  ~G
  ~L .  .  .S ~JSs
solution: e2-a1 a1:d1 e2-c3 c3:d3 d3-e3 e3:e1 d1-e1 e1:b1 b1-e2 e2:d2 d2:d3 d3:a3
proved: true
