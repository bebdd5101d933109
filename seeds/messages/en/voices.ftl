## Each voice's lines. What is said in a game is a sound and then a phrase, so any sound must suit any phrase.
## Keep them short, and let every answer say plainly whether the card is handed over. bot/screens/voices.py has the counts.

voice-puppy-name = Puppy
voice-puppy-sound =
    { $line ->
        [0] Yip!
        [1] Yip yip!
        [2] Arf!
        [3] Ooh ooh!
        [4] Yap!
        [5] Wuf!
       *[6] Eep!
    }
voice-puppy-ask =
    { $line ->
        [0] Got { diggity-an-item }? Got one?
        [1] Can I have { diggity-an-item }?
        [2] Is that { diggity-an-item }?!
        [3] I sat! Now { diggity-an-item }?
        [4] I want { diggity-an-item }, pleeease!
        [5] Ever seen { diggity-an-item }?
        [6] Throw me { diggity-an-item }!
        [7] I'm good! Got { diggity-an-item }?
        [8] My first { diggity-item }? Please?
       *[9] Just one tiny { diggity-item }?
    }
voice-puppy-give =
    { $line ->
        [0] Here, catch!
        [1] Okay, take it!
        [2] Aww, it's yours.
        [3] You can have it!
        [4] Have mine!
       *[5] Take it, friend!
    }
voice-puppy-refuse =
    { $line ->
        [0] Haven't got one!
        [1] Nope, nope!
        [2] None here!
        [3] I have none!
        [4] No, sorry!
       *[5] Not me, nope!
    }
voice-puppy-bark =
    { $line ->
        [0] Yip yip yip yip!
        [1] Arf! Arf! Zoomies!
        [2] Yap! I caught my tail!
        [3] Wuf! Was that scary?
       *[4] Yip! Again, again!
    }

voice-poodle-name = Posh poodle
voice-poodle-sound =
    { $line ->
        [0] Ahem.
        [1] Ouaf.
        [2] Le woof.
        [3] I say.
        [4] Darling.
        [5] Oh là là.
       *[6] Tut.
    }
voice-poodle-ask =
    { $line ->
        [0] Might one have { diggity-an-item }?
        [1] Do fetch me { diggity-an-item }.
        [2] One requires { diggity-an-item }.
        [3] Your finest { diggity-item }, please.
        [4] Have you { diggity-an-item }, perchance?
        [5] I rather fancy { diggity-an-item }.
        [6] Be a dear: { diggity-an-item }?
        [7] Kindly pass { diggity-an-item }.
        [8] Is there { diggity-an-item } on the menu?
       *[9] I shall have { diggity-an-item }.
    }
voice-poodle-give =
    { $line ->
        [0] Do take it.
        [1] It's yours, alas.
        [2] Take it, then.
        [3] Have it, dear.
        [4] Keep the thing.
       *[5] A gift for you.
    }
voice-poodle-refuse =
    { $line ->
        [0] I have none.
        [1] Not in my purse.
        [2] None, I fear.
        [3] Alas, no.
        [4] Heavens, no.
       *[5] Not one, dear.
    }
voice-poodle-bark =
    { $line ->
        [0] Ouaf, darling. Ouaf.
        [1] One does not bark. Woof.
        [2] Le woof, le woof!
        [3] Ahem. Bow, and wow.
       *[4] Yap. Pardon my French.
    }

voice-hound-name = Gruff old hound
voice-hound-sound =
    { $line ->
        [0] Hmph.
        [1] Grrr.
        [2] Ruff.
        [3] Bah.
        [4] Harrumph.
        [5] Grmbl.
       *[6] Oof.
    }
voice-hound-ask =
    { $line ->
        [0] The { diggity-item }. Drop it.
        [1] Got { diggity-an-item }, kid?
        [2] I smell { diggity-an-item }.
        [3] Cough up { diggity-an-item }.
        [4] Ruff day. Spare { diggity-an-item }?
        [5] I'm owed { diggity-an-item }.
        [6] One { diggity-item }. No fuss.
        [7] Woke up for { diggity-an-item }.
        [8] Where's my { diggity-item }?
       *[9] Give an old dog { diggity-an-item }.
    }
