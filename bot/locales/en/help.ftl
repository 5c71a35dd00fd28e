### The welcome and the pages of /help. `</foe add>` becomes a command that can be clicked.

cancelled = Nothing was changed.
cancel-button = Cancel
board-key = ⏳ yet to act{ $gap }✅ has acted{ $gap }❗ must defend{ $gap }❓ has a 13 to answer
help-page =
    { $topic ->
        [settings]
            </table settings> shows them, and its options let the GM change them:
            `hide_foes` hides new foes' stats.
            `cards:full` explains every roll.
            `pictures:False` draws meters as text.
            `language` is what the table sees. What only you see is in your own Discord language.
            `words_only` leaves out emoji and pictures, for screen readers.
            `pings` and `remind_hours` call whoever is awaited.
            `autopilot` runs the foes and draws Bad Things.
            `real_dice:False` forbids typed dice.
            `doubles` points out doubles, and `doubles_bonus` lands such damage twice.

            </table gm> hands the campaign over, or adds a co-GM. GMs and settings hold in a channel and all its threads. </table link> adds another channel, or lets a thread go its own way.
        [start]
            { "" }**To play,** press **Join** and pick a kit. From then on it is all buttons: **Attack**, **Defend**, and **Sheet** for the rest.

            { "" }**To run a campaign,** these are enough:
            </session start> makes you the GM.
            </narrate> tells the story, and </say> speaks as anyone.
            </ask> has the party roll a check.
            </encounter start> with `foe:Scorpion` begins a fight.
            </foe add> brings in more foes.
            </item add> gives coins to `the party`.
            </undo> takes back a mistake.
            </session end> posts the recap.
            </table settings> has the language, and `words_only`.

            { "" }**GM…** has most of these as buttons. With no game running, </check> rolls a skill right now.
            -# Unlucky 13 is from the Vagabond GM blog. This bot is an unofficial aid.
        [rules]
            { "" }**Checks.** Skill above the difficulty: the highest two of 3d12. Equal: 2d12. Below: the lowest two of 3d12.
            14 or more succeeds, and 24 is critical. **13** fails, unless you accept a Bad Thing, which the GM then names.
            { "" }**Combat.** Only players roll: Fighting against Agility to attack, Agility against Fighting to defend.
            { "" }**Damage.** Weapon above armor: the lowest of 2d12. Otherwise the lowest of 3d12. Firearms and the like: 1d12.
            { "" }**The meter.** The roll names one box of twelve. A wound on a skull takes you out.
        [meter]
            🛡️🛡️⬜⬜❌❌⬜⬜⬜⬜⬜💀
            A damage roll names one box. Armor guards the boxes up to its value.
            If the box is full, the wound moves up to the next free one and keeps its real value: 6 (5) is a 5 in box 6.

            { "" }**On a meter**
            { $meter }

            { "" }**On the board**
            { $board }
        [playing]
            { "" }**Attack** uses your last target and weapon. **Aim…** changes them.
            { "" }**Defend** answers every attack on you.
            { "" }**Other…** lets you help, use an item, wait or flee.
            { "" }**Sheet** has your checks, items, powers and healing.
            { "" }**Why?** explains any roll.

            To type instead: </attack>, </defend>, </check>, </act>, </encounter join>, </encounter flee>.
            Give real dice as `dice:5 7 11`. An attack can be `favoring` a spot, and a check `against` someone.
            </meter> shows your wounds.
            </odds attack>, </odds defense> and </odds check> give your chances, and </odds luck> rates your dice.
            </encounter leave> gives up your seat.
        [sheets]
            </character create> makes your own, with lists like `weapons:Dagger 1` and `armor:Leather 2, Shield 1`.
            </character show> is the sheet. Change it with </character edit> or </character skill>.
            With several, see </character list> and </character use>.
            </character give> hands one to another player, and </character delete> removes one.

            Weapons and armor: </gear drop>, </gear take>, </gear give>.
            Torches, arrows and coins: </item add>, </item use>, </item give>. They take a list, `the party` or `Stash`, a `note`, and `secret`.
            { "" }**Loot**, under a recap, shares out what the fallen carried.
            </character lend> lets a friend play yours for a session. </character retire> marks one as dead or retired.
        [powers]
            { "" }**Powers…** stands beside **Attack** for those who have any, with the chance of each. Between fights it is on your sheet.
            </power save> opens a form, or starts from a suggested power with `like:Fireball`. </power delete> removes one, and </power use> types one.
            A power does damage, heals or brings a condition. It may cost an item, or have `uses` between rests. A sheet holds 10.

            The GM gives foes powers with `character`, or with `powers:Stun` in </foe add>. **Foes attack** uses them.
        [recovery]
            { "" }**Treat wounds**, or </firstaid>, rolls First Aid once for each untreated wound, at 10 minutes a wound.
            A success lowers it by the lower of the two dice that count, and a failure by 1. No wound is treated twice.
            `limit` treats only the most serious. During a fight it is the GM's call.

            </rest> rolls Health for each wound, each day. A success lowers it by 1. Give `days`, or `until_healed`. The GM rests the whole party.

            The GM has </heal> for potions and spells, and `healer_level` for a town's doctor.
        [gm]
            </encounter start> posts the board. **GM…** on it has your controls.
            { "" }**Foes attack** keeps last round's targets, and **Pairings…** changes them.
            The round ends by itself, or with </encounter next>. </encounter extra> gives someone another attack.
            </odds encounter> says whether the fight is fair.
            </encounter show> posts the board and all open questions again, and </encounter end> finishes.

            </undo> and </redo> go any number of steps, and </log> has everything.
            To correct a meter: </wound add>, </wound remove>, </wound clear>.
        [foes]
            </foe add> with `name:Minion count:8` takes stats from the bestiary, or from its options.
            `hidden` keeps them secret, and `attacks:Bite, Bite, Tail` gives it several a round.
            </foe attack> declares one attack, and </foe status> has it retreat or surrender. There are also </foe edit> and </foe remove>. Only you see a foe's `notes`.

            </bestiary save> keeps your own foes, in private. See </bestiary list>, </bestiary show> and </bestiary delete>.
        [post]
            Buttons never expire, so a fight can take a week.
            </catchup> tells you what you missed, with the button for what you owe.
            </log> has the whole story, or one `character`'s.
            </table away> lets the fight go on without you.

            { "" }**For the GM,** in </table settings>:
            `pings:everyone` pings whoever is next.
            `remind_hours:24` reminds them each day, three times at most.
            `autopilot:True` has the foes attack without you.
            { "" }**Nudge**, under **GM…**, pings whoever is awaited now.
        [dice]
            </roll> takes `2d6+3` · `d%` · `4dF`
            Keep and drop: `4d6kh3` · `2d20kl` · `4d6dl` · `1d20+5 adv` · `1d20+5 dis`
            Explode: `3d6!` · Reroll: `2d6r1` · Count successes: `6d10>=7`
            Against a target: `1d20+5>=15`
            Several results: `6x 4d6dl` · `1d20+5; 2d6+3`
            Comments and labels: `8d6 fireball` · `1d8 [cut] + 2d6 [fire]`
            The game's words: `bonus` · `penalty` · `major` · `greater` · `standard`
            Type a word of a recent roll to find it again. `secret` shows the roll only to you and the GM, until you press Reveal.
        [data]
            </export> saves this table, the campaign, your characters or your bestiary, and </import> reads them back on any server.
            It also reads a bestiary from a spreadsheet, with columns named like the options of </foe add>.

            </privacy show>, </privacy export> and </privacy delete> cover everything that is stored about you.
            The bot stores no chat messages.
        [plans]
            </plan save> `name:Cellar foes:3 giant rats, Troll` keeps an encounter. Only you see it.
            </plan show> forecasts it against this table's party, before any fight has begun.
            </plan tune> offers small changes that make it easy, fair, hard or deadly.
            </encounter start> `plan:Cellar` puts it on the table, and shows you its notes.
            A plan follows changes to your bestiary, and keeps its own copy of a foe that you delete.
            </plan share> lets this table's other GMs use your bestiary and plans.
            </plan list> shows your plans, and </plan delete> removes one.
       *[story]
            </narrate> tells a piece of the story, which the log keeps. It takes an `image`. </say> speaks as your character, or for the GM as anyone. </log> can `search` it.
            </session start> posts "Previously…", and </session end> a recap that you see first.

            </ask> asks the party for a check, with one **Roll** button for all. `against` makes it opposed, `secret` hides the results, and `damage` hurts those who fail.

            </damage> is for falls and traps.
            </condition add> moves the edge, changes armor, costs turns or does damage each round, until it runs out or </condition remove>.
    }
meter-help-in-words =
    A meter has twelve boxes, and a damage roll names one of them. Armor guards the boxes up to its value.
    If the box is full, the wound moves up to the next free one and keeps its real value: 6 (5) is a 5 in box 6.
    “Out on 12” means that a wound in box 12 or higher takes you out of action.
welcome =
    🎲 **Unlucky 13** is ready to roll.
    To run a game in any channel: </encounter start>. Players then press **Join**.
    New to it? </help> gets you to your first roll.
more-topics = More topics
help-button = Getting started
privacy-policy = Privacy policy:
help-title =
    { $topic ->
        [start] Getting started
        [rules] The rules in brief
        [meter] Reading meters and the board
        [playing] Playing a character
        [sheets] Sheets, gear and items
        [powers] Powers
        [recovery] First aid and rest
        [gm] Running a table
        [foes] Foes and the bestiary
        [story] Story, checks and hazards
        [settings] Settings and GMs
        [post] Playing over days
        [dice] Dice notation
        [data] Your data
       *[plans] Preparing fights
    }
