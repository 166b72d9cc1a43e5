## The players' voice prints.

voices-help = list the voice prints that players chose to keep, or delete them
voices-help-delete = delete these players' voice prints
voices-line = { $name }: { $words } words and { $clucks } clucks
voices-none = No voice is kept on this computer.
voices-not-kept = No voice is kept for { $name }. `referee voices` lists those that are.
voices-not-changed = The kept voices in { $folder } could not be changed: { $cause }
