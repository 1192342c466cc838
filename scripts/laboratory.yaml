# The sketch of each Laboratory level that does not teach a mechanic, under the level's file name.
#
# idea     What the player has to see.
# room     A board. `a/b` is either cell, `?` is any facing, and `,` is a Floor on which nothing is put.
#          W is a bomb and I a turntable.
# loose    The tiles and Chromates to put on its plain tiles.
# circles  The colours of the Circles to add to any that the room has.
# length   The fewest and most Actions, 4 to 7 unless given.
# helps    Pieces without which the level must take at least two more Actions.
# bans     Events that it must likewise need, each as a component's trigger and a condition.

out-of-order:
  idea: >-
    Jam the belt with a spare silver, so that gold can stand on it and shoot from there.
  room: |
    ,    _   _   _
    K(n) .   .   ,s
    .    .   ./_ _
    .    .   ./_ _
    .    ./_ _   _
  mods: [conveyor]
  loose: G S S
  circles: g
  length: [4, 7]
  bans:
    - Conveyor.when_action_ends: {colour: gold}

cyclotron:
  idea: >-
    Boost one silver round to knock the other off its Circle, then boost yourself to drive both on.
  room: |
    F/. . . . 7/.
    .   _ _ _ .
    L/. . B . J/.
  mods: [booster]
  loose: G S S
  circles: ss
  length: [3, 5]
  helps: [booster]
  bans:
    - Booster.when_entered: {colour: gold}

short-step:
  idea: >-
    Knock the heavy one sideways, where only its weight stops it in time, and send the light one to the far
    Circle.
  room: |
    _ . . . . _
    . . . . . .
    . . ~ ~ ~ .
    . . . . . .
    _ . . . . _
  mods: [heavy-ball]
  loose: G S V
  circles: ss
  helps: [heavy-chromate]

leapfrog:
  idea: >-
    Leap over a silver to get behind it, then send it leaping back to the Circle that the other has left.
  room: |
    _ ./_ . ./_ _   _   _
    . .   . A   .   .   .
    _ ./_ . ./_ ./_ ./_ _
  mods: [jump-pad]
  loose: G S S
  circles: ss
  bans:
    - Jump.when_entered: {rolling: true, beside: {onward: occupied}}

engaged:
  idea: >-
    Knock the silver off its icy Circle to get past, then stand on one pad so that the other stops it there
    again.
  room: |
    _   . . _   _
    .   . . ~s  T(link=a)
    ./_ . . ./_ _
    ./_ . . .   ./_
  mods: [teleporter]
  loose: G S S T(link=a)
  circles: s
  bans:
    - Teleporter.when_bumped: {colour: silver}

contraflow:
  idea: >-
    Park a silver on the arrow from the side, and pass a strike through it against the arrow.
  room: |
    _   _   ./_ .    _  _ _ _  _
    _   ./_ .   .    _  _ _ _  _
    ./_ .   .   .    _  _ _ _  _
    .   .   .   O(w) ,S ~ ~ ~s O(w)
  mods: [one-way]
  loose: G S
  circles: g
  length: [4, 7]
  bans:
    - OneWay.when_struck: {heading: back}

shunting:
  idea: >-
    Send one silver round the table, ride it into the siding, and turn it again to strike the other round
    the bend.
  room: |
    _ _   _ ./_  _ _
    _ _   _ .    _ _
    . .   . I(?) . .
    _ ./_ _ .    _ ./_
    _ ./_ . .    . ./_
  mods: [turntable]
  actions: [move, shoot, turn]
  loose: G S S
  circles: ss
  length: [4, 6]
  bans:
    - Turntable.when_entered: {colour: silver}
    - Turntable.when_entered: {colour: gold}

low-gear:
  idea: >-
    Boost the heavy one to the near Circle, nudge the light one the wrong way, and boost yourself round
    behind it.
  room: |
    F . . . 7
    . _ _ _ .
    L . B . J
  mods: [heavy-ball, booster]
  loose: G S V
  circles: ss
  length: [3, 5]
  helps: [heavy-chromate]

