from games.sheepland.puzzles.building import fencing, herding, route
from games.sheepland.puzzles.goals import Gather
from games.sheepland.puzzles.parts import around

_NORTH, _SOUTH = around("mountain1", "desert1"), around("meadow1", "forest1")

ROUTES = (
    route("to-the-flag", around("town"), "s06", "s02"),
    route("the-short-way", around("mountain1"), "s42", "s08"),
    route("round-the-fence", around("forest1"), "s30", "s24", fences="s04"),
    # The flag is one step away, but must come last.
    route("apple-first", around("desert1"), "s08", "s02", "s17"),
    # An apple on a side road must be passed through, as there is no way back.
    route("no-way-back", around("meadow1"), "s35", "s32", "s06 s29"),
    # The short way to the apple uses up the only way to the flag.
    route("keep-the-way-home", _NORTH, "s09", "s10", "s14", fences="s03"),
    # The nearest apple must be left for last.
    route("far-apple-first", _SOUTH, "s05", "s29", "s30 s31", fences="s03"),
    # A coin pays for one jump: it must be saved until the near apple is picked.
    route("one-jump", around("marsh1"), "s18", "s26", "s19 s04", fences="s03 s23", coins=1),
    route("three-apples", _NORTH, "s15", "s09", "s41 s02 s08", fences="s06"),
)

HERDING = (
    herding("one-comes-home", "s11", Gather("mountain1", 1), {"mountain2": 1}),
    # Herd before walking on.
    herding("herd-walk-herd", "s24", Gather("forest1", 2), {"marsh1": 1, "marsh2": 1}),
    # A fourth action belongs to a new turn.
    herding("a-new-turn", "s18", Gather("marsh1", 2), {"desert2": 1, "desert3": 1}),
    # Sheep lie both ways, and one way has two together.
    herding("which-way-round", "s06", Gather("field1", 2), {"mountain1": 1, "meadow1": 1, "meadow2": 1}),
    # A fence shuts the sheep's own gate, so it goes through a neighbour.
    herding("by-the-side-gate", "s12", Gather("desert1", 1), {"mountain3": 1}, fences="s15"),
    # Two herds need a walk between them, or the end of a turn.
    herding("two-at-one-gate", "s36", Gather("meadow1", 2), {"forest1": 2}),
    # Reaching the gate a step later lets both through.
    herding("take-your-time", "s04", Gather("forest1", 2), {"marsh1": 2}),
    # The second sheep cannot follow the first, and is led round.
    herding("lead-it-round", "s10", Gather("mountain1", 2), {"field2": 2}, fences="s41"),
    # The lone sheep must be fetched first, to reach the pair as a turn ends.
    herding("three-come-home", "s38", Gather("field1", 3), {"meadow3": 1, "field2": 2}, turns=3),
)

FENCING = (
    fencing("shut-the-gate", around("mountain3"), "s13", "mountain3", [2], fences="s12 s16"),
    fencing("three-gates", around("forest3"), "s34", "forest3", [3]),
    # Start at one end: the middle gate first leaves a gap.
    fencing("not-the-middle", around("desert3"), "s20", "desert3", [2, 3]),
    # The die to come is shown. Shut that gate before it is rolled.
    fencing("beat-the-die", around("town"), "s01", "town", [5, 3]),
    # The nearest gate is not the place to start.
    fencing("start-at-the-end", around("meadow2"), "s36", "meadow2", [5, 6], fences="s37"),
    # Herd him to where the fences are.
    fencing("into-the-pen", around("mountain1"), "s09", "mountain1", [2, 4], fences="s42 s14", herds=True),
    # Two gaps lie far apart, and a coin pays for one jump.
    fencing("two-gaps", around("desert1"), "s07", "desert1", [5, 4], fences="s13 s15 s18", coins=1),
    # Stay out of his way, and the die sends him into the pen.
    fencing("let-him-come", around("forest1"), "s04", "forest1", [1, 1], fences="s25 s28"),
    # Of two pens, only one can be shut in time.
    fencing("which-pen", around("marsh1", "forest1"), "s03", "marsh1", [6, 3], fences="s19 s25 s26",
            herds=True),
)  # fmt: skip
