"""Short ways to set up a position and play from it."""

import random

from games.blacksheep.cards import Options
from games.blacksheep.legality import refusal_of
from games.blacksheep.luck import Shuffler
from games.blacksheep.moves import parse_seated_move
from games.blacksheep.records import load_position
from games.blacksheep.rules import deal, legal_moves, play


def cards(text):
    return [int(word) if word.isdigit() else word for word in text.split()]


def table(*hands, pen="6", draw="", side="", within=10, gentle=False, **rest):
    position = {
        "hands": [cards(hand) for hand in hands],
        "pen": cards(pen),
        "draw": cards(draw),
        "side": cards(side),
        "turn": 0,
    }
    return load_position(Options(within, gentle), position | rest)


def spelled(pile):
    return " ".join(map(str, pile))


def unshuffled(discards):
    return discards


def played(round_, *moves, shuffle=unshuffled):
    """The round after `moves`, and their events."""
    events = []
    for text in moves:
        round_, event = play(round_, *parse_seated_move(text), shuffle)
        events.append(event)
    return round_, events


def after(round_, *moves):
    return played(round_, *moves)[0]


def refusal(round_, text):
    return refusal_of(round_, *parse_seated_move(text))


def legal(round_, seat):
    return {str(move) for move in legal_moves(round_, seat)}


def random_game(options, seats, seed):
    """Every position of a round played at random, its events and its shuffles."""
    rng = random.Random(f"{options} {seats} {seed}")
    shuffler = Shuffler(rng)
    rounds, events = [deal(options, seats, seed % seats, rng)], []
    while not (round_ := rounds[-1]).ended:
        choices = [(seat, move) for seat in round_.seats for move in legal_moves(round_, seat)]
        # Calls are made rare, or few rounds would last until a reshuffle.
        weights = [0.02 if str(move) == "call" else 1 for _, move in choices]
        [(seat, move)] = rng.choices(choices, weights)
        round_, event = play(round_, seat, move, shuffler)
        rounds.append(round_)
        events.append(event)
    return rounds, events, shuffler.given
