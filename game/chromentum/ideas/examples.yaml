cradle:
  board: |
    _  _ _  _  _
    .G . .S .S .s
    _  _ _  _  _
  solution: a2:b2
relay:
  board: |
    _  _ _ _  _ _  _
    .G . . .S . .S .s
    _  _ _ _  _ _  _
  solution: a2:c2
through-the-fence:
  board: |
    _  _   _  _
    .G .|e .S .s
    _  _   _  _
  solution: a2:b2
undisturbed:
  board: |
    _  _ _   _  _
    .G . .Ss .S .s
    _  _ _   _  _
  solution: a2:b2
missing-link:
  board: |
    _  _ .G _  _
    _  _ .  _  _
    _  _ .S _  _
    .G . .x .S .s
  solution: c1:c2 a4:b4
crossroads:
  board: |
    _  _ .G _  _
    _  _ .  _  _
    .G . .S .S .s
    _  _ .S _  _
    _  _ .s _  _
  solution: c1:c2 a3:b3
reload:
  board: |
    .s _ .G
    .s _ .
    LS ~ JS
  solution: c1:c2 c2:c3 c3:b3
second-blow:
  board: |
    _  _ _ _  _  _ _  _
    .G . . ~S .s . ~S <
    _  _ _ _  _  _ _  _
  solution: a2:c2
backstop:
  board: |
    _  _ _  _  _
    .G . .S ~s .S
    _  _ _  _  _
  solution: a2:b2
two-birds:
  board: |
    _  _ _ _  _  _  _
    .G . . .S .s .S .s
    _  _ _ _  _  _  _
  solution: a2:c2
dud:
  actions:
    - shoot
  board: |
    _  _  _
    .G .g .S
    _  _  _
  solution: a2:b2
odd-step:
  actions:
    - shoot
  board: |
    _  _  _
    .G .g _
    _  _  _
  solution: a2:b2
crawl:
  board: |
    _  _ _  _ _
    .G . ~S . .s
    _  _ _  _ _
  solution: a2:b2
stop-on-a-slide:
  board: |
    _  _ _  _ _  _
    .G . ~S . ~s .
    _  _ _  _ _  _
  solution: a2:b2
clear-the-runway:
  board: |
    _  .G _ _  _ _
    _  .  _ _  _ _
    .G .S . .S . .s
    _  .  _ _  _ _
  solution: b1:b2 a3:c3
move-along:
  board: |
    _  _ _  _   _
    .G . .S .Ss .s
    _  _ _  _   _
  solution: a2:b2 b2:a2 a2:b2
step-aside:
  board: |
    _  _ _ .g  _ _
    .G . . .Ss . .G
    _  _ _ _   _ _
  solution: f2:e2 e2-d1 a2:b2
sacrifice:
  board: |
    _  _ _  .G  _
    _  _ _  .   _
    .G . .S .Ss .g
    _  _ _  .   _
  solution: d1:d2 d2-e3 a3:b3
lend-a-buffer:
  board: |
    _  _   .G _   _ _
    _  _   .  _   _ _
    _  _   .S _   _ _
    _  _   ~s _   _ _
    .G .|e .  .Ss . .G
  solution: f5:e5 c1:c2 a5:b5
overshoot:
  board: |
    _  _  _  _ v
    .G _  .  . ~
    ~L .S ~s . ~J
  solution: a2:a3 a3-e1
wrong-way:
  board: |
    _  _  .  . .
    _  _  .  _ .
    .G .s .S . J
  solution: a3:b3 b3-e1 e1:e3
crossed-paths:
  board: |
    F  .  .  _ _ _
    .s .s .S . . .G
    .S ~  _  _ _ _
    L  J  _  _ _ _
  solution: f2:d2 d2-c1 c1:a1 a1-a3 a3:a4
decoy:
  board: |
    _  _ _  _ _ _ _  _
    .G . .S ~ ~ ~ .s .S
    _  _ _  _ _ _ _  _
  solution: a2:b2
shut-the-door:
  board: |
    _  _ _  .G
    .G . .S .s
    _  _ _  .
    _  _ .g .
  solution: d1-c4 a2:b2
long-way-round:
  board: |
    .G ~7  _  _
    _  ~Lx .S .s
    _  _   _  _
  solution: a1:b1
side-door:
  board: |
    .s _  .G
    L  .S J
    _  _  _
  solution: c1:c2 c2:b2
u-turn:
  board: |
    .G . .S ~7
    _  _ .s ~J
    _  _ _  _
  solution: a1:b1
bent-line:
  board: |
    .G . 7S
    _  _ .S
    _  _ .s
  solution: a1:b1
from-behind:
  board: |
    ~F .Sg ~7
    ~L ~   ~JG
    _  _   _
  solution: c2:c1
in-your-wake:
  board: |
    .Gs .  . 7
    L   .S . JG
    _   _  _ _
  solution: a1:d1
