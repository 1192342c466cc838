format: 2
name: Teamwork
theme: neon
camera:
  yaw: 12
  pitch: 52
  zoom: 1
messages:
  - text: Two Gold Chromates obey you here. To choose one, {next}. Choosing is not an Action.
    x: 0.5
    y: 0.17
  - text: The silver will slide too far, unless a friend stands in its way. To choose the other, {next}.
    x: 0.5
    y: 0.17
    when: select
ending: Gold can be struck, just as silver can.
nudge: Park one gold just past the Silver Circle. The strike will send it home too.
board: |
  _  _ _  _ _ _  .G _  _  _
  _  _ _  _ _ _  .  _  _  _
  .G . .S ~ ~ ~s ~  ~x ~x .g
  _  _ _  _ _ _  .  _  _  _
  _  _ _  _ _ _  #  _  _  _
solution: g1-g3 a3:b3
proved: true
