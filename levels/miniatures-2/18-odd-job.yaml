# Composed by: python -m scripts.design_levels make lend-a-buffer+through-the-fence --actions 8-11 --chromates 4-6 --size 7x7 --seed dc --layout 7 -o drafts
format: 2
replaces: miniatures-2/21-kettledrum
name: Odd Job
theme: glacier
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: Only the Silver that is home can stop another on the ice, and the Gold behind the Fence can send it back.
ideas: [lend-a-buffer, step-aside, backstop]
board: |
  _  _ .   _  _   .
  .  ~ ~Ss ~  .|w .G
  _  . .   ~s _   _
  _  _ .   .S .   _
  ~s ~ ~S  ~G .   .
  .  _ _   .  _   _
solution: d5:e5 f5:e5 d5-a2 a2:b2 b2-d6 d6:d5 d5-b2 f2:e2
proved: true
