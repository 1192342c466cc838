format: 1
title: Sokoban
description: A keeper pushes boxes, one at a time, until every target holds one.

actions:
  step:
    tooltip: Walk one tile, pushing a box if there is room behind it.
    text: "{direction}"
    pick: direction
    do:
      each:
        gold-chromate:
          step: {towards: onward, pushes: silver-chromate}

win:
  every: {silver-circle: {has: silver-chromate}}
