from games.sheepland.puzzles.building import secret

SECRETS = (
    secret("not-that-one", 1, "desert forest", "red", "red not forest"),
    secret("two-nots", 1, "mountain marsh field", "red", "red not field", "red not mountain"),
    # No two shepherds hold the same tile.
    secret("that-one-is-taken", 2, "mountain meadow", "blue", "red meadow"),
    secret("not-and-not", 1, "desert marsh forest", "red", "red not desert and not marsh"),
    secret("this-or-that", 1, "desert meadow field", "red", "red desert or field", "red not desert"),
    # Only one tile is in both clues.
    secret("in-both", 2, "mountain marsh forest", "blue",
           "blue mountain or forest", "blue marsh or forest"),
    # A clue about one shepherd tells about another.
    secret("one-leads-to-another", 2, "desert marsh meadow", "blue",
           "red not desert and not meadow", "blue marsh or meadow"),
    secret("who-has-it", 3, "mountain forest field", "forest",
           "red not mountain and not forest", "yellow mountain or field"),
    # Two shepherds share two tiles, whichever way round, so the third has neither.
    secret("either-way-round", 3, "desert marsh forest field", "yellow",
           "red desert or forest", "blue desert or forest", "yellow not field"),
)  # fmt: skip
