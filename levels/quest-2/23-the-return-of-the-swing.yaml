format: 1
name: The Return of the Swing
theme: neon
camera:
  yaw: 0
  pitch: 46
  zoom: 1
intro: The Pendulum swung. The mill turned, the snow fell, the picnickers reached the shore. And down the sky, with her hair streaming out behind her, came Halley, exactly on time.
ending: This time he went with her. He has been in uniform motion ever since.
board: |
  #3 #3  #3 #3 #3 #4 #3 #3 #3 #3  #3
  _  _   _  _  _  #2 _  _  _  _   _
  _  _   _  _  _  #1 _  _  _  _   _
  .1 .1  71 _  _  _  _  _  F1 .1  .1
  .1 .s1 >  ~  .  .  .  ~  <  .s1 .1
  .1 .1  >  .  .G .  .  .  <  .1  .1
  _  _   _  L  .S .  .S J  _  _   _
solution: e6-d5 d5:d7 d7:e7 e7-d7 d7:f7 f7:f6 f5:g5 g5-h5 h5:h7 h7:f7 f7:d7 d7:g7 h5:f5
proved: true
