## The first screen

practice-page-fast = Get fast
practice-page-fast-text = What you miss, or call slowly, comes back sooner.
practice-page-pack = Pack
practice-page-drill-weakest =
    Drill your weakest rule: { $rule ->
       *[animal-colour] colours
        [hat-colour] forbidden colours
        [cluck] the cluck
        [same-animal] identical animals
        [copy] the speech bubble
        [parra] parra-calls
        [race] the race
    }
practice-page-opponents = Play recorded opponents
practice-page-opponents-text = They call aloud, and sometimes slip. Ours are synthetic voices. A pack's own go first.
practice-page-how-many = How many
practice-page-pace = Their pace
practice-page-gentle = Gentle
practice-page-steady = Steady
practice-page-quick = Quick
practice-page-fierce = Fierce
practice-page-packs = Packs
practice-page-studio = Record a pack

## A lesson, a drill or a game

practice-page-hand = { $cards } cards
practice-page-call-before = The call before
practice-page-heard = What was heard
practice-page-reaction = Reaction time
practice-page-caught = slips caught

## The list of packs

practice-page-pack-facts =
    { $prompts ->
        [one] { $prompts } prompt
       *[other] { $prompts } prompts
    } · { $voices ->
        [one] { $voices } voice
       *[other] { $voices } voices
    }
practice-page-drill = Drill as { $player }
practice-page-export = Export
practice-page-delete-pack = Delete this pack
practice-page-delete-pack-question = Delete this pack?
practice-page-delete-pack-text = Its prompts and recordings will be gone for good.
practice-page-add-pack = Add a zip or a table of prompts
practice-page-too-large = { $name } is over { $megabytes } MB. Split it into smaller packs.
practice-page-lost = Make a pack of the turns that someone lost
practice-page-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }

## Recording a pack

practice-page-studio-text = Each call becomes a prompt for the speech bubble. Record all { $calls }, and your voice can be an opponent.
practice-page-position = A position of your own
practice-page-add-position = Add it
practice-page-record-take = Record
practice-page-record-call = Record { $call }
practice-page-record-next = Record the next
practice-page-play = Play
practice-page-again = Again
practice-page-remove = Remove
# The call follows, as a picture.
practice-page-say =
    { $call ->
        [cluck] Now
       *[other] Say
    }
practice-page-say-anything = Say anything to go with this card
practice-page-listening = Listening…
practice-page-take-text = It stops by itself, and is trimmed and levelled for you.
practice-page-recorded = Recorded: { $seconds } s.
practice-page-pack-name = The pack's name
practice-page-own-voice = { $player }'s voice
practice-page-save = Save the pack
practice-page-no-prompt = No speech bubble can copy this call, so it makes no prompt. It is kept for your voice as an opponent, which needs all { $calls }.
