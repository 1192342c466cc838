"""Each object's behaviour, as a map, some moves and the map that they leave."""

import pytest

from components.core.common import Outcome
from components.core.faults import IllegalAction
from components.elarel import pieces
from components.elarel.level import legend
from components.elarel.moves import MapMove
from game.elarel.dialect import elarel_catalogue
from systems.elarel import rules
from tests.maps import played, sketch_of

DEAD, WON = Outcome.LOST, Outcome.WON
PAIR = "{b(0, 0), b(2, 0)}"

# name: (map, moves, the map or the outcome afterwards, connections)
CASES = {
    "off the map is solid": ("@ ,", "LUR", ", @"),
    "blocks are solid": ("O @ x", "LR", "O @ x"),
    "a chest is collected": ("@ c ,", "RR", ", , @"),
    "stairs are solid while a chest is left": ("c @ H", "R", "c @ H"),
    "stairs are solid while a closed chest is left": ("C @ H", "LR", "C @ H"),
    "stairs are solid while a goal is bare": (". @ H", "R", ". @ H"),
    "a pushblock satisfies no goal": ("p. @ H", "R", "p. @ H"),
    "stairs win": ("c @ H; 0. O O", "LRR", WON),
    "fire kills": ("@ F", "R", DEAD),
    "fire is solid to a block": ("@ p F", "R", "@ p F"),
    "one pickaxe breaks one block": ("@ P x x", "RRR", ", , @ x"),
    "a pickaxe does not break the unbreakable": ("x @ P O", "RRLL", "@ , , O"),
    "a pickaxe breaks a pushable static block that is stuck": ("@ P X ,", "RRR", ", , , @"),
    "breaking a block disturbs": (", , , 0; @ P x ,", "RR", ", , , ,; , , @ 0"),
    # Fliers.
    "a flier is dormant in mid-air": ("@ , , 0; , , , ,", "R.", ", @ , 0; , , , ,"),
    "leaving a cell disturbs diagonally": (", , 0; , @ ,; , , ,", "L", ", , ,; @ , ,; , , 0"),
    "entering a cell disturbs nothing": (", , 0; @ , ,", "R", ", , 0; , @ ,"),
    "collecting a chest disturbs nothing": (", , 0; @ c ,", "R", ", , 0; , @ ,"),
    "a blackball that has stepped kills": ("0; @; ,", "D", DEAD),
    "a blackball that could not step does not": (", 0; @ ,", "R", ", 0; , @"),
    "a chest holds a blackball": ("0 @ ,; c , ,; , , ,", "R", "0 , @; c , ,; , , ,"),
    "a pushed blackball falls": ("@ 0 ,; O O ,", "R", ", @ ,; O O 0"),
    "a flier is pushed only at right angles": ("@ > ,; 0 , ,; , , ,", "RD", "@ > ,; 0 , ,; , , ,"),
    "only one flier is pushed": ("@ 0 0 ,", "R", "@ 0 0 ,"),
    "a pushed arrow flies": ("@ , ,; > , ,; , , ,", "D", ", , ,; @ , ,; , , >"),
    "every arrow flies its own way": (
        ", v , , ,; , , @ , ,; , , < ^ ,", "U", ", , @ ^ ,; , , , , ,; < v , , ,"
    ),
    "an arrow kills": ("> @ ,", "R", DEAD),
    "a balloon rises and never kills": (",; @; b", "U", "@; b; ,"),
    "an arrow pops a balloon and flies on": ("> , b ,; @ , , ,; , , , ,", "D", ", , , >; , , , ,; @ , , ,"),
    "a balloon holds a blackball": (", @ 0; , O ,; , O b", "L", "@ , ,; , O 0; , O b"),
    "a blackball tries left first": (", @ , 0 ,; O O , 0 ,", "RL", ", @ , , ,; O O 0 0 ,"),
    "and then right": (", @ 0 ,; O O 0 ,", "L", "@ , , ,; O O 0 0"),
    "a sidestep needs the cell beside the flier": (", @ 0 x; O O 0 ,", "L", "@ , 0 x; O O 0 ,"),
    "an arrow tries up first": (", , ,; > 0 ,; @ O O; , O O", "D", ", , >; , 0 ,; , O O; @ O O"),
    "a falling wall sends down to the right": (", @ 0 ,; O , \\ ,", "L", "@ , , ,; O , \\ 0"),
    "a rising wall sends down to the left": (", @ 0 ,; O , / ,", "L", "@ , , ,; O 0 / ,"),
    "a falling wall sends up to the left": ("O , \\ ,; , @ b ,", "L", "O b \\ ,; @ , , ,"),
    "a rising wall sends right upward": (", , ,; > / ,; @ , ,; , , ,", "D", ", , >; , / ,; , , ,; @ , ,"),
    "off a slant an arrow pops a balloon": (", b; > /; @ O; , O", "D", ", >; , /; , O; @ O"),
    "round a blackball it does not": (", b; > 0; @ O; , O", "D", ", b; > 0; , O; @ O"),
    "a flight disturbs others on its way": (
        ", @ 0 O; O O , O; , , , <; O O , O", "L", "@ , , O; O O , O; < , , ,; O O 0 O"
    ),
    "the lowest blackball falls first": ("O 0; @ 0; , ,; , ,", "D", "O ,; , ,; @ 0; , 0"),
    "balloons go before blackballs": ("O O 0; , @ ,; O O b", "L", "O O 0; @ , b; O O ,"),
    "blackballs go before arrows": ("O O 0 ,; , @ , ,; O > , ,", "L", "O O , ,; @ , , >; O , 0 ,"),
    "a blackball opens a closed chest": (", @ 0; O O ,; O O C", "L", "@ , ,; O O 0; O O c"),
    "one that only rests on it does not": (", @ 0; O O C", "L", "@ , 0; O O C"),
    "gravity turns clockwise": ("@ g O O; O , , 0", "R", ", @ O O; O 0 , ,"),
    "gravity turns anticlockwise": ("@ 9 O O; , b O 0; O O O ,", "R", ", @ O O; b , O 0; O O O ,"),
    "with gravity sideways a blackball is pushed down": ("@ g; O 0; O ,", "RD", ", ,; O @; O 0"),
    # Blocks and the ground.
    "a pushblock goes one cell": ("@ p , ,", "R", ", @ p ,"),
    "an icy pushblock goes until blocked": ("@ I , , c", "R", ", @ , I c"),
    "a pushable static block is pushed": ("@ X ,", "R", ", @ X"),
    "but only on dry ground": ("w X @ X o", "LR", "w X @ X o"),
    "a hole blocks the player": ("@ o", "R", "@ o"),
    "a pushblock fills a hole": ("@ p o", "RR", ", , @"),
    "an icy pushblock fills the first hole": ("@ I , o o", "R", ", @ , , o"),
    "a blackball fills a hole": (", @ 0; O O o; O O ,", "L", "@ , ,; O O ,; O O ,"),
    "arrows and balloons pass over holes and the sea": (
        "O , O O O; O o O O O; , b > w ,; O @ , O O", "R", "O b O O O; O o O O O; , , , w >; O , @ O O"
    ),
    "a cart rolls one cell a turn": ("@ _ , , ,", "R.", ", @ , _ ,"),
    "a cart stays stopped": ("@ _ , p ,; , , , , ,", "R.DRRUD.", ", , _ p ,; , , , @ ,"),
    "a cart stops at a hole": ("@ _ , o", "R..", ", @ _ o"),
    "the player slides off ice": ("@ i i , ,", "R", ", i i @ ,"),
    "a slide collects, and does not push": ("@ i ci i p ,", "R", ", i i @i p ,"),
    "a block slides on ice": ("@ p i i , ,", "R", ", @ i i p ,"),
    "a blackball does not": ("@ 0 i i", "R", ", @ 0i i"),
    "a slide into fire kills": ("@ i F", "R", DEAD),
    "a fallfloor becomes a hole": ("@ f ,", "RRL", ", o @"),
    "not while the pusher stands on it": ("@ pf ,", "R", ", @f p"),
    "nor under a passing flier": (", @ 0; O O f; O O ,", "L", "@ , ,; O O f; O O 0"),
    "a secret passage admits the player": ("@ 8 ,", "RR", ", 8 @"),
    "and nothing else": ("@ p 8", "R", "@ p 8"),
    "one-way doors let the player through": ("@ ) u; n ( ,", "RRDLLU", "@ ) u; n ( ,"),
    "but never against them": ("O u O; ) @ (; O n O", "URDL", "O u O; ) @ (; O n O"),
    "a one-way door can be entered from the side": ("@ n", "R", ", @n"),
    "a one-way door bars a block": ("@ p )", "R", "@ p )"),
    "arrows pass along passages": ("> - + |; @ , , ,; , , , ,", "D", ", - >+ |; , , , ,; @ , , ,"),
    "an upright passage": (", @ v; O O |; O O -", "L", "@ , ,; O O v|; O O -"),
    "passages bar the player and blackballs": ("- , @ 0; O O O +", "LL", "- @ , 0; O O O +"),
    "a slanted wall is solid": ("/ @ \\", "LR", "/ @ \\"),
    "two grounds stack": ("@ i) i ,", "R", ", i) i @"),
    "a stuck load goes on once the way is clear": ("p] c ,; , @ ,", "..UR", "] p @; , , ,"),
    "belts carry in every direction": ("@ ] U O; O , [ O; O O O O", "R", ", ] U O; O @ [ O; O O O O"),
    "a belt carries north": (", ,; @ A", "R", ", @; , A"),
    "a belt carries a chest, but no wall": ("@ c] , x] ,", ".", "@ ] c x] ,"),
    "a carried blackball falls": ("@ O 0] ,; O O O ,", ".", "@ O ] ,; O O O 0"),
    "a fast-forward sends the player": ("@ } , c , x", "R", ", } , , @ x"),
    "and a block": ("@ p } , ,", "R", ", @ } , p"),
    "but no blackball": ("@ 0 } ,", "R", ", @ 0} ,"),
    "fast-forwards hand on": ("@ } z ,; , , , ,", "R", ", } z ,; , , @ ,"),
    "fast-forwards go west, north and south": (
        ", O @; , O z; , O ,; Z , {", "D", "@ O ,; , O z; , O ,; Z , {"
    ),
    # Water.
    "the sea drowns": ("@ w", "R", DEAD),
    "a block sinks": ("@ p w", "R", ", @ w"),
    "a blackball sinks": ("@ 0 w", "R", ", @ w"),
    "the sea floods a hole a turn": ("@ O w o o o", "..", "@ O w w w o"),
    "a raft is pushed on land and ridden at sea": ("@ r w w ,", "RRRR", ", , w rw @"),
    "a raft drifts while its rider waits": ("@ rw w w ,", "R...", ", w w @w ,"),
    "an empty raft stays": ("@ r w w", "R.", ", @ rw w"),
    "a rider changes rafts": ("@ rw rw w", "RRR", ", rw w @w"),
    "a sea rock is solid": ("@ rw R", "RR.", ", @w R"),
    "a whirlpool swallows a rider": ("@ rw W", "R.", DEAD),
    "and an empty raft": ("@ r W", "R", ", @ W"),
    "an open drawbridge is sea": ("@ D", "R", DEAD),
    "a closed one is floor": ("@ d ,", "RR", ", d @"),
    "a lever closes a drawbridge": ("l @ D", "LR", "l , @d", "{b(0, 0), g(2, 0)}"),
    "opening a drawbridge sinks its load": ("l @ pd", "L", "l @ D", "{b(0, 0), g(2, 0)}"),
    "and drowns the player": ("l @d", "L", DEAD, "{b(0, 0), g(1, 0)}"),
    # Monsters.
    "a spider keeps a wall on its left": (
        "@ O , , ,; O O m , ,; O O , , ,", "....", "@ O , , ,; O O , , m; O O , , ,"
    ),
    "a spider rounds a pillar": (
        "@ O , , ,; O O m x ,; O O , , ,", ".....", "@ O , , ,; O O , x ,; O O , , m"
    ),
    "a spider kills by stepping": ("@ , m", "..", DEAD),
    "and when walked into": ("@ m", "R", DEAD),
    "a spider keeps off the sea": ("@ w m", "..", "@ w m"),
    "a sea monster keeps to it": ("@ w mw", "..", "@ w mw"),
    "a sea monster kills a rider": ("@ rw mw", "R", DEAD),
    "a blocked step is not a turn": ("@ , m", "LLL", "@ , m"),
    "a hawk takes the longer axis": ("@ , , ,; , , , S", ".", "@ , , ,; , , S ,"),
    "or else the shorter": ("@ , , ,; , , x S", ".", "@ , , S; , , x ,"),
    "a hawk kills": ("@ , S", "..", DEAD),
    "a hole stops a hawk": ("@ o S", "..", "@ o S"),
    "a hawk steps in a later sweep if it must": (
        "O , O O; O b S O; , @ O O", "L", "O b O O; O S , O; @ , O O"
    ),
    "a blackball kills a hawk": (", @ 0; O O ,; O O S", "L", "@ , ,; O O ,; O O 0"),
    "a killer sea monster keeps to water": ("@ , w Sw", "...", "@ , Sw w"),
    "a hand slides up": (", , , s; @ O O O", "U", "@ s , ,; , O O O"),
    "a hand needs a clear line": (", o , s; @ O O O", "U", "@ o , s; , O O O"),
    "an evil block kills if it has moved": (", , Q; @ O O", "U", DEAD),
    "and not otherwise": (", Q; @ O", "UR", "@ Q; , O"),
    "a fence grows up to the player, once": (", , , , #; O @ O O O", "UL", "@ , # # #; O , O O O"),
    # Switches and machines.
    "a lever opens a door": ("l @ e ,", "LRR", "l , E @", PAIR),
    "and closes one": ("l @ E", "LR", "l @ e", PAIR),
    "opening a door disturbs": ("l @ 0; O O e", "L", "l @ ,; O O 0", "{b(0, 0), b(2, 1)}"),
    "a lever opens a closed chest": ("l @ C", "L", "l @ c", PAIR),
    "a lever turns a belt clockwise": ("l @ ]", "LL", "l @ [", "{b(0, 0), g(2, 0)}"),
    "a piece in two groups answers to both": (
        "l @ l e", "LRL", "l @ l E", "{b(0,0), b(3,0)}\n{b(2,0), b(3,0)}"
    ),
    "a switch in two groups toggles each piece once": (
        "l @ e e", "L", "l @ E E", "{b(0,0), b(2,0)}\n{b(0,0), b(2,0), b(3,0)}"
    ),
    "a pushbutton is pressed on its face": ("2 @ e", "L", "2 @ E", PAIR),
    "and not on its back": ("4 @ e", "L", "4 @ e", PAIR),
    "a blackball presses a pushbutton": (
        ", @ 0; O O ,; e O 1", "L", "@ , ,; O O 0; E O 1", "{b(2, 2), b(0, 2)}"
    ),
    "a balloon presses one from below": ("e O 3; O O ,; , @ b", "L", "E O 3; O O b; @ , ,", PAIR),
    "a sliding player presses one": ("@ i 4 e", "R", ", @i 4 E", "{b(2, 0), b(3, 0)}"),
    "a plate toggles when loaded": ("@ $ , e", "R", ", @$ , E", "{g(1, 0), b(3, 0)}"),
    "and when cleared": ("@ $ , e", "RR", ", $ @ e", "{g(1, 0), b(3, 0)}"),
    "a plate notices a fall only on the next turn": (
        ", @ 0; e O $", "L", "@ , ,; e O 0$", "{g(2, 1), b(0, 1)}"
    ),
    "as here": (", @ 0; e O $", "L.", "@ , ,; E O 0$", "{g(2, 1), b(0, 1)}"),
    "a plate that starts loaded is at rest": ("@ p$ e", ".", "@ p$ e", "{g(1, 0), b(2, 0)}"),
    "a laser kills eastward": ("K , ,; O O @", "U", DEAD),
    "westward": (", , k; @ O O", "U", DEAD),
    "northward": (", @; ' O", "L", DEAD),
    "southward": ('" O; , @', "L", DEAD),
    "an object stops a beam": ("K c ,; O O @", "U", "K c @; O O ,"),
    "a slanted wall turns a beam": ("K \\ O; O , @", "L", DEAD),
    "a secret passage shelters": ("K , 8; O O @", "U", "K , @8; O O ,"),
    "a laser kills monsters, one behind another": (
        "K , s Q m; O O O O O; @ O O O O", ".", "K , , , ,; O O O O O; @ O O O O"
    ),
    "a laser is switched off": ("l @ k", "L.", "l @ k", PAIR),
    "and on again": ("l @ k", "LL", DEAD, PAIR),
    "a slide outruns a beam": ('O " O; @ i ,', "R", 'O " O; , i @'),
    "a generator drops one blackball a turn": (
        "@ O G; O O ,; O O ,; O O ,", "..", "@ O G; O O ,; O O 0; O O 0"
    ),
    "a lever starts a generator": ("l @ 6; O O ,", "L", "l @ G; O O 0", PAIR),
    "a generator that is off does nothing": ("@ 6 O; , , 5; , , O", ".", "@ 6 O; , , 5; , , O"),
    "a generator follows gravity": ("@ g O O; O O , G", "R", ", @ O O; O O 0 G"),
    "a two-sided generator shoots both ways": (
        ", , V , ,; O O O O O; @ O O O O", ".", "< , V , >; O O O O O; @ O O O O"
    ),
    "a lever starts one": ("l @ O O; O , 5 ,", "L", "l @ O O; O < V >", "{b(0, 0), b(2, 1)}"),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    sketch, moves, expected, *wires = CASES[name]
    with played(sketch, moves, *wires) as session:
        if isinstance(expected, Outcome):
            assert session.outcome is expected
        else:
            assert (session.outcome, sketch_of(session)) == (Outcome.PLAYING, expected)


def test_every_glyph_of_the_faq_is_a_piece_and_has_a_case():
    faq = set("@0cxXOHmsSg9><^vPFpI1234G6V5#obi8/\\|-+()nuf[]UAC.wRWr{}ZzDdl$eEkK'\"_Q")
    assert set(legend(elarel_catalogue())) == faq
    assert faq <= set("".join(case[0] for case in CASES.values()))
    assert all(piece.tooltip for piece in elarel_catalogue().pieces.values())


def test_a_door_waits_for_its_doorway_to_clear():
    wires = "{g(0, 0), b(1, 0)}"
    assert sketch_of(played("@$ E ,", "R", wires)) == "$ @ ,"
    assert sketch_of(played("@$ E ,", "RR", wires)) == "$ e @"
    assert sketch_of(played("@$ E ,", "RL", wires)) == "@$ E ,"


def test_a_level_without_stairs_is_won_once_its_tasks_are_done():
    assert played("@ c c", "R", exit=False).outcome is Outcome.PLAYING
    assert played("@ c c", "RR", exit=False).outcome is WON
    assert played(", @ 0; O O .", "L", exit=False).outcome is WON
    assert played(", @ 0; O O .; O O ,", "L", exit=False).outcome is Outcome.PLAYING


def test_dying_ends_the_turn_at_once_and_undo_gets_out_of_it():
    session = played("0 > ,; @ O O; , O O", "D")
    assert (session.outcome, sketch_of(session)) == (DEAD, ", > ,; 0 O O; @ O O")
    with pytest.raises(IllegalAction):
        session.play(MapMove.UP)
    assert session.undo()
    assert (session.outcome, sketch_of(session)) == (Outcome.PLAYING, "0 > ,; @ O O; , O O")


def test_a_laser_is_as_deadly_after_undo():
    session = played("K @", ".")
    session.undo()
    session.play(MapMove.WAIT)
    assert session.outcome is DEAD


def test_undo_restores_gravity_and_pickaxes():
    session = played("@ P g", "RR")
    assert session.world.conditions == pieces.Conditions(3, 1)
    session.restart()
    assert session.world.conditions == pieces.Conditions()


def test_a_ring_of_belts_ends_the_turn_when_the_state_repeats():
    session = played("@ ] U; , A [", "R")
    assert sketch_of(session) == ", @] U; , A ["
    session.play(MapMove.LEFT)
    assert sketch_of(session) == "@ ] U; , A ["


def test_facing_fast_forwards_do_not_hang():
    assert played("@ } , {", "R").outcome is Outcome.PLAYING


def test_rings_that_take_too_long_to_repeat_are_cut_short(monkeypatch):
    monkeypatch.setattr(rules, "MAX_CARRIED", 300)
    rings = [f"p] {'] ' * n}U; A {'[ ' * n}[" for n in (3, 5, 9, 11, 15, 17)]
    session = played("; ".join(["@", *rings]), ".")
    assert 300 < session.world.turn.carried < 320
    assert session.outcome is Outcome.PLAYING
