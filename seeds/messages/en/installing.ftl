bot-missing = This server has my commands, but I'm not a member of it, so I can't run games here. Someone with Manage Server can add me with this link: { $link }
