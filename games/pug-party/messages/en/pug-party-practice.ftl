pug-party-practice-topic =
    { $rule ->
       *[numbers] Numbers
        [pick-up] Picking up
        [poop] Poop
        [megapug] MegaPug
        [breakdancer] BreakDancer
        [burn] Burning the pile
    }
pug-party-practice-drill = What can go on this?
pug-party-practice-how = Listen to the play. Then say a card of your hand that fits, or “pick up” if none does.
pug-party-practice-ask =
    { $burn ->
        [yes] What burns this pile?
       *[no] What can go on this?
    }
pug-party-practice-right = The answer is { $cards }.
pug-party-practice-nothing = Nothing fits, so pick up the pile.
pug-party-practice-no-burn = That may be laid, but it makes no four of a kind.