loop-the-loop:
  board: |
    _  _ _  .s _
    .G . .S ~  ~7
    _  _ _  ~L ~J
  solution: a2:b2
knot:
  board: |
    _  .gx _
    .G .   7S
    _  LS  JS
  solution: a2:b2
roll-back:
  board: |
    _  _ _  _  _
    .G . ~S .s <
    _  _ _  _  _
  solution: a2:b2
ramp-parity:
  actions:
    - shoot
  board: |
    _  _  _
    .G .g <
    _  _  _
  solution: a2:b2
free-fall:
  actions:
    - move
  board: |
    _ _  _  _
    > ~G .S .s
    _ _  _  _
  solution: b2-a2
pull-the-prop:
  board: |
    _ _   _
    . .Gs <S
    _ _   _
  solution: b2:a2
hold-on-a-ramp:
  board: |
    _   _   _   _ _
    .s1 .S1 .G1 > .S
    _   _   _   _ _
  solution: c2:d2 d2:c2
lift:
  board: |
    _  _ _  _  _   _
    .G . .S <S .S1 .s1
    _  _ _  _  _   _
  solution: a2:b2
over-the-crest:
  board: |
    _   _  _ _  _ _  _
    .G2 >1 > ~S < <1 .s2
    _   _  _ _  _ _  _
  solution: a2:b2
rebound:
  actions:
    - shoot
  board: |
    _   _  _ _  _
    .gx ~G ~ ~S <
    _   _  _ _  _
  solution: b2:c2
back-stroke:
  actions:
    - shoot
  board: |
    _  _  _  _
    .s .S ~G <
    _  _  _  _
  solution: c2:d2
tunnel:
  board: |
    .G . ~x .
    _  _ _  .g
    _  _ _  _
  solution: a1:b1 d1:d2
rescue:
  board: |
    .G . .Gx .
    _  _ _   .
    _  _ _   .S
    _  _ _   .s
  solution: a1:b1 d1:d2
burial:
  board: |
    _  _ .G _  _
    _  _ .  _  _
    .G . .x .S .s
  solution: c1:c2 a3:b3
strike-and-stay:
  board: |
    _  _  _  _
    .G .g .S .s
    _  _  _  _
  solution: a2:b2
golden-link:
  board: |
    _  _ _   _  _
    .G . .Gx .S .s
    _  _ _   _  _
  solution: a2:b2
catcher:
  board: |
    _  _ _  _  _
    .G . .S ~s .G
    _  _ _  _  _
  solution: a2:b2
passenger:
  board: |
    _  _   _  _
    .G .|e .G .gx
    _  _   _  _
  solution: a2:b2
leapfrog:
  actions:
    - shoot
  board: |
    _ _ _   _ _  _
    . . ~Gg ~ .g .G
    _ _ _   _ _  _
  solution: f2:d2 a2:b2
swap-roles:
  board: |
    _  _   _
    .g .Gg .G
    _  _   _
  solution: b2:a2 c2:b2
instant:
  board: |
    _  _ _  _  _   _
    .G . .S ~s .Ss .
    _  _ _  _  _   _
  solution: a2:b2
follow:
  board: |
    . .Gs < ~G1 <1 ~S2 <2 .3
    _ .   _ _   _  _   _  _
    _ _   _ _   _  _   _  _
  solution: b1:c1 b1:b2
head-on:
  board: |
    _  _  _   . .  . _ _
    >1 >G ~Gs ~ ~S ~ < <1
    _  _  _   _ _  _ _ _
  solution: c2-h2
right-of-way:
  board: |
    _   _  _ _   _ _  _   _
    .G2 >1 > ~Ss < <1 .S2 .s2
    _   _  _ _   _ _  _   _
  solution: a2:b2
dead-heat:
  actions:
    - tilt
  board: |
    .S _ _  _ .Gg
    ~L . .S . ~J
    _  _ .s _ _
  solution: S
stopper:
  actions:
    - tilt
  board: |
    _  _  _
    .S .s .G
    _  _  _
  solution: E
split-a-pair:
  actions:
    - tilt
  board: |
    .S . 7
    .G _ .s
    _  _ _
  solution: E
change-places:
  actions:
    - tilt
  board: |
    .s .Gg .S
    _  .   _
    _  _   _
  solution: S W N
safe-harbour:
  actions:
    - tilt
  board: |
    .Ss _ .G .
    _   _ _  .
    _   _ .g .
  solution: E S W
stir:
  actions:
    - tilt
  board: |
    _ _  .G .
    . .g _  .
    . .  .  .
  solution: E S W N E
tilt-again:
  actions:
    - tilt
  board: |
    .G 7 _
    _  . .g
    _  _ _
  solution: E E
against-the-tilt:
  actions:
    - tilt
  board: |
    _  .S 7
    .s .  J
    .G .  _
  solution: E
musical-chairs:
  actions:
    - tilt
  board: |
    _ _ Fg .Ss .
    _ _ .  .Gs _
    . . .S .S  .s
    _ _ _  .   _
  solution: E S W E N
