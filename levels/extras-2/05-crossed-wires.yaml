# Drawn directly, with the solver as a check.
format: 2
replaces: extras-2/18-telegraph
name: Crossed Wires
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The Chromate on the wire can carry a knock to the far end, if somebody is waiting at the Fence.
ideas: [step-aside, wrong-way, through-the-fence]
theme: temple
messages:
  - text: It looks one push from done, but there is no room for that push.
    x: 0.5
    y: 0.17
board: |
  _ _   #   _ # _ # _   _  _  _
  . .|e ~Ss ~ ~ ~ ~ ~|w .S .s .G
  . _   _   _ _ _ _ _   .  _  _
  . .   .   . . . . .   .  _  _
solution: k2:j2 j2-a2 a2:b2 b2-i2 i2:h2
proved: true
