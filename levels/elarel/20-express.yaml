format: 1
name: Express
intro: A fast-forward sends you, or a block, as far as there is room.
solution: LUUULUDRDDDDLLULLUURURDDDRDLLLULUDLLLUUU
proved: true
