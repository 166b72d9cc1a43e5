people-page-title = Players
people-page-none = Nobody has played yet.
people-page-seat = Take a seat
people-page-edit = Edit
people-page-card = Colour, language and age: seat { $seat }
people-page-mark =
    { $young ->
        [yes] Young child
       *[no] Has rules of their own
    }
people-page-name = Name
people-page-rename = Rename
people-page-colours = Colour
people-page-colour =
    { $colour ->
        [coral] coral
        [sky] sky blue
        [lemon] lemon
        [mint] mint
        [orchid] orchid
        [tan] tan
        [rose] rose
       *[slate] slate
    }
people-page-language = Plays in
people-page-young = Young child
people-page-young-text = Twice the time for a call, no foul for a stutter or an um, and a spoken hint after a miss.
people-page-own-rules = This player also has rules of their own, under House rules.
people-page-delete = Delete this player
people-page-delete-ask = Delete { $player }?
people-page-delete-text = Their rules, progress, voice, packs and points will be gone for good, with the sound of their matches. Matches with others stay, without their name.
people-page-delete-yes = Delete
