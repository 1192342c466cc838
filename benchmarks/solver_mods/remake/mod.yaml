format: 1
title: Remake
description: A tile that could become a Slide, at a momentum that no Chromate has. So it plays as Floor does.

components:
  Remake:
    when_entered:
      - if: {momentum: 777}
        then: {become: slide}

pieces:
  remake: {parent: floor, glyph: Z, components: {Remake: {}}}
