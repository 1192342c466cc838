format: 2
replaces: miniatures-1/09-tuning-fork
name: Wicket Keeper
theme: glacier
camera:
  yaw: 30
  pitch: 54
  zoom: 1
nudge: Nothing stops on the slippery Circle unless one of you is standing behind it.
ideas: [catcher]
board: |
  _  .  .  .  _
  .G ~G ~S ~s .
  .  ~  ~S ~S .s
  _  .  .  .s _
solution: b2-d1 d1:d2 d2:e2 a2:b2 b2-a3 a3:b3
proved: true
