### Brazilian Portuguese, model-written. The English file has the notes for translators.

parrattle-cli-turns = No Parrattle, ele tem as colunas card e forbidden, mais time (com AUDIO) ou said.
parrattle-cli-demo = julgar uma gravação curta que vem com o programa
parrattle-cli-demo-intro = North e East, duas vozes sintéticas, jogam Parrattle em inglês. O juiz conhece as cartas e escuta.
parrattle-cli-demo-folder = A gravação e a lista de jogadas estão em { $folder }
parrattle-cli-demo-next = Para jogar você também, rode `referee`.
parrattle-cli-dispute = cronometrar a espera antes de uma resposta, num áudio ou num vídeo
parrattle-cli-dispute-audio = WAV, FLAC, OGG, MP3, M4A ou um vídeo
parrattle-cli-dispute-from = quando a carta foi mostrada, como 83.5 ou 1:23.5; sem isso, lista cada intervalo entre duas respostas
parrattle-cli-dispute-limit = o tempo permitido (padrão: { $usual })
parrattle-cli-follow = julgar uma gravação de Parrattle com cartas de verdade, como a mesa faria ao vivo
parrattle-cli-follow-forbidden = as duas cores proibidas no início
