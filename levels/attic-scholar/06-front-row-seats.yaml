format: 2
name: Front Row Seats
theme: temple
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  #1  ~F1 ~s1 ~G1 ~s1 ~71 #1
  .s1 .1  ~S1 ~1  ~S1 .1  .s1
  _   #1  v   v   v   #1  _
  _   _   ~LS .   ~JS _   _
solution: d1-g2 g2:f2 f2:f1 b2:c2 c2:c3 c4:d4 d4-e2 e2:e3 d4:e4 e2:e4
proved: true
nudge: Down in the pit, a strike that only just arrives will leave one standing on the ice.
ideas:
  - stop-on-a-slide
  - second-blow
  - crawl
