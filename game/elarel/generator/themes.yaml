# What the generator lays out for each piece that a cave can turn on. See CaveTheme.
blackball:
  pieces: blackball blackball blackball blackball
  adjectives: Rumbling Loose Crumbling Heavy
  nudge: Before you pass a blackball, work out where it will come to rest.
  weight: 4
goal:
  pieces: goal blackball blackball blackball
  adjectives: Weighted Patient Tumbling
  nudge: Blackballs never climb. Work back from the goal to the one that can reach it.
  weight: 5
arrow:
  pieces: arrow arrow arrow blackball
  adjectives: Fletcher's Whistling Barbed
  nudge: An arrow is a wall until you wake it, and a wall again wherever it stops.
  weight: 3
balloon:
  pieces: balloon balloon blackball blackball
  adjectives: Airy Drifting Buoyant
  nudge: A balloon cannot hurt you, but it can stop up a way that you still need.
  weight: 2
closed-chest:
  pieces: closed-chest blackball blackball arrow
  adjectives: Locked Miser's Sealed
  nudge: Something has to fly into the closed chest, and it needs room to get going.
  weight: 3
pickaxe:
  pieces: pickaxe static-block static-block static-block blackball blackball
  adjectives: Quarried Chipped Digger's
  nudge: The pickaxe has one swing in it. Choose where to spend it.
  weight: 2
static-block:
  pieces: pickaxe static-block static-block static-block blackball
  adjectives: Earthy Packed
  nudge: Only one of these blocks is worth the pickaxe.
pushable-static-block:
  pieces: pushable-static-block pushable-static-block static-block blackball
  adjectives: Deceitful Shifting
  nudge: Not every block is as firm as it looks.
fire:
  pieces: fire fire blackball blackball ice
  patches: ice
  adjectives: Smouldering Scorched
  nudge: Fire stops everything else as a wall does.
gravity-shift:
  pieces: gravity-shift blackball blackball goal
  adjectives: Giddy Tilted Sideways
  nudge: Put the blackballs where you want them before gravity turns.
  weight: 2
gravity-shift-back:
  pieces: gravity-shift-back blackball blackball goal
  adjectives: Giddy Backward
  nudge: Picture where each blackball will go once gravity turns.
pushblock:
  pieces: pushblock pushblock blackball blackball
  adjectives: Cluttered Stubborn
  nudge: A pushblock stays where you leave it, so leave it where it helps.
  weight: 1
icy-pushblock:
  pieces: icy-pushblock icy-pushblock pressure-plate closed-door
  wired: pressure-plate closed-door
  adjectives: Glassy Skating
  nudge: An icy pushblock stops only against something. Find it something.
  weight: 1
hole:
  pieces: hole hole pushblock blackball blackball
  adjectives: Riddled Perilous Gaping
  nudge: Count the holes in your way, and what there is to fill them with.
  weight: 3
fallfloor:
  pieces: fallfloor fallfloor fallfloor pushblock
  adjectives: Rotten Brittle Creaking
  nudge: Each fallfloor bears you once. Plan the way back before you cross.
  weight: 2
ice:
  pieces: ice ice pushblock
  patches: ice
  adjectives: Frozen Slippery Rimy
  nudge: On ice you stop only where something stops you.
  weight: 2
lever:
  pieces: lever closed-door open-door blackball blackball
  wired: lever closed-door open-door
  adjectives: Rusty Clanking
  nudge: The lever works more than once, and a door moves what rests against it.
  weight: 1
closed-door:
  pieces: lever closed-door blackball blackball
  wired: lever closed-door
  adjectives: Barred Gated
  nudge: Look at what lies against the door before you open it.
open-door:
  pieces: lever closed-door open-door blackball
  wired: lever closed-door open-door
  adjectives: Draughty Revolving
  nudge: Whatever opens one door closes the other.
pushbutton:
  pieces: pushbutton closed-door blackball arrow
  wired: pushbutton closed-door
  adjectives: Wired Clicking
  nudge: You are not the only one who can press a button.
  weight: 1
pressure-plate:
  pieces: pressure-plate closed-door pushblock blackball
  wired: pressure-plate closed-door
  adjectives: Balanced Trapped
  nudge: Something must stay on the plate, and it cannot be you.
  weight: 2
