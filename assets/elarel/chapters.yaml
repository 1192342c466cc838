# elarel's chapters, from the top of the mine down. A level is named by its path under levels/, with no ending.
chapters:
  - name: The Adit
    look: topsoil
    about: Roots overhead, and the first loose stones.
    levels:
      - elarel/01-playing-with-fire
      - elarel/02-look-up
      - elarel/03-two-targets
      - elarel/04-on-the-slant
      - elarel/05-quiver
      - elarel/06-lighter-than-air
      - elarel/07-potholes
  - name: The Galleries
    look: slate
    about: Old workings, with floors that do not last.
    levels:
      - elarel/08-two-swings
      - elarel/09-no-way-back
      - elarel/10-skating-rink
      - elarel/11-letterbox
      - elarel/12-which-way-is-down
      - elarel/13-revolving-doors
      - elarel/14-press-here
  - name: The Cold Seam
    look: ice
    about: Things live down here.
    levels:
      - elarel/15-along-the-wall
      - elarel/16-bird-of-prey
      - elarel/17-helping-hand
      - elarel/18-climbing-roses
      - elarel/19-baggage-hall
      - elarel/20-express
      - elarel/21-red-line
  - name: The Works
    look: works
    about: Nobody turned the machines off.
    levels:
      - elarel/22-runaway-cart
      - elarel/23-on-tap
      - elarel/24-arrows-to-order
      - elarel/25-launch
      - elarel/26-deep-water
      - elarel/27-canal
      - elarel/28-dominoes
  - name: The Drowned Level
    look: lake
    about: The pumps stopped long ago.
    levels:
      - elarel/29-crossfire
      - elarel/30-glacier
      - elarel/31-the-fletcher
      - elarel/32-hand-in-hand
      - elarel/33-eyrie
      - elarel/34-harbour-light
      - elarel/35-old-ruin
  - name: The Deep
    look: magma
    about: The last stair is somewhere below.
    levels:
      - elarel/36-the-works
      - elarel/37-line-of-sight
      - elarel/38-airmail
      - elarel/39-topsy-turvy
      - elarel/40-quarry
      - elarel/41-the-last-stair
# Levels that are in no chapter. A record of one counts for the level that it is `replaced_by`.
attic: []
