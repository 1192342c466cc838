format: 2
replaces: quest-2/07-the-ferris-wheel
name: The Ferris Wheel
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Each car that you set rolling bumps the next, so one push at the bottom can go right round the wheel.
ideas: [relay, bent-line, two-birds]
chapter: Lake Uniform
characters:
  fairgoer:
    title: A Fairgoer
    colour: '#e0b8c8'
    eyes: '#d0508a'
    face: {freckles: '#c07858'}
    wears:
      - {shape: cone, size: [0.38, 0.38, 0.42], at: [0, 0, 0.66], colour: '#e8509a'}
      - {shape: ring, size: [0.42, 0.42, 0.07], at: [0, 0, 0.66], colour: '#ffd848'}
cast: {a1: mayor, a2: fairgoer, a4: fairgoer, c1: fairgoer, c5: equal, d3: pippin, e5: opposite}
props:
  - {prop: ferris-wheel, at: [-1.7, 3], size: 1.35}
  - {prop: big-top, at: [7.6, 2.5], size: 1.3}
  - {prop: stall, at: [7.2, 5.3], turn: 20, size: 1.2, colour: '#1fa89c'}
  - {prop: fairy-lights, at: [3, -0.2], size: 1.5}
  - {prop: iris, at: [6.2, 6.4], size: 1.1}
  - {prop: lamp-post, at: [0, 6.2], size: 1.3}
before:
  - The road ran through the fair at Radian, where the big wheel had stuck.
  - mayor (startled): I say! I have been opening this wheel since Tuesday! One good shove at the bottom would go all the way round.
  - pippin: We have no time.
  - iris (sad): No. Of course. Only I have never been on one.
after:
  - They went round three times.
  - pippin (fond): There was time after all.
board: |
  ~FS .s .S .  ~7s
  .S  #  .  #  .
  .s  .  .  .G .
  .S  #  .  #  .s
  ~Ls .  .S .  ~JS
  _   #  _  #  _
  #   _  _  _  #
solution: d3-e2 e2:e4 e4-b5 b5:c5 c5-e5 e5:b5
proved: true
