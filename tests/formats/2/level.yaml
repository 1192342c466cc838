format: 2
name: Spring Loaded
mods: [spring]
theme: dusk
board: |
  _  _  _ _ _ _ _  _
  .G . .S Z . . .s .
  _  _  _ _ _ _ _  _
solution: a2:b2 b2:c2
proved: true
carried:
  coil:
    mod.yaml: |
      components:
        Coil:
          fields: {gain: 2}
          when_entered:
            - if: rolling
              then: [{add_momentum: gain}, {sound: boing.wav}]
    boing.wav: |
      UklGRnQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YVAAAAAAAQIDBAUGBwgJCgsM
      DQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RF
      RkdISUpLTE1OTw==
  spring:
    mod.yaml: |
      # A tile that speeds a Chromate up.
      title: Spring
      requires: coil
      pieces:
        spring:
          parent: slide
          glyph: Z
          look: {image: art/face.png}
          components: [Coil]
    themes/dusk.yaml: |
      accent: "#ff00ff"
    art/face.png: |
      iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEklEQVR4nGP8z4AdMOEQH6QSAM1B
      AQ/oQeJvAAAAAElFTkSuQmCC
