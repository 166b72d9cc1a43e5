packs-help = list, add, export or delete packs for practice
packs-help-add = copy this folder or zip into the list
packs-help-lost = make a pack of the turns that a player lost
packs-help-export = write a pack to a new zip
packs-line = { $pack }  { $title } (prompts: { $prompts }, voices: { $voices })
packs-faulty-line = { $pack }  { $problem }

## Reading a pack

packs-missing = { $path }: there is no such pack. Name a folder with { $sheet } in it, or a zip of one.
packs-unreadable = { $path } cannot be read: { $cause }.
packs-no-sheet = { $path }: there is no { $sheet } in it. Save the prompts under that name.
packs-count = { $path }: it has { $count } prompts. Give it from 1 to { $most }, one a row.
packs-damaged-manifest = { $path } is damaged. Write the lines version = { $version } and title = "…".
packs-no-call = "{ $text }" is no call. The calls are { $calls }.
packs-card-cure = Write a card like "blue tiger red hat".
packs-forbidden-cure = Every prompt needs its two forbidden colours, like "red+green".
packs-leads-outside = "{ $name }" leads outside the pack. Put the file in the pack, and name it from there.
packs-no-file = the pack has no file "{ $name }". Add it, or empty the cell.
packs-cut-sound = { $path }: it is damaged or cut short. Record or copy it again.
packs-long-sound = { $path }: it is over { $seconds } seconds long. Cut it down to the prompt.
packs-silent-sound = { $path }: it is silent. Record it again.

## The list of packs

packs-unknown = There is no pack "{ $pack }". Pick one from the list of packs.
packs-incomplete = A pack needs a name and at least one prompt.
packs-too-much-sound = The pack has over { $minutes } minutes of sound. Split it into smaller packs.
packs-unsaved = The pack cannot be saved in { $folder }: { $cause }.
packs-starter-stays = The starter pack is part of Referee, and cannot be deleted.
packs-undeleted = The pack "{ $pack }" cannot be deleted: { $cause }.
