## What referee judge prints

pug-party-judge-line =
    { $turn }  { $player }: { $corrects ->
        [yes] no, { $heard }
       *[no] { $heard }
    }. { $verdict ->
        [fair] Fair
        [refused] Refused
       *[unsure] Unsure
    }. { $why } { $over ->
        [yes] { pug-party-judge-pile }
       *[no] { pug-party-judge-pile } Next: { $next }.
    }
pug-party-judge-pile =
    { $direction ->
       *[up] Pile: { $pile }, going up.
        [down] Pile: { $pile }, going down.
    }
pug-party-judge-no-play = That names no play, so nothing changes. A play is like "two sevens" or "pick up".
pug-party-judge-over = The game is over.
pug-party-judge-outcome = Out, in order: { $out }. { $loser } loses.
pug-party-judge-nothing-heard = { $path }: no play was heard.

## Refusals

pug-party-judge-one-source = Pug Party is judged from a recording or from --turns FILE. Give one of the two.
pug-party-judge-one-microphone = Pug Party's players speak in turn, so one microphone does. Leave out --mic-per-player.
pug-party-judge-no-rows = { $path }: there are no plays under the header. Add a row for each.
pug-party-judge-too-many-rows = { $path }: it has over { NUMBER($most, useGrouping: 1) } plays. Give one game at a time.
pug-party-judge-too-long = what was said is over { $most } characters. Look for a quote that is never closed.
