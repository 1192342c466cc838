format: 2
replaces: extras-1/10-visiting-hours
name: Neighbours
theme: ember
camera:
  yaw: -20
  pitch: 54
  zoom: 1
messages:
  - text: Two households, one Fence, and a good deal of knocking.
    x: 0.5
    y: 0.17
nudge: The one next door has the better run-up, and can knock your Chromates home through the Fence.
ideas: [through-the-fence, two-birds]
board: |
  Fs .G .g|e .S . 7s
  .S .S .S|e .  . .
  Ls .s .S|e .g . JG
solution: b1:a1 a1:c1 f3-f2 f2:d2 d2-f3 f3:d3
proved: true
