format: 1
name: Baggage Claim
mods: [conveyor]
theme: temple
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: A belt carries off whatever stops on it.
    x: 0.5
    y: 0.86
board: |
  .  . .  .   _     _     _     _
  .  . .  .   _     _     _     _
  .  . .S .   K(e)  K(e)x K(s)x _
  .G . .  .   _     _     K(s)x _
  _  _ _  _   _     _     K(s)x _
  _  _ _  .sx K(w)x K(w)x K(w)x _
solution: a4-a3 a3:b3 b3:c3
proved: true