back-door:
  idea: >-
    Use the arrow as a stop to get back on the middle row, then go west through the pad to strike from the
    east.
  room: |
    _         . . . _
    T(link=a) . . . T(link=a)
    _         . . . _
  mods: [teleporter, one-way]
  actions: [shoot]
  loose: G S O(?)
  circles: gs
  length: [4, 6]
  helps: [one-way]
  bans:
    - Teleporter.when_entered: occupied

orbit:
  idea: >-
    Send one silver round through the pads to strike the other from behind, then follow it round.
  room: |
    _         _   ./_ ./_ ./_ _   _
    T(link=a) .   .   .   B   .   T(link=a)
    _         ./_ .   .   ./_ ./_ _
  mods: [teleporter, booster]
  loose: G S S
  circles: ss
  length: [3, 6]
  helps: [booster]
  bans:
    - Teleporter.when_entered: {colour: silver}

dog-leg:
  idea: >-
    Set the table, park the silver on it, and take a longer run-up to send it through the pad.
  room: |
    _ _   _ ./_  _
    . .   . I(?) .
    _ ./_ _ .    _
    _ .   . .    _
  mods: [turntable, teleporter]
  actions: [move, shoot, turn]
  loose: G S T(link=a) T(link=a)
  circles: gs
  helps: [teleporter]
  bans:
    - Turntable.when_entered: {colour: silver}

signal-box:
  idea: >-
    Leave a silver waiting on the belt at the shut turntable, and let the turn itself move it on.
  room: |
    F . . K(e) I(?)
    . _ _ _    .
    L . . .    J
  mods: [turntable, conveyor]
  actions: [move, shoot, turn]
  loose: G S S
  circles: ss
  length: [3, 6]
  helps: [conveyor]
  bans:
    - Conveyor.when_action_ends: {colour: silver}

volunteer:
  idea: >-
    The gold that is already on its Circle dives into the pit, and the other gold takes its place.
  room: |
    . . . . _ _
    . . . U . .
    . . . . _ _
  mods: [pit]
  loose: G G S S
  circles: sg
  length: [3, 6]
  bans:
    - Pit.when_entered: {colour: gold}

foot-in-the-door:
  idea: >-
    Wedge a silver in the gate from the plate, then step back for a longer run-up and strike it in the shut
    gate.
  room: |
    _ . . . #         . . _
    . . . . H(link=a) . . .
    . . . . #         . . _
    _ . . . _         _ _ _
  mods: [pressure-plate]
  loose: G S S Q(link=a)
  circles: ss
  bans:
    - Gate.when_struck: {field: {open: false}}

wrong-side:
  idea: >-
    Crumble the Floor to make a stop for the ice, then push the other silver off its Circle to get back
    round.
  room: |
    _   ./_ . ./_ _ _
    .   .   . ~s  C .
    ./_ .   . .   . .
    _   ./_ . ./_ _ _
  mods: [crumbling]
  loose: G S S C
  circles: s
  length: [4, 7]
  helps: [crumbling-floor]

go-between:
  idea: >-
    Put one gold in the door and a silver before it, so that a strike passes down the line.
  room: |
    _   _   ./_ _  _ _  _ _ _  _
    .   .   .   ,x Y ,S ~ ~ ~s Y
    ./_ .   .   _  . _  _ _ _  _
    _   ./_ .   .  . _  _ _ _  _
  mods: [gold-only]
  loose: G G S
  circles: g
  length: [4, 6]
  bans:
    - GoldOnly.when_struck: occupied

trading-places:
  idea: >-
    Paint the silver gold so that it can walk, and let its own path paint it silver again.
  room: |
    . . . .
    . . . .
    . . . .
  mods: [paint]
  loose: G S P P(colour=gold)
  circles: sg
  length: [4, 6]
  helps: [paint]
  bans:
    - Paint.when_entered: {colour: gold, field: {colour: silver}}

