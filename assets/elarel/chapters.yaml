# elarel's chapters, from the top of the mine down. A level is named by its path under levels/, with no ending.
chapters:
  - name: The Adit
    look: topsoil
    about: Roots overhead, and the first loose stones.
    levels:
      - elarel/01-playing-with-fire
      - elarel-2/stand-aside
      - elarel/03-two-targets
      - elarel-2/slip-road
      - elarel/07-potholes
      - elarel/08-two-swings
      - elarel-2/the-long-drop
  - name: The Galleries
    look: slate
    about: Old traps, and floors that do not last.
    levels:
      - elarel-2/shelf
      - elarel-2/near-miss
      - elarel-2/pinprick
      - elarel/09-no-way-back
      - elarel-2/stand-in
      - elarel-2/glancing-blow
      - elarel-2/needle-and-thread
      - elarel-2/up-the-chimney
      - elarel-2/room-for-rubble
  - name: The Cold Seam
    look: ice
    about: Doors that somebody locked, and ice that nobody cleared.
    levels:
      - elarel-2/trapdoor
      - elarel/13-revolving-doors
      - elarel-2/doorbell
      - elarel/28-dominoes
      - elarel-2/brakes
      - elarel/30-glacier
      - elarel-2/doorstop
      - elarel-2/walking-stick
  - name: The Nests
    look: ruins
    about: Things live down here.
    levels:
      - elarel-2/nothing-to-lean-on
      - elarel-2/chimney-sweep
      - elarel-2/bodyguard
      - elarel/18-climbing-roses
      - elarel/32-hand-in-hand
      - elarel-2/a-hand-up
      - elarel-2/night-watchman
      - elarel-2/briar-bridge
      - elarel-2/falconry
  - name: The Works
    look: works
    about: Nobody turned the machines off.
    levels:
      - elarel-2/dead-corner
      - elarel-2/full-up
      - elarel-2/in-the-shadow
      - elarel/22-runaway-cart
      - elarel/23-on-tap
      - elarel-2/rapid-fire
      - elarel-2/friendly-fire
      - elarel-2/parasol
  - name: The Drowned Level
    look: lake
    about: The pumps stopped long ago.
    levels:
      - elarel-2/paperweight
      - elarel/26-deep-water
      - elarel-2/dry-dock
      - elarel/27-canal
      - elarel/34-harbour-light
      - elarel-2/spillway
      - elarel-2/the-lure
      - elarel-2/head-of-water
  - name: The Deep
    look: magma
    about: This far down, even down is not to be trusted.
    levels:
      - elarel-2/mid-air
      - elarel/12-which-way-is-down
      - elarel/39-topsy-turvy
      - elarel-2/going-down
      - elarel-2/up-the-wall
      - elarel-2/hourglass
      - elarel-2/full-circle
# Levels that are in no chapter. A record of one counts for the level that it is `replaced_by`.
attic:
  - {level: elarel/02-look-up, replaced_by: elarel-2/stand-aside}
  - {level: elarel/04-on-the-slant, replaced_by: elarel-2/slip-road}
  - {level: elarel/05-quiver, replaced_by: elarel-2/shelf}
  - {level: elarel/06-lighter-than-air, replaced_by: elarel-2/pinprick}
  - {level: elarel/10-skating-rink, replaced_by: elarel-2/brakes}
  - {level: elarel/11-letterbox, replaced_by: elarel-2/near-miss}
  - {level: elarel/14-press-here, replaced_by: elarel-2/doorbell}
  - {level: elarel/15-along-the-wall, replaced_by: elarel-2/nothing-to-lean-on}
  - {level: elarel/16-bird-of-prey, replaced_by: elarel-2/chimney-sweep}
  - {level: elarel/17-helping-hand, replaced_by: elarel-2/bodyguard}
  - {level: elarel/19-baggage-hall, replaced_by: elarel-2/dead-corner}
  - {level: elarel/20-express, replaced_by: elarel-2/full-up}
  - {level: elarel/21-red-line, replaced_by: elarel-2/in-the-shadow}
  - {level: elarel/24-arrows-to-order, replaced_by: elarel-2/rapid-fire}
  - {level: elarel/25-launch, replaced_by: elarel-2/paperweight}
  - {level: elarel/29-crossfire, replaced_by: elarel-2/dry-dock}
  - {level: elarel/31-the-fletcher, replaced_by: elarel-2/glancing-blow}
  - {level: elarel/33-eyrie, replaced_by: elarel-2/a-hand-up}
  - {level: elarel/35-old-ruin, replaced_by: elarel-2/stand-in}
  - {level: elarel/36-the-works, replaced_by: elarel-2/parasol}
  - {level: elarel/37-line-of-sight, replaced_by: elarel-2/friendly-fire}
  - {level: elarel/38-airmail, replaced_by: elarel-2/mid-air}
  - {level: elarel/40-quarry, replaced_by: elarel-2/going-down}
  - {level: elarel/41-the-last-stair, replaced_by: elarel-2/full-circle}
