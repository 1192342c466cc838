format: 2
name: Express
intro: A fast-forward sends you, or a block, as far as there is room.
nudge: A fast-forward moves a block in ways that you cannot.
idea: The block is taken round by the fast-forwards to the hole before the stairs.
solution: LUUULUDRDDDDLLULLUURURDDDRDLLLULUDLLLUUU
proved: true
