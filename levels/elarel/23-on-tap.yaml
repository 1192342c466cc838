format: 1
name: On Tap
intro: While it is on, a generator drops one blackball each turn.
solution: RRDULLDDDUU.RDRLRLRD
proved: true