rising-wall:
  pieces: rising-wall blackball blackball goal
  adjectives: Slanting Crooked
  nudge: A slanted wall sends a blackball where no push could.
  weight: 1
falling-wall:
  pieces: falling-wall blackball blackball goal
  adjectives: Slanting Leaning
  nudge: A slanted wall sends a blackball where no push could.
  weight: 1
horizontal-passage:
  pieces: horizontal-passage arrow arrow closed-chest
  adjectives: Slotted Narrow
  nudge: An arrow can go where you cannot.
vertical-passage:
  pieces: vertical-passage arrow arrow closed-chest
  adjectives: Slotted Narrow
  nudge: An arrow can go where you cannot.
crossing-passage:
  pieces: crossing-passage arrow arrow closed-chest
  adjectives: Slotted Crossed
  nudge: An arrow can go where you cannot.
secret-passage:
  pieces: secret-passage blackball blackball goal
  adjectives: Secret Whispering
  nudge: One of these blocks lets you through, and nothing else.
one-way-door:
  pieces: one-way-door one-way-door blackball blackball
  adjectives: Winding One-Way
  nudge: Finish on this side of a one-way door before you go through.
  weight: 1
conveyor-belt:
  pieces: conveyor-belt conveyor-belt pushblock hole
  patches: conveyor-belt
  adjectives: Busy Grinding
  nudge: A belt carries more than you.
  weight: 1
fast-forward:
  pieces: fast-forward fast-forward pushblock pushblock
  adjectives: Hurried Gusty
  nudge: A fast-forward throws you until something is in the way. You can choose what.
  weight: 1
cart:
  pieces: cart pressure-plate closed-door
  wired: pressure-plate closed-door
  adjectives: Rattling Hauler's
  nudge: A cart rolls on while you do something else.
laser:
  pieces: laser pushblock blackball
  adjectives: Glaring Red
  nudge: A beam ends at the first thing in its way.
  weight: 2
hand:
  pieces: hand blackball blackball goal
  adjectives: Grasping Haunted
  nudge: The hand comes when it sees you, so you can lead it.
  weight: 1
evil-block:
  pieces: evil-block pushblock blackball
  adjectives: Wicked Watchful
  nudge: The evil block cannot rush at what it cannot see.
  weight: 1
fence:
  pieces: fence blackball blackball
  adjectives: Thorny Overgrown
  nudge: The fence grows only once. Decide where you will be when it does.
spider:
  pieces: spider blackball
  adjectives: Cobwebbed Creeping
  nudge: The spider keeps a wall on its left, so its round can be foreseen, and changed.
hawk:
  pieces: hawk blackball pushblock
  adjectives: Hunted Feathered
  nudge: The hawk comes straight for you, and so can be led into a corner.
generator-off:
  pieces: generator-off lever goal
  wired: generator-off lever
  adjectives: Humming Idle
  nudge: Let the generator make only as many blackballs as you need.
generator:
  pieces: generator lever goal
  wired: generator lever
  adjectives: Humming Restless
  nudge: The generator makes a blackball whenever there is room for one.
two-sided-generator-off:
  pieces: two-sided-generator-off lever closed-chest
  wired: two-sided-generator-off lever
  adjectives: Bristling Armed
  nudge: Clear the arrows' way before you switch them on.
two-sided-generator:
  pieces: two-sided-generator lever closed-chest pushblock
  wired: two-sided-generator lever
  adjectives: Bristling Hostile
  nudge: The arrows keep coming until something stops them.
raft:
  pieces: raft sea sea
  patches: sea
  adjectives: Flooded Sunken Dripping
  nudge: The raft stays wherever you step off it.
  weight: 1
sea:
  pieces: raft sea sea blackball
  patches: sea
  adjectives: Flooded Drowned
  nudge: The water swallows what falls in, and only the raft crosses it.
whirlpool:
  pieces: raft sea sea whirlpool
  patches: sea
  adjectives: Swirling Gurgling
  nudge: Give the whirlpool a wide berth.
open-drawbridge:
  pieces: open-drawbridge lever blackball
  wired: open-drawbridge lever
  adjectives: Moated Bridged
  nudge: The drawbridge is sea until it is closed, for blackballs too.
closed-drawbridge:
  pieces: closed-drawbridge closed-door lever blackball
  wired: closed-drawbridge closed-door lever
  adjectives: Moated Bridged
  nudge: The lever takes the bridge away, so cross at the right time.
