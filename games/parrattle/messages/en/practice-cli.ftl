practice-cli-help = learn and drill Parrattle alone, or grade recorded answers
practice-cli-pack = a folder or zip, or one of `referee packs` (default: starter)
practice-cli-answers = grade 1.wav, 2.wav, ...: one for each prompt
practice-cli-lesson = take this lesson, or the next one
practice-cli-opponents = play a game against 1 to 3 recorded voices
practice-cli-only = drill only the rule of this lesson
practice-cli-cards = the length of a drill (default: 15)
practice-cli-pace = an opponent's usual time (default: 1.3)
practice-cli-player = whose progress it is (default: whoever practised last)
practice-cli-rule = a house rule, like limit=5
practice-cli-seed = fixes the cards
practice-cli-pace-alone = --pace is the opponents' pace. Add --opponents, or set the time with --rule limit=SECONDS.
