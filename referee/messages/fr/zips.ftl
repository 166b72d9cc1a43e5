### French, model-written. The English file has the notes for translators.

zips-large = il dépasse { $megabytes } Mo. Découpe-le en packs plus petits.
zips-unpacks-large = il dépasse { $megabytes } Mo une fois décompressé. Découpe-le en packs plus petits.
zips-many = il contient plus de { $most } fichiers. Découpe-le en packs plus petits.
zips-deep = ses dossiers ont plus de { $most } niveaux. Recompresse le dossier du pack lui-même.
zips-leads-outside = « { $name } » mène hors du pack. Recompresse le dossier du pack lui-même.
zips-unusual = il a un mot de passe ou une compression inhabituelle. Fais un zip ordinaire.
zips-damaged = il est endommagé, ou ce n’est pas un zip. Un pack est un dossier, ou le zip d’un dossier.
zips-unreadable = impossible de le décompresser : { $cause }. Recompresse le pack.
