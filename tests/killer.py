"""Plays stored matches in a child process, kills it at random moments, and prints what each resume found.

It is a program of its own because it forks, which is not safe among the threads of other tests.
"""

import hashlib
import json
import os
import random
import signal
import sys
import time

from benchmarks.bots import bot_for
from referee.core.messages import to_json
from referee.match.match import Match
from referee.store.matches import Matches

MOST_STEPS = 8
"""In one life, which then ends as abruptly as by a kill."""


def standing(match):
    """All that the table sees, with no clock running."""
    view = match.umpire.view(match.umpire.halt(match.state, match.now))
    return hashlib.sha256(json.dumps(to_json(view), sort_keys=True).encode()).hexdigest()[:16]


def live(bot, id, rng, tell):
    """Tells how the match will stand before each entry is applied, and that it was shown after."""
    match = bot.resume(Matches(), id)
    twin = Match(match.umpire)
    twin.state, twin.paused = match.state, match.paused
    fouls = sum(turn["verdict"] == "foul" and not turn.get("race") for turn in to_json(match.view())["turns"])
    tell(f"{standing(match)} {fouls} {int(not bot.step(match, rng))}")
    for _ in range(MOST_STEPS):
        for entry in bot.step(match, rng):
            twin.apply(entry)
            tell(standing(twin))
            match.apply(entry)
            tell("shown")


def main(game, kills):
    bot, rng, id, allowed = bot_for(game), random.Random(0), None, None
    for life in range(kills + 1):
        if id is None:
            match = bot.start(life, Matches())
            id, allowed = match.id, {standing(match)}
            match.close()
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                live(bot, id, random.Random(life), lambda line, pipe=writing: os.write(pipe, f"{line}\n".encode()))
            except BaseException:
                sys.excepthook(*sys.exc_info())
            os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as told:
            found, fouls, over = told.readline().split()
            # The kill waits for some steps, so that a slow machine gets on with the match too.
            early = "".join(told.readline() for _ in range(rng.randrange(8)))
            time.sleep(rng.uniform(0, 0.005))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            lines = [found, "shown", *(early + told.read()).split()]
        print(json.dumps({"kept": found in allowed, "fouls": int(fouls), "found": found}), flush=True)
        # The entry that was being applied may or may not have reached the record.
        id, allowed = None if int(over) else id, {lines[-2]} if lines[-1] == "shown" else {lines[-3], lines[-1]}


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
