# Drawn directly, with the solver as a check.
format: 2
replaces: extras-1/23-the-long-way-round
name: Poles Apart
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: There is nothing to stop against down there, unless it is coming the other way.
ideas: [head-on, instant]
theme: glacier
messages:
  - text: Both Circles are on the far side of the world, and it is ice all the way.
    x: 0.5
    y: 0.17
board: |
  _  _ _  _ #1  _ _  _  _  _ _   _  _ _
  _  _ _  _ vS  _ _  _  _  _ _   _  _ _
  _  _ _  _ ~G  . .  .  .  . ~7x _  _ _
  _  _ ~F ~ ~Jx _ .  .  .S _ ~L  ~7 _ _
  _  _ ~  _ _   _ .  .  .  _ _   ~  _ _
  ~F ~ ~J _ _   _ .  .  .  _ _   ~L ~ ~7
  ~  _ _  _ _   _ _  _  _  _ _   _  _ ~
  ~  _ _  _ _   _ _  _  _  _ _   _  _ ~
  ~L ~ ~7 _ _   _ _  _  _  _ _   ~F ~ ~J
  _  _ ~  _ _   _ #  #  _  _ _   ~  _ _
  _  _ ~L ~ ~   ~ ~s ~s ~  ~ ~   ~J _ _
solution: e3:i3 j3-i6 i6:i5 i5-f3 f3:h3
proved: true