voice-hound-give =
    { $line ->
        [0] Take it.
        [1] Fine. Yours.
        [2] Take it and go.
        [3] Have it, then.
        [4] Keep it, kid.
       *[5] Yours. Scram.
    }
voice-hound-refuse =
    { $line ->
        [0] Got none.
        [1] Nope.
        [2] Wrong tree.
        [3] No such luck.
        [4] None. Go dig.
       *[5] Not here, kid.
    }
voice-hound-bark =
    { $line ->
        [0] Woof. There, I said it.
        [1] Grrr. Off my lawn.
        [2] Ruff. Wake me later.
        [3] Hmph. Pups these days.
       *[4] Wuff. Ow, my back.
    }

voice-howler-name = Dramatic howler
voice-howler-sound =
    { $line ->
        [0] Awoo!
        [1] Awoooo!
        [2] Alas!
        [3] Arooo!
        [4] O moon!
        [5] Woe!
       *[6] Ahh-woo!
    }
voice-howler-ask =
    { $line ->
        [0] My kingdom for { diggity-an-item }!
        [1] How I long for { diggity-an-item }!
        [2] Grant me { diggity-an-item }!
        [3] I faint without { diggity-an-item }!
        [4] I dreamt of { diggity-an-item }!
        [5] One { diggity-item }, or I perish!
        [6] Will no one spare { diggity-an-item }?
        [7] My heart needs { diggity-an-item }!
        [8] Is this { diggity-an-item } I see?
       *[9] I beg you, { diggity-an-item }!
    }
voice-howler-give =
    { $line ->
        [0] Take my all!
        [1] It is yours!
        [2] Take it, villain!
        [3] Take it and flee!
        [4] Yours, cruel one!
       *[5] Have it, thief!
    }
voice-howler-refuse =
    { $line ->
        [0] I have none!
        [1] None, none!
        [2] No, a tragedy!
        [3] Not a one!
        [4] Empty paws!
       *[5] Nay, I lack it!
    }
voice-howler-bark =
    { $line ->
        [0] Awoooooooooo!
        [1] Arooo! The drama!
        [2] Awoo! Hear me, moon!
        [3] Woo-woo-woe is me!
       *[4] Awoo! And… curtain.
    }

voice-sleuth-name = Sniffer detective
voice-sleuth-sound =
    { $line ->
        [0] Sniff.
        [1] Aha!
        [2] Hmm.
        [3] Snuffle.
        [4] Woof.
        [5] Well, well.
       *[6] Psst.
    }
voice-sleuth-ask =
    { $line ->
        [0] Hiding { diggity-an-item }?
        [1] I'm tracking { diggity-an-item }.
        [2] Seen { diggity-an-item } lately?
        [3] I deduce { diggity-an-item }.
        [4] Paws up! Got { diggity-an-item }?
        [5] About that { diggity-item }…
        [6] I suspect { diggity-an-item }.
        [7] Wanted: one { diggity-item }.
        [8] My nose says { diggity-an-item }.
       *[9] Got { diggity-an-item } to declare?
    }
voice-sleuth-give =
    { $line ->
        [0] Caught. Take it.
        [1] Guilty. It's yours.
        [2] You win. Have it.
        [3] Take the evidence.
        [4] Fair cop. Yours.
       *[5] Busted. Keep it.
    }
voice-sleuth-refuse =
    { $line ->
        [0] None on me.
        [1] Wrong suspect.
        [2] No, cold trail.
        [3] I have none.
        [4] Not guilty.
       *[5] No, false lead.
    }
voice-sleuth-bark =
    { $line ->
        [0] Sniff, sniff… woof!
        [1] Woof. Elementary.
        [2] Arf! The plot thickens.
        [3] Ruff. I smell a cat.
       *[4] Woof. Case closed.
    }
