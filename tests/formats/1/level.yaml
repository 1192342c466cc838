format: 1
name: Every Key
actions: [move, shoot]
mods: [mod]
glyphs: {relay: Q}
theme: ember
camera: {yaw: 20, pitch: 50.5, zoom: 1.25, x: 1, y: -1}
intro: |
  Two lines
  of introduction.
messages:
  - {text: Élan, x: 0.25, y: 0.8}
ending: Done.
board: |
  .G* .  .S Q(e,mirrored,uses=2,link=a) .  .s
  L   ~F 7x ~J|w                        ^1 #4
  _2  ~  >  .(link=a)                   v  .Gg
solution: a1:b1
proved: true
