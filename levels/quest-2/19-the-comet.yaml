format: 2
name: The Comet
theme: quest-sky
camera:
  yaw: -10
  pitch: 50
  zoom: 1
nudge: Sent off hard enough, a comet goes right round her orbit and comes home along the very path that you took.
ideas: [in-your-wake, u-turn, bent-line]
replaces: quest-2/19-the-comet
chapter: Above the Clouds
characters:
  stardust:
    title: Some Stardust
    colour: '#e8e0ff'
    eyes: '#a890ff'
    face: {freckles: '#ffd848'}
    wears:
      - {shape: cone, size: [0.14, 0.14, 0.3], at: [0, 0, 0.7], colour: '#ffd848'}
      - {shape: cone, size: [0.12, 0.12, 0.24], at: [0.17, 0, 0.66], lean: 35, colour: '#ffd848', pair: true}
cast: {f4: pippin, h3: halley, h4: stardust}
props:
  - {prop: moon, at: [2.6, -0.2], up: 1.3, size: 1.4}
  - {prop: star, at: [7.3, 0], up: 1.6}
  - {prop: star, at: [9.4, 1.8], up: 1, size: 0.8}
  - {prop: star, at: [0, 3.4], up: 0.6, size: 0.8}
  - {prop: iris, at: [9.6, 4.5], up: 0.5}
  - {prop: meringue, at: [9.6, 4.5], up: -0.25}
  - {prop: meringue, at: [4.2, 6.6], up: -0.5}
before:
  - Her name was Halley, and she was frantic.
  - halley (startled): I told him seventy-six years! I have been nearly there for ages!
  - halley (cross): But somebody has stopped the clock, and it is never next year!
  - halley: Give me a push, would you? Any way you like. I always come up from behind.
after:
  - iris (startled): Seventy-five tally marks.
  - pippin (sad): Oh, the poor fool.
  - iris (sad): The poor, poor fool.
board: |
  _  _ _ _ _  _  _ _
  ~F ~ ~ ~ .  .  . 7
  ~  _ _ _ _  #  _ .S
  ~L ~ ~ ~ .s .G . JSs
  _  _ _ _ .g .  . _
solution: f4-b4 b4:g4 g4-e5
proved: true
