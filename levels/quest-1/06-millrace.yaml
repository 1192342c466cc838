format: 1
name: Millrace
theme: meadow
camera:
  yaw: 14
  pitch: 52
  zoom: 1
intro: The mill wheel was slowing. Everything was. The miller had seen a grey carriage go north without turning its wheels, and would say more if somebody cleared his race.
ending: '"Over the bridge," said the miller, and yawned for a week.'
board: |
  #2 #3  #2 _  _   _ _  _
  #2 .1  .1 .1 .s1 > ~  ~7
  _  .s1 .1 .1 .1  _ _  ~
  _  .1  .1 .1 .1  _ _  ~
  _  v   _  _  v   _ _  ~
  _  .S  .  .  .   . .G ~J
  _  L   .  .  .S  . J  _
solution: g6-c7 c7:d7 d7:b7 b7:e7 e7:b7 b6:e6
proved: true
