parrattle-tip-aim = The first with no cards left wins. On your turn, turn a card, and say its call before the ring runs out.
parrattle-tip-deal = Share out all the cards face down, and stand two pawns in the middle. The first with no cards left wins.
parrattle-tip-pile = After a wrong call, a stutter or a long think, you put both piles under your own cards, and start the next round.
parrattle-tip-swap = After a colour card, the colour that was called becomes forbidden. Its player chooses which of the two pawns goes out.
parrattle-tip-hint = A hint, { $player }. { $hint }
parrattle-tip-forbidden = Take your time, and never say { $colours }. Look at the hat instead.
