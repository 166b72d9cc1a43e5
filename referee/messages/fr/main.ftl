### French, model-written. The English file has the notes for translators.

main-about = Un arbitre de jeux de cartes d’ambiance, qui écoute. Sans commande, il ouvre la table.
main-version = afficher la version et quitter
main-commands = commandes
main-help = afficher cette aide et quitter
main-help-usage = usage :
main-help-arguments = arguments
main-help-options = options
main-usage = { $problem }. Voir `{ $program } --help`.
main-usage-argument = { $name } : { $problem }
main-usage-required = il manque : { $names }
main-usage-unknown = arguments inconnus : { $names }
main-usage-choice = { $text } n’est pas un choix possible (au choix : { $names })
main-usage-value = { $text } n’est pas une valeur valable ({ $kind })
main-usage-no-value = il manque une valeur
main-usage-clash = incompatible avec { $name }
main-cannot-write =
    Impossible d’écrire { $named ->
        [yes] { $file }
       *[no] la sortie
    } : { $cause }. Fais de la place, ou utilise un autre disque.
main-fault = Un problème est survenu dans Referee. `referee doctor --report` écrit un fichier à joindre à un rapport de bug.
main-table = arbitrer une partie sur une page du navigateur (par défaut)
main-table-port = utiliser ce port ; 0 en prend un libre
main-table-no-browser = afficher seulement l’adresse de la page
main-table-reuse = si une table tourne déjà, ouvrir celle-là
main-table-seed = fixer la donne
main-table-phones-at = l’adresse de cet ordinateur pour les téléphones, une fois activés
main-doctor = vérifier le micro, le haut-parleur, les modèles et le disque
main-doctor-speaker = le haut-parleur, par son numéro ou une partie de son nom
main-doctor-json = un objet JSON par constat
main-doctor-report = écrire aussi un fichier à joindre à un rapport de bug
main-shortcut = placer sur le bureau et dans le menu une icône qui ouvre la table
