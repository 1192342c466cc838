format: 2
name: The Comet
theme: quest-sky
camera:
  yaw: -10
  pitch: 50
  zoom: 1
chapter: Above the Clouds
cast: {i2: pippin, j2: equal, j3: opposite}
props:
  - {prop: halley, at: [6.4, -0.2], up: 1.3, size: 1.7}
  - {prop: comet-tail, at: [6.1, -0.4], up: 1.4, size: 1.9}
  - {prop: star, at: [10, 0], up: 1.6}
  - {prop: star, at: [12.4, 2], up: 1, size: 0.8}
  - {prop: star, at: [0, 4], up: 0.6, size: 0.8}
  - {prop: iris, at: [12.6, 5.4], up: 0.5}
  - {prop: meringue, at: [12.6, 5.4], up: -0.25}
  - {prop: meringue, at: [5.6, 7.6], up: -0.5}
before:
  - Her name was Halley, and she was frantic.
  - halley (startled): I told him seventy-six years! I have been nearly there for ages!
  - halley (cross): But somebody has stopped the clock, and it is never next year!
after:
  - iris (startled): Seventy-five tally marks.
  - pippin (sad): Oh, the poor fool.
  - iris (sad): The poor, poor fool.
board: |
  ~ ~ ~  ~ _ _ F  .  .  7   _
  _ _ ~F ~ ~ ~ .  .  .G .S  7
  ~ _ ~L ~ ~ ~ .  .  .  .S  .
  _ _ ~F ~ ~ ~ .s .  .  .|s .|s
  ~ _ ~L ~ ~ ~ .  .  .  .   J
  _ ~ ~  ~ _ _ L  .s .  J   _
solution: i2-i3 i3:d3 i2:f2 i3-e5 e5:k5 k5-e5 e5:k5 k5-i1 i1:g1 g1:h1 i1:g1 g1:g3
proved: true
