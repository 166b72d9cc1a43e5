### German, model-written. The English file has the notes for translators.

main-about = Ein Schiedsrichter für Party-Kartenspiele, der zuhört. Ohne Befehl öffnet er den Spieltisch.
main-version = die Version anzeigen und beenden
main-commands = Befehle
main-help = diese Hilfe anzeigen und beenden
main-help-usage = Aufruf:
main-help-arguments = Argumente
main-help-options = Optionen
main-usage = { $problem }. Siehe `{ $program } --help`.
main-usage-argument = { $name }: { $problem }
main-usage-required = Es fehlt: { $names }
main-usage-unknown = Unbekannte Angaben: { $names }
main-usage-choice = { $text } steht nicht zur Wahl (möglich sind { $names })
main-usage-value = { $text } ist kein gültiger Wert ({ $kind })
main-usage-no-value = Der Wert fehlt
main-usage-clash = geht nicht zusammen mit { $name }
main-cannot-write =
    { $named ->
        [yes] { $file }
       *[no] Die Ausgabe
    } kann nicht geschrieben werden: { $cause }. Schaff Platz oder nimm ein anderes Laufwerk.
main-fault = In Referee ist etwas schiefgegangen. `referee doctor --report` schreibt eine Datei für einen Fehlerbericht.
main-table = ein Spiel auf einer Seite im Browser leiten (Standard)
main-table-port = diesen Port verwenden; 0 nimmt einen freien
main-table-no-browser = nur die Adresse der Seite ausgeben
main-table-reuse = läuft schon ein Tisch, diesen öffnen
main-table-seed = festlegen, wie gemischt wird
main-table-phones-at = die Adresse dieses Computers für Handys, sobald sie zugelassen sind
main-doctor = Mikrofon, Lautsprecher, Modelle und Speicherplatz prüfen
main-doctor-speaker = der Lautsprecher, als Nummer oder Teil seines Namens
main-doctor-json = ein JSON-Objekt pro Befund
main-doctor-report = auch eine Datei für einen Fehlerbericht schreiben
main-shortcut = ein Symbol, das den Tisch öffnet, auf den Desktop und ins Menü legen
