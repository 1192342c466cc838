format: 1
name: Lighter than Air
intro: A balloon rises, harms nobody and can hold up a blackball. An arrow pops it.
solution: RUURRLULDDDRDDLLULLDLLUDRURRRDLURRUUR
proved: true