round-trip:
  idea: >-
    Send the silver up by the lift, go round by the Ramp to strike it from above, and ride the lift down.
  room: |
    _ _   _   .1 _    _
    _ _   _   .1 .1/_ _
    . .   .   E  .1   .1
    . ./_ ./_ .1 .1/_ .1
    . .   <   .1 .1   .1
  mods: [lift]
  loose: G S
  circles: gs
  length: [4, 7]
  bans:
    - Lift.when_rested: {field: {up: true}}
    - Lift.when_rested: {colour: silver}

waste-disposal:
  idea: >-
    Use the pads to get behind the silver that blocks the lane, and drop it in the pit to clear a run-up.
  room: |
    _   . . . _
    .   . . . .
    ./_ . . . ./_
  mods: [pit, teleporter]
  loose: G S S U T(link=a) T(link=a)
  circles: sg
  helps: [pit]
  bans:
    - Teleporter.when_entered: {colour: silver}

doorman:
  idea: >-
    Strike a silver onto the plate through the pads, then use the open gate as the run-up for the other.
  room: |
    ./_ . . .   _         _
    .   . . .   H(link=b) ,g
    _   . . ./_ _         _
  mods: [teleporter, pressure-plate]
  loose: G S S T(link=a) T(link=a) Q(link=b)
  circles: s
  length: [4, 6]
  helps: [teleporter]
  bans:
    - Gate.when_entered: {linked: {colour: silver}}

grounded:
  idea: >-
    Crumble the landing tile, so that the silver can stop on the pad and roll to the Circle under the leap.
  room: |
    ./_ . ./_ _ _  _
    .   . .   A ,s C
    ./_ . .   _ _  .
    ./_ . .   . .  .
  mods: [jump-pad, crumbling]
  loose: G S S
  circles: s
  helps: [crumbling-floor]

locked-out:
  idea: >-
    Come through the door, turn silver and knock the other into gold paint; it then strikes you back against
    the door.
  room: |
    ./_ . .   _  _ _   _
    .   . P   ~s Y .   .
    ./_ . .   _  _ ./_ ./_
    ./_ . ./_ _  _ _   _
  mods: [paint, gold-only]
  loose: G S P(colour=gold)
  circles: g
  length: [3, 7]
  bans:
    - GoldOnly.when_bumped: {colour: silver}
    - Paint.when_entered: {colour: gold, field: {colour: silver}}

mezzanine:
  idea: >-
    Let the silver leap ahead to the lift and wait upstairs, so that the gold can be tilted to the other
    row.
  room: |
    .1   .1 .1   .1 .1
    .1/_ .1 .1/_ .1 .1/_
    E    .  .    .  ./E
    .    .  .    .  .
  mods: [jump-pad, lift]
  actions: [tilt]
  loose: G S A
  circles: gs
  length: [4, 6]
  helps: [jump-pad]
  bans:
    - Lift.when_rested: occupied

countdown:
  idea: >-
    Push the silver over 2 to reach 1 first, then use it as a buffer to stop on 2 yourself.
  room: |
    . . . . .
    . . . . .
    . . . . .
  mods: [sequence]
  actions: [shoot]
  loose: G S N N(number=2) N(number=3)
  length: [4, 5]
  bans:
    - Numbered.when_struck: occupied

elbow-room:
  idea: >-
    Spend one silver on the bombs, only for the Floor that they leave as a run-up.
  room: |
    _   ./_ .   ./_ _   _
    .   .   .   .   W   W
    ./_ .   .   .   ./_ W/_
    _   ./_ .   ./_ _   _
    _   _   ./_ ./_ _   _
  mods: [chain-bomb]
  loose: G S S
  circles: s
  length: [4, 8]
  helps: [bomb]

forlorn-hope:
  idea: >-
    Let the beam shatter the crystal, then give up one gold to strike from its place, and bring the other
    home.
  room: |
    _    _ _ . ./_
    Z(e) , , , X
    _    . . . .
    _    . . . ./_
  mods: [laser]
  loose: G G S
  circles: g
  length: [3, 6]
  helps: [laser]

