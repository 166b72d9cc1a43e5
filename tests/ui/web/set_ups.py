"""What each game's `start` needs, besides the players, the mode and who is first."""

PABLO = {"target": 30, "language": "en", "arbiter": 0}
REAL_CARDS = {"parrattle": {"forbidden": ["red", "green"]}, "pug": {}, "pablo": PABLO}
