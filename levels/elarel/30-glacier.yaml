format: 1
name: Glacier
intro: On ice, you can stop only where something stops you.
solution: RURDRURDLLLULLDLDRRLUURRULDURDDDRLUULU
proved: true
