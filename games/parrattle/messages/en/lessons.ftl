lessons-heading = Lesson { $number } of { $count }
lessons-try = Try it
lessons-title =
    { $rule ->
       *[animal-colour] Colours
        [hat-colour] Forbidden colours
        [cluck] The cluck
        [same-animal] Identical animals
        [copy] The speech bubble
        [parra] Parra-calls
        [race] The race
    }
# Each text has to fit the table's banner, with its example's call.
lessons-text =
    { $rule ->
       *[animal-colour] Cards go on two piles in turn. When yours lands, call the animal's colour out loud, with no "um".
        [hat-colour] The two pawns show colours that nobody may say. If the animal has one of them, call the colour of its hat.
        [cluck] If the animal's colour and the hat's are both forbidden, say nothing: click your tongue, just once.
        [same-animal] If both piles show the same animal, forget the colours and name it: parrot, gorilla or tiger.
        [copy] A parrot with a speech bubble repeats the call before, even a forbidden one. Listen to it, and say the same.
        [parra] On a colour card, say "parra" and a colour that is neither forbidden nor on the other card.
        [race] Two parrots, and a speech bubble on either: everyone shouts, and the last to start takes the pile.
    }
lessons-example = { $text } Here: { $calls }.
lessons-name = { $number } ({ $rule })
lessons-unknown = There is no lesson "{ $name }". Give one of { $names }.
