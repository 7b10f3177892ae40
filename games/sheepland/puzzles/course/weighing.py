from games.sheepland.puzzles.building import ask, last_turn
from games.sheepland.puzzles.parts import around
from games.sheepland.puzzles.questions import BestBuy

PRICES = (
    ask("three-for-one", around("forest2"), BestBuy(("forest",)), {"forest1": 2, "forest2": 1},
        coins=3, prices={"forest": 1}),
    # Keeping the coins can be best.
    ask("too-dear", around("desert2"), BestBuy(("desert",)), {"desert2": 1}, coins=4, prices={"desert": 3}),
    # Dear, but worth it.
    ask("worth-it", around("field2"), BestBuy(("field",)), {"field1": 2, "field2": 1, "field3": 2},
        coins=4, prices={"field": 3}),
    # As many sheep: take the cheaper.
    ask("same-sheep", around("mountain2", "desert2"), BestBuy(("mountain", "desert")),
        {"mountain1": 2, "mountain2": 1, "desert2": 1, "desert3": 2},
        coins=3, prices={"mountain": 2, "desert": 1}),
    # The most sheep are not the best buy.
    ask("most-is-not-best", around("forest2", "meadow2"), BestBuy(("forest", "meadow")),
        {"forest1": 1, "forest3": 2, "meadow1": 2, "meadow2": 2, "meadow3": 1},
        coins=5, prices={"forest": 1, "meadow": 4}),
    # Nor is the cheapest, with the black sheep counted as two.
    ask("cheap-is-not-best", around("desert2", "marsh2"), BestBuy(("desert", "marsh")),
        {"desert1": 1, "desert3": 2, "marsh1": 2, "marsh3": 1},
        black="marsh2", coins=3, prices={"desert": 1, "marsh": 2}),
    # The best buy costs more than there is to spend.
    ask("too-few-coins", around("field2", "meadow2"), BestBuy(("meadow", "field")),
        {"meadow1": 1, "meadow2": 1, "field1": 2, "field2": 2, "field3": 2},
        coins=2, prices={"meadow": 1, "field": 3}),
    # Two small gains beat one that looks big.
    ask("two-small-ones", around("marsh1", "forest1"), BestBuy(("marsh", "desert+forest")),
        {"marsh1": 3, "marsh2": 2, "desert1": 2, "desert3": 1, "forest1": 1, "forest2": 2},
        coins=3, prices={"marsh": 3, "desert": 1, "forest": 2}),
    # A second tile from one pile costs a coin more.
    ask("the-price-goes-up", around("mountain2", "field2"),
        BestBuy(("mountain+mountain", "mountain+field")),
        {"mountain1": 2, "mountain2": 2, "mountain3": 1, "field1": 1, "field2": 2},
        coins=4, prices={"mountain": 2, "field": 1}),
)  # fmt: skip

LAST_TURN = (
    last_turn("two-more-points", around("forest2"), "s32", "forest", {"forest2": 1, "meadow1": 2}, points=2),
    last_turn("fetch-a-point", around("desert2"), "s20", "desert", {"desert3": 1, "mountain3": 1}, points=2),
    # A sheep that is on your terrain already gains nothing by moving.
    last_turn("already-mine", around("mountain1"), "s07", "mountain",
              {"mountain2": 2, "field2": 1, "town": 1}, points=3),
    # The black sheep is worth the longer walk.
    last_turn("black-is-better", around("meadow1"), "s35", "meadow", {"meadow2": 1, "forest3": 1},
              black="town", points=2),
    # With two tiles of a terrain, each of its sheep counts twice.
    last_turn("two-tiles", around("marsh1"), "s24", "desert desert forest", {"marsh1": 1, "desert2": 1},
              points=3),
    # Buying comes in: one tile is worth its price, and one is not.
    last_turn("a-last-buy", around("field1"), "s06", "field", {"meadow2": 2, "meadow3": 2, "mountain1": 1},
              coins=3, prices={"mountain": 2, "meadow": 1, "field": 4}, points=5),
    # Herding and buying help each other.
    last_turn("buy-and-herd", around("forest1"), "s04", "marsh", {"marsh2": 2, "forest1": 1, "marsh3": 1},
              coins=2, prices={"marsh": 1, "forest": 2, "meadow": 3}, points=7),
    # Spending on the tile at hand leaves too little for a better one.
    last_turn("save-your-coins", around("desert1"), "s02", "marsh", {"marsh1": 2, "desert2": 3},
              black="marsh1", coins=3, prices={"mountain": 3, "desert": 2, "marsh": 2}, points=8),
    # A jump costs a point, and may be worth it.
    last_turn("worth-a-jump", around("town"), "s06", "marsh marsh", {"marsh1": 1, "desert1": 1},
              black="forest1", coins=1, jumps=True, points=4),
)  # fmt: skip
