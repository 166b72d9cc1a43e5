"""Pug Party as release 6f39aac judged it."""

from referee.store.upgrade.v1.pug_party.turns import PugParty

reader = PugParty
