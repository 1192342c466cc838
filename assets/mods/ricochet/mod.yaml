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
