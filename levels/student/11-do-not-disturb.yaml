format: 2
replaces: student/16-teething-trouble
name: Do Not Disturb
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Those that are home already can stay there, to stop one neighbour and to pass a strike to another.
ideas: [backstop, undisturbed]
board: |
  .Ss .S ~s  .S . .
  ~s  #  .   .  # .
  ~Ss ~S ~Ss .  . ~
  .   #  .G  .  # .
  .   ~  ~   .  . .
solution: c4-a5 a5:a4 a4-e3 e3:d3 d3-f1 f1:e1
proved: true
