format: 1
name: Sorting Office
mods: [conveyor]
theme: ember
camera:
  yaw: -18
  pitch: 54
  zoom: 1
messages:
  - text: Ride the belts, and post the others along them.
    x: 0.5
    y: 0.86
board: |
  _ _    _    _  _    .s _
  _ .G   .    .  _    K  _
  _ .    .    .S K(e) K  _
  _ _    .    .S .    _  _
  _ K(s) K(w) .  .    .  _
  _ K(s) _    .  .    .  _
  _ .s   _    _  _    _  _
solution: b2:b3 b3:c3 c3-d2 d2:d3 d3-f5 f5:e5
proved: true
