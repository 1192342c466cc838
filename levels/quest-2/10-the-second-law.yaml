format: 1
name: The Second Law
theme: ember
camera:
  yaw: 10
  pitch: 52
  zoom: 1
intro: 'It was a hammer, still glowing. On it was written: HOW MUCH CHANGES DEPENDS ON HOW HARD YOU TRY. The acorn, who had been in a pocket since the wood, came out to look.'
ending: Pippin gave it one small swing, to test it. That was a mistake.
board: |
  F .s .  .  .  .s 7
  . .  .  .  .  .  .
  L .  .S .S .S .  J
  _ _  .  .  .  _  _
  _ _  #  .s #  _  _
  _ _  _  .G _  _  _
  _ _  _  .  _  _  _
solution: d6:d4 d4-g3 g3:f3 f3:e3 e3-b1 b1:c1 c1:d1 d1:d2 d2:d3 d3-g3 g3:c3
proved: true
