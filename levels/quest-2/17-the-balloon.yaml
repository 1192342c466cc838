format: 2
replaces: quest-2/17-the-balloon
name: The Balloon
theme: quest-sky
camera:
  yaw: -10
  pitch: 50
  zoom: 1
nudge: Something that is already stowed in the right place has to go overboard, so that another can have its place.
ideas: [sacrifice, strike-and-stay]
chapter: Above the Clouds
characters:
  sandbag:
    title: The Ballast
    colour: '#c8a870'
    eyes: '#8a6a40'
    wears:
      - {shape: dome, size: [0.56, 0.56, 0.2], at: [0, 0, 0.61], colour: '#c8a870'}
      - {shape: ring, size: [0.22, 0.22, 0.07], at: [0, 0, 0.79], colour: '#6a4a28'}
      - {shape: ball, size: [0.3, 0.3, 0.16], at: [0, 0, 0.84], colour: '#c8a870'}
cast: {a2: pippin, c2: equal, c4: opposite, d2: sandbag, e2: duchess}
props:
  - {prop: balloon, at: [-1, 4], size: 1.5}
  - {prop: iris, at: [6.8, 4], up: 0.75, size: 1.1}
  - {prop: meringue, at: [6.8, 4], up: -0.2, size: 1.1}
  - {prop: meringue, at: [0.6, 0.6]}
  - {prop: balloon, at: [7.4, 1], size: 0.7, colour: '#3f78c8'}
  - {prop: meringue, at: [5.4, 6.6], up: -0.6, size: 0.8}
before:
  - With three Laws in the basket and the whole land grinding to a halt, there was no time to walk.
  - duchess (happy): Take my balloon. It has the last warm air in Principia. I made it myself, by talking.
  - pippin: We aren't rising. Is everything in its proper place?
  - duchess: Perfectly. That is the trouble with ballast. It always is.
after:
  - It rose and rose, and since nobody did anything, it kept on.
board: |
  _  . .  .   _
  .G . .S .Ss .Ss
  .  . .g .   .
  _  . .S .   _
  _  _ .s _   _
  _  # .  #   _
solution: a2-d4 d4:d3 d3-a2 a2:b2 b2:c2 c2:c3
proved: true