odd-one-out:
  idea: >-
    Let the silver take 1, and use the belt's extra tile to reach the number that no Shoot can.
  room: |
    . . .    . .
    . . K(?) . .
    . . .    . .
  mods: [sequence, conveyor]
  actions: [shoot]
  loose: G S N N(number=2) N(number=3)
  length: [4, 5]
  helps: [conveyor]

join-the-holes:
  idea: >-
    Break the right Floor on the first lap, so that its hole stops a silver on a number.
  room: |
    . . . .
    . . . .
    . . . .
    . . . .
  mods: [sequence, crumbling]
  actions: [tilt]
  loose: S S N N(number=2) N(number=3) C C
  length: [5, 7]
  helps: [crumbling-floor]

the-long-way:
  idea: >-
    Knock the spare silver into the pit, then cross it to boost the other all the way round to where it
    began.
  room: |
    F . . . 7
    . _ _ _ .
    L . B . J
  mods: [pit, booster]
  loose: G S S U
  circles: gs
  length: [4, 6]
  helps: [booster]
  bans:
    - Pit.when_entered: occupied

split-second:
  idea: >-
    Crumble the end of the row so that one silver waits at the gate, and slips in as the other leaves the
    plate.
  room: |
    . . .         . .
    . . #         . .
    . . H(link=a) . .
  mods: [pressure-plate, crumbling]
  actions: [tilt]
  loose: S S Q(link=a) C
  circles: ss
  length: [4, 7]
  helps: [crumbling-floor]
  bans:
    - Gate.when_entered: occupied

customs:
  idea: >-
    Paint just one silver gold, so that it can enter the door, which later stops the other in the right
    column.
  room: |
    . . # . .
    . . Y . .
    . . . . .
    _ . . . _
  mods: [gold-only, paint]
  actions: [tilt]
  loose: S S P(colour=gold) P
  circles: sg
  length: [4, 6]
  helps: [gold-only]
  bans:
    - GoldOnly.when_entered: {colour: gold}

the-heir:
  idea: >-
    Paint one silver gold, finish the other's errand, and fill the pit with the first gold.
  room: |
    ./_ . . . _ _
    .   . . . U ,g
    ./_ . . . _ _
  mods: [pit, paint]
  loose: G S S P(colour=gold)
  circles: s
  bans:
    - Pit.when_entered: {colour: gold}

controlled-blast:
  idea: >-
    Tilt the spare silver into the bomb, then let the door stop the other silver short of the gold.
  room: |
    . . . .
    . . . .
    . . . .
    . . . .
  mods: [chain-bomb, gold-only]
  actions: [tilt]
  loose: G S S W Y
  circles: gs
  length: [4, 6]
  helps: [bomb, gold-only]

firing-range:
  idea: >-
    Use the arrow and the gold as stops, so that only the spare silver ends a Tilt in the beam.
  room: |
    _    . . . .
    Z(e) , , , ,
    _    . . . .
    _    . . . .
  mods: [laser, one-way]
  actions: [tilt]
  loose: G S S O(?)
  circles: gs
  length: [4, 6]
  helps: [laser, one-way]

last-will:
  idea: >-
    Make a silver your successor, move it clear of the blast, and bump the bomb yourself.
  room: |
    ./_ . . . _ _
    .   . . . W ,g
    ./_ . . . _ _
  mods: [chain-bomb, paint]
  loose: G S S P(colour=gold)
  circles: s
  bans:
    - Bomb.when_bumped: {colour: gold}

clean-sweep:
  idea: >-
    Strike the spare silver into the beam through the pads, then turn the mirror away to use that tile
    yourself.
  room: |
    _    _ .      . .
    Z(e) _ M/M(e) , ,
    _    _ .      . .
    _    _ .      . .
  mods: [laser, teleporter]
  loose: G S S T(link=a) T(link=a)
  circles: gs
  length: [4, 6]
  helps: [laser]
  bans:
    - Teleporter.when_entered: occupied
