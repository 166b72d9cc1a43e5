## Why a call is the right one. Each reason is a sentence that a child can follow.
## Records hold the ids and values of this file, so none may be renamed or removed.

parrattle-why-race = Two parrots and a speech bubble: everyone shouts "parrattle".
parrattle-why-copy = A parrot with a speech bubble copies the last call, so the call is { $calls }.
parrattle-why-copy-unknown = A parrot with a speech bubble copies the last call, whatever that was.
parrattle-why-parra = A colour card needs a colour that is not forbidden and not on the other card, so the call is { $calls }.
parrattle-why-same-animal = Both cards show a { $animal }, so the call is { $calls }.
parrattle-why-animal-colour = The { $animal } is { $colour }, so the call is { $calls }.
parrattle-why-hat-colour = { CAPITAL($colour) } is forbidden and the hat is { $hat }, so the call is { $calls }.
parrattle-why-cluck-same = { CAPITAL($colour) } is forbidden and the hat is { $hat } too, so the call is { $calls }.
parrattle-why-cluck-both = { CAPITAL($colour) } and { $hat } are both forbidden, so the call is { $calls }.

## With the cards hidden

parrattle-why-unseen = Only the players can see this card.
parrattle-why-can-be-right = With the cards hidden, { $call } can be right.
parrattle-why-forbidden = { CAPITAL($colour) } is forbidden.
parrattle-why-forbidden-already = { CAPITAL($colour) } is forbidden already.
parrattle-why-on-the-other-card = { CAPITAL($colour) } is on the other card, so { $call } cannot be right.
parrattle-why-no-card = No card could make { $call } right here.
parrattle-why-no-pair = There cannot be two { $animal }s on the table, so { $call } is not right.
parrattle-why-maybe-forbidden = I heard { $call }: is { $colour } forbidden now?
parrattle-why-card-unheard = I did not hear the card, so I cannot tell: did { $player } hesitate?
parrattle-why-maybe-late = The call may have come too late, but I am not sure when the card was laid.
parrattle-why-opened = { $player } opened the next round, so the table must have caught a slip.
parrattle-why-let-stand = Something may have been wrong with it, but I was too unsure to say.
parrattle-why-missed = I missed the call, and the table played on.

## Fouls

parrattle-why-stutter = That was a stutter: the call must come out whole.
parrattle-why-stalled = The call got stuck after "parra".
parrattle-why-other-word = That was another word. { $due }
parrattle-why-filler = There was an "um" with the call.
parrattle-why-filler-alone = There was an "um" and no call in time.
parrattle-why-dragged = The call was dragged out for too long.
parrattle-why-two-clucks = That was two clucks, and the call is just one.
parrattle-why-late =
    { $limit ->
        [one] The call did not come within { $limit } second.
       *[other] The call did not come within { $limit } seconds.
    }

## Doubts

parrattle-why-maybe-filler = The call was right, but I may have heard an "um" first.
parrattle-why-maybe-stutter = The call was right, but I may have heard a stutter.
parrattle-why-maybe-two-clucks = I may have heard two clucks instead of one.
parrattle-why-several-voices = I heard { $call }, but several people spoke at once.
parrattle-why-no-race = Somebody shouted { $call }, but there is no race.
parrattle-why-maybe-wrong = I may have heard { $call }, but I am not sure.
parrattle-why-din = The room is too loud, so I may have missed the call.
parrattle-why-deaf = The microphone gave no sound, so I cannot tell.
parrattle-why-silent-recording = The recording has no sound, so I cannot tell.
parrattle-why-unclear = I could not make out the call.
parrattle-why-talking-to-me = Somebody was talking to me when the time ran out.
parrattle-why-cut-short = I heard no call, and the turn ended before its time was up.
parrattle-why-too-soon = I may have heard a call before the clock had started.

## Races

parrattle-why-who-was-slowest = Everyone shouts "parrattle": who was the slowest?
parrattle-why-nobody-shouted = I heard nobody shout "parrattle".
parrattle-why-slowest =
    { $count ->
        [one] { $players } was the slowest to shout "parrattle".
       *[other] { $players } were the slowest to shout "parrattle".
    }
parrattle-why-shouted-in-time = You shouted "parrattle" in time.
parrattle-why-no-shout-in-time =
    { $limit ->
        [one] Two parrots and a speech bubble: everyone shouts "parrattle" within { $limit } second.
       *[other] Two parrots and a speech bubble: everyone shouts "parrattle" within { $limit } seconds.
    }

## The table's own rulings

parrattle-why-table-fair = The table says it was fair.
parrattle-why-table-foul = The table says it was a foul.
parrattle-why-table-pile = The table says that the pile goes to { $players }.

## Disputes, which are on time alone

parrattle-why-gap-within = The call came within the limit of { $limit } s.
parrattle-why-gap-within-error = The call came within the measuring error of the limit of { $limit } s.
parrattle-why-gap-deaf = There is no sound at all here, so I cannot tell.
parrattle-why-gap-doubt = The sound after { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s may have been the call.
parrattle-why-gap-unclear = The call was unclear, and came too near the limit of { $limit } s to tell.
parrattle-why-gap-late = The call came after the limit of { $limit } s.
parrattle-why-gap-none = No call came within the limit of { $limit } s.
parrattle-why-gap-cut-short = The sound ends before the limit of { $limit } s has surely passed.
