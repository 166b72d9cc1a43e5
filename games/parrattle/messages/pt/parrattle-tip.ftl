parrattle-tip-aim = Ganha quem ficar sem cartas primeiro. Na sua vez, vire uma carta e responda antes de o anel acabar.
parrattle-tip-deal = Dividam todas as cartas viradas para baixo e ponham dois peões no meio. Ganha quem ficar sem cartas primeiro.
parrattle-tip-pile = Depois de um erro, uma gaguejada ou muita demora, você põe os dois montes sob as suas cartas e recomeça.
parrattle-tip-swap = Depois de uma carta de cor, a cor dita fica proibida. Quem a disse escolhe qual dos dois peões sai.
parrattle-tip-hint = Uma dica, { $player }. { $hint }
parrattle-tip-forbidden = Vá com calma e nunca diga { $colours }. Olhe para o chapéu.
