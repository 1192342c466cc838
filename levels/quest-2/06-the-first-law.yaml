format: 2
name: The First Law
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Whoever sets off along the ice will go on too far, unless one of you is waiting just beyond his place.
ideas: [catcher]
replaces: quest-2/06-the-first-law
chapter: Lake Uniform
cast: {c5: pippin, e3: equal, f3: opposite, i3: iris}
props:
  - {prop: pedestal, at: [6.8, 0.8], size: 1.6}
  - {prop: key, at: [6.8, 0.8], up: 1.2, size: 2}
  - {prop: crystal, at: [5.5, 0.8], size: 1.5}
  - {prop: crystal, at: [8.9, 0.8], size: 1.3}
  - {prop: picnicker, at: [10.2, 5.2]}
  - {prop: snowman, at: [5.8, 5.2], size: 1.1}
  - {prop: crystal, at: [-0.4, 4.6], size: 1.4}
before:
  - It was a key, cut from clear ice, and there was writing on it. They read it while towing a picnicker ashore.
  - pippin: THINGS GO ON AS THEY ARE...
  - iris: Turn it over.
  - pippin (startled): '...UNLESS SOMEBODY DOES SOMETHING.'
  - iris: Such as standing in the way. You catch Equal, and I'll catch Opposite.
after:
  - iris (happy): People always forget the second half.
board: |
  _  F .  7 _  _  _  _ _
  .  . .  . _  _  _  _ _
  .g . ~s ~ ~S ~S ~s . .Gg
  .  . .  . _  _  .  . .
  _  L .G J _  _  .  _ .
solution: c5-b3 i3:h3 a3-d3 g3-h3 d3:e3 e3-a3
proved: true
