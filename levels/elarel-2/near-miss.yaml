format: 2
name: Near Miss
intro: A closed chest opens when a flier hits it. Only arrows fit through the grooved passages.
nudge: The arrow can hit only one of the chests. What could it do on its way past?
idea: The arrow is aimed at a chest, but is sent over it on purpose, to wake the blackballs that fall on both.
solution: RUURUDDDRRURRRLLULDDLLLD
proved: true
