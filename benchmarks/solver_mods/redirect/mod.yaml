format: 1
title: Redirect
description: A tile that could turn and send a Chromate, at a momentum that none has. So it plays as Floor does.

components:
  Redirect:
    when_entered:
      - if: {momentum: 777}
        then: [{turn: left}, {teleport: linked}]

pieces:
  redirect: {parent: floor, glyph: Z, components: {Redirect: {}}}
