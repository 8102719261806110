/** Function words, and a few others that no text is about. Words such as "fire", "bill" and "system" are not here. */
export const ENGLISH_STOP_WORDS: string = `a about above according across actually after afterwards again against ago ahead albeit all
almost along alongside already also although always am amid amidst among amongst an and another any anybody anyhow
anymore anyone anything anyway anywhere are around as at away be became because become becomes becoming been before
behind being below beneath beside besides between beyond both but by can cannot could despite did do does doing done
down during each eg either else elsewhere enough etc even ever every everybody everyone everything everywhere except
few for from further furthermore get gets getting got gotten had has have having he hence her here hereby hers
herself him himself his how however i ie if in including indeed inside instead into is it its itself just least less
lest let many may maybe me meanwhile might more moreover most mostly much must my myself namely near nearly neither
never nevertheless next no nobody none nonetheless nor not nothing now nowhere of off often oh ok okay on once one
ones only onto or other others otherwise ought our ours ourselves out outside over own per perhaps please quite
rather really regarding said same say saying says several shall she should since so some somebody somehow someone
something sometimes somewhat somewhere soon still such than that the their theirs them themselves then there
thereafter thereby therefore these they this those though through throughout thus till to together too toward
towards under unless unlike until unto up upon us versus very via vs was we well were what whatever when whenever
where whereas whereby wherever whether which whichever while whilst who whoever whom whose why will with within
without would yes yet you your yours yourself yourselves
two three four five six seven eight nine ten mr mrs ms e.g. i.e. a.m. p.m. pm
aint arent cant couldnt didnt doesnt dont hadnt hasnt havent im isnt ive shouldnt thats theyre wasnt werent wont
wouldnt youre gonna wanna pls plz ur rt http https htt www`;
