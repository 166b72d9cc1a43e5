main-about = A referee for party card games that listens. With no command it opens the table.
main-version = show the version and stop
main-commands = commands
main-help = show this help message and exit
main-help-usage = usage:
main-help-arguments = positional arguments
main-help-options = options
main-usage = { $problem }. See `{ $program } --help`.
main-usage-argument = argument { $name }: { $problem }
main-usage-required = the following arguments are required: { $names }
main-usage-unknown = unrecognized arguments: { $names }
main-usage-choice = invalid choice: { $text } (choose from { $names })
main-usage-value = invalid { $kind } value: { $text }
main-usage-no-value = expected one argument
main-usage-clash = not allowed with argument { $name }
main-cannot-write =
    { $named ->
        [yes] { $file }
       *[no] The output
    } cannot be written: { $cause }. Make room, or use another disk.
main-fault = Something went wrong inside Referee. `referee doctor --report` writes a file to attach to a bug report.

main-table = referee a game on a page in the browser (the default)
main-table-port = serve on this port; 0 takes any free one
main-table-no-browser = only print the page's address
main-table-reuse = if a table is already running, open that one
main-table-seed = fix the deal
main-table-phones-at = this computer's address for phones, once switched on

main-doctor = check the microphone, loudspeaker, models and disk
main-doctor-speaker = the loudspeaker, by number or by part of its name
main-doctor-json = one JSON object for each finding
main-doctor-report = also write a file to attach to a bug report

main-shortcut = put an icon that opens the table on the desktop and in the menu
