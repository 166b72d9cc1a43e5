## Why a zip is refused. Each follows the file's name and a colon.

zips-large = it is over { $megabytes } MB. Split it into smaller packs.
zips-unpacks-large = it unpacks to over { $megabytes } MB. Split it into smaller packs.
zips-many = it holds over { $most } files. Split it into smaller packs.
zips-deep = its folders are over { $most } deep. Zip the pack's own folder again.
zips-leads-outside = "{ $name }" leads outside the pack. Zip the pack's own folder again.
zips-unusual = it has a password or an unusual compression. Make an ordinary zip.
zips-damaged = it is damaged, or is no zip. A pack is a folder or a zip of one.
zips-unreadable = it cannot be unpacked: { $cause }. Zip the pack again.
