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
  F  . .  .S .  . 7
  .S . .  .  .  . .S
  L  . .s .  .s . J
  _  _ .  .s .  _ _
  _  _ #  .G #  _ _
  _  _ _  .  _  _ _
  _  _ _  .  _  _ _
solution: d5-g1 g1:e1 e1:c1 c1:g1 g1:c1 b1:c1 d1:d2 d2:d1 d1:a1 a1:a3
proved: true
