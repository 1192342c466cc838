format: 1
title: Heavy ball
description: A Chromate that takes only a share of a strike.

components:
  Heavy:
    fields:
      weight: {default: 2, min: 2, max: 4}
    when_struck:
      - set_momentum: momentum / weight

pieces:
  heavy-chromate:
    parent: silver-chromate
    glyph: V
    tooltip: Rolls off with half the momentum of a strike. It fills a Silver Circle.
    look: {colour: slategray, label: "1/{weight}"}
    components: [Heavy]

generate:
  pieces: {heavy-chromate: 1-2}
  vary: {weight: 2-3}
