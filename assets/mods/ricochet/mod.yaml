format: 1
title: Ricochet
description: Any robot slides until something stops it. Bring the gold one to rest on its goal.

actions:
  slide:
    tooltip: Send a robot sliding until a Wall, a Fence, the edge or another robot stops it.
    text: "{piece}:{direction}"
    pick: [Chromate, direction]
    if: {clear: onward}
    do: {slide: onward}

win:
  some: {gold-circle: {has: gold-chromate}}

looks:
  gold-chromate:
    title: Gold Robot
    tooltip: Slides until something stops it. Bring it to the star.
    model:
      - {shape: box, size: [0.16, 0.62, 0.2], at: [0.29, 0, 0], pair: true, colour: "#30343f"}
      - {shape: cylinder, size: [0.58, 0.3], at: 0.08, colour: dark}
      - {shape: dome, size: [0.66, 0.4], at: 0.34}
      - {shape: box, size: [0.42, 0.16, 0.2], at: [0, 0.21, 0.42], tilt: -30, colour: "#1b2030"}
      - {shape: ball, size: 0.11, at: [0.1, 0.28, 0.53], pair: true, colour: cyan, glow: 1}
      - {shape: cone, size: [0.08, 0.2], at: [0, -0.08, 0.7], colour: dark}
      - {shape: ball, size: 0.11, at: [0, -0.08, 0.85], colour: tomato, glow: 1}
  silver-chromate:
    title: Silver Robot
    tooltip: Slides until something stops it. It makes a good backstop.
    model:
      - {shape: box, size: [0.16, 0.62, 0.2], at: [0.29, 0, 0], pair: true, colour: "#30343f"}
      - {shape: box, size: [0.58, 0.54, 0.46], at: 0.1}
      - {shape: box, size: [0.44, 0.1, 0.2], at: [0, 0.25, 0.3], colour: "#1b2030"}
      - {shape: ball, size: 0.11, at: [0.1, 0.29, 0.35], pair: true, colour: cyan, glow: 1}
      - {shape: dome, size: [0.24, 0.12], at: 0.56, colour: deepskyblue, glow: 0.6}
  gold-circle: {title: Goal, tooltip: Wants the Gold Robot at rest.}

generate:
  pieces: {gold-chromate: 1, gold-circle: 1, silver-chromate: 1-3, wall: 3-6, fence: 6-12}
  size: 6-7
  border: none
