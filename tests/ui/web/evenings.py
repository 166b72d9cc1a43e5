"""A whole evening, for any browser: guests join by the table's code, and play one short game of each kind.

A screen has `click(selector)`, `type(selector, text)` and `until(expression)`, which gives its first true value.
"""

from contextlib import contextmanager
from functools import partial
from pathlib import Path

from referee.audio.files import read_audio
from referee.games import games
from referee.games.pablo.rules.cards import Card, Level
from referee.games.parrattle.rules.game import due
from referee.hearing.engines import open_recogniser
from referee.match.match import read_match
from referee.store.matches import Matches
from tests.songs import StandIn, tone
from tests.ui.web.test_pablo import WORDS, Room
from tests.waiting import until

FIXTURES = Path(__file__).parents[3] / "fixtures" / "audio"
NAMES = "Ana", "Ben", "Cy"
DECK = [Card(Level.HARD, {"en": word}) for word in f"{WORDS} bread horse table island thunder".split()]


def open_night(open_room, phones_at="127.0.0.1"):
    """Every card of Pug Party's deck fits, so that its game is as short as can be."""
    room = partial(Room, 1080, phones_at, open_recogniser)
    settings = {"rules": ["limit=30", "cards-each=2"], "games": {"pug-party": {"deck": ["7"] * 27}}}
    return open_room(DECK, room, game="parrattle", mode="dealt", players=[], **settings)


class Evening:
    def __init__(self, room, laptop):
        self.room, self.laptop, self.phones = room, laptop, []

    @property
    def match(self):
        return self.room.view("play").match

    def joined(self):
        return [seat.name for seat in self.room.view("phones").seats if seat.joined]

    def invite(self, open_phone, count):
        self.laptop.click("[name=Phones]")
        self.laptop.click("[role=switch]")
        url = self.laptop.until("document.querySelector('figure .qr')?.dataset.url")
        for name in NAMES[:count]:
            self.phones.append(phone := open_phone(url))
            phone.type(".joining input", name)
            phone.click(".joining button")
            until(lambda: len(self.joined()) == len(self.phones))
        self.laptop.click("dialog .main")

    def start(self, game):
        self.laptop.click(f".games label:nth-child({list(games()).index(game) + 1})")
        self.laptop.click("[name=coached]")
        until(lambda: self.room.view("play").tip and self.room.view("sound").ready)

    def say(self, path):
        self.room.hear(self.room.hush(0.6), 0.3 * read_audio(FIXTURES / path), self.room.hush(1))

    @contextmanager
    def one_turn(self):
        before = self.match.last
        yield
        until(lambda: self.match.last != before)
        assert self.match.last.verdict == "fair"

    def watch_replay(self):
        self.laptop.click("dialog [name=Play]")
        self.laptop.until("!!document.querySelector('.cursor[visibility=visible][transform]')")
        self.laptop.click("dialog:last-of-type > header button")

    def parrattle(self):
        self.start("parrattle")
        self.laptop.click(".coach > button")
        while (match := self.match).phase != "over":
            phone = self.phones[match.player]
            if match.phase == "swap":
                phone.click(".asked button")
                until(lambda: self.match.phase != "swap")
                continue
            phone.click("[name=turn]")
            until(lambda: self.match.phase == "listening")
            with self.one_turn():
                self.say(f"words/first/{min(due(read_match(Matches(), match.id, games()).state.game).calls)}.flac")
        self.laptop.click(".story button")
        self.watch_replay()

    def pug_party(self, meanwhile=lambda: None):
        self.start("pug-party")
        with self.one_turn():
            self.say("plays/af_sarah/one-seven.flac")
        self.laptop.click("[name=Plays]")
        self.laptop.click("[name='hear 1']")
        self.watch_replay()
        self.laptop.click("dialog > header button")
        until(lambda: not self.match.pause)
        meanwhile()
        while (match := self.match).phase != "over":
            phone = self.phones[match.player]
            phone.until(f"document.querySelector('.news').dataset.turn === '{match.last.turn}'")
            with self.one_turn():
                phone.click(".held button")
                if match.source != "blind":
                    phone.click("[name=lay]")

    def sing(self, phone, count):
        """With so many words of the hand in it."""
        phone.click(".own-cards .row .main")
        phone.click("[name=token]")
        words = phone.until("[...document.querySelectorAll('.shelf [data-word]')].map((card) => card.dataset.word)")
        for word in words[:count]:
            phone.click(f"[name='Lay {word}']")
        until(lambda: self.room.view("pablo").quiet is not None)
        self.room.reader = StandIn(" ".join(words[:count]))
        self.room.hear(self.room.hush(0.6), tone(4), self.room.hush(4))
        until(lambda: self.match.phase == "sung")

    def pablo(self):
        """One song survives a tomato, and the next has enough words to win."""
        self.start("pablo")
        first, second = self.phones[:2]
        self.sing(first, 1)
        second.click("[name='Tomato!']")
        second.click("dialog .content button")
        self.laptop.until("!!document.querySelector('.lyrics .now')")
        first.click("[name='Fill from the deck']")
        self.sing(second, 5)
        self.laptop.click("[name='Score it']")

    def standings(self, played):
        """The laptop and every phone must show the same."""
        until(lambda: len(self.room.view("evening").games) == played)
        standings = self.room.view("evening").standings
        shown = "".join(f"{one.place}{one.player}+{one.gained}{one.points}" for one in standings)
        for screen in self.laptop, *self.phones:
            screen.until(f"document.querySelector('.ranking')?.textContent === {shown!r}")
        return standings

    def go_home(self):
        self.laptop.click(".banner .main")
        self.laptop.until("!!document.querySelector('main.home')")
