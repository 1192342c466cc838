format: 2
nudge: A Chromate that has only just enough momentum comes to rest on a Slide, and can be struck again from there.
ideas:
  - stop-on-a-slide
name: Playpen
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  ~FS .|s  ~7
  .S  .G   .
  ~L  .s|n ~Js
solution: b2:c2 c2:c1 b1:c1 c3:c1 b1:a1
proved: true
