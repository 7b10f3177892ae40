from games.sheepland.puzzles.building import ask
from games.sheepland.puzzles.parts import WHOLE, around
from games.sheepland.puzzles.questions import HowLikely, HowMany, WhereTo, WhichMost, WhichRoll

COUNTING = (
    ask("two-in-the-forest", around("forest2"), HowMany("forest"), {"forest1": 1, "forest2": 1}),
    # Sheep on other terrains do not count.
    ask("not-the-others", around("desert2"), HowMany("desert"), {"desert1": 2, "desert3": 1, "marsh1": 1}),
    # A terrain is three regions.
    ask("all-three-regions", around("meadow2"), HowMany("meadow"),
        {"meadow1": 1, "meadow2": 2, "meadow3": 2, "field1": 2, "forest3": 1}),
    ask("which-has-more", around("mountain2", "desert2"), WhichMost(("mountain", "desert")),
        {"mountain1": 1, "mountain3": 1, "desert1": 2, "desert2": 1, "desert3": 1}),
    # The black sheep counts as two.
    ask("black-is-two", around("marsh2"), HowMany("marsh"), {"marsh1": 1, "marsh3": 1, "forest1": 2},
        black="marsh2"),
    # The biggest flock is not on the terrain with most.
    ask("the-big-flock", around("forest2", "meadow2"), WhichMost(("forest", "meadow")),
        {"forest2": 4, "meadow1": 2, "meadow2": 1, "meadow3": 2, "field1": 1}),
    # The whole island, with the black sheep just over the border.
    ask("over-the-border", WHOLE, HowMany("field"),
        {"field1": 2, "field2": 3, "field3": 2, "mountain2": 1, "meadow3": 2, "marsh1": 1, "town": 1},
        black="mountain1"),
    ask("a-big-count", WHOLE, HowMany("mountain"),
        {"mountain1": 3, "mountain2": 1, "mountain3": 3, "desert1": 2, "field3": 1, "forest2": 2},
        black="mountain2"),
    # The terrain with the fewest white sheep wins.
    ask("black-decides", WHOLE, WhichMost(("desert", "marsh", "meadow")),
        {"desert1": 1, "desert2": 1, "desert3": 2, "marsh1": 1, "marsh2": 2, "meadow2": 4, "field2": 1},
        black="marsh3"),
)  # fmt: skip

DICE = (
    ask("over-the-three", around("town"), WhereTo((3,)), black="town"),
    ask("follow-the-die", around("forest1"), WhereTo((6,)), black="forest1"),
    # From the effect back to its cause.
    ask("which-roll", around("desert1"), WhichRoll("mountain2"), black="desert1"),
    # If a fence is in the way, he stays.
    ask("a-fence-says-no", around("meadow1"), WhereTo((4,)), black="meadow1", fences="s32 s36"),
    ask("he-might", around("marsh1"), HowLikely(("desert3",)), black="marsh1", fences="s03"),
    # A shepherd stops him as a fence does.
    ask("he-cannot", around("field1"), HowLikely(("meadow2",)), black="field1", fences="s09", shepherd="s38"),
    ask("he-must", around("mountain3"), HowLikely(("mountain3",)), black="mountain3", fences="s12 s15 s16"),
    # The second roll starts from where the first left him, and is stopped.
    ask("two-rolls", around("mountain1", "desert1"), WhereTo((4, 6)), black="mountain1", fences="s17 s09"),
    # The only open road leads to the flag, but most rolls leave him where he is.
    ask("one-way-out", around("marsh2"), HowLikely(("forest1",)), black="marsh2", fences="s22 s23 s25"),
    # He may move or stay, and both are flagged.
    ask("either-way", around("forest2"), HowLikely(("forest2", "forest3")), black="forest2",
        fences="s29 s32", shepherd="s28"),
)  # fmt: skip
