format: 2
replaces: novice/04-cold-shoulder
name: Cuckoo in the Nest
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: The one that starts at home does not have to be the one that ends there.
ideas: [sacrifice]
board: |
  . .G  . .
  . .   . .
  _ .Sg . _
  . .Ss . .
  . .   . .
solution: b1:b2 b2:b1 b1:b2 b2:b3
proved: true
