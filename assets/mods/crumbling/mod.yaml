format: 1
title: Crumbling floor
description: A Floor that falls away behind whatever leaves it.

components:
  Crumbling:
    fields:
      crossings: {default: 1, min: 1, max: 3}
    fires_on_paths: true
    when_left:
      - sound: crumble
      - if: {field: {crossings: 1}}
        then: {become: empty}
        else: {add: {crossings: -1}}

pieces:
  crumbling-floor:
    parent: floor
    glyph: C
    tooltip: Falls away once a Chromate leaves it, with any that follows close behind. Darker ones last longer.
    look:
      colour: "#c79a6b"
      icon: crack
      states:
        - {when: {crossings: 2}, colour: "#96704a"}
        - {when: {crossings: 3}, colour: "#6b4e33"}
    components: {Crumbling: {}}
