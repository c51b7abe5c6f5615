"""The parts that screens are made of. Users' text only ever reaches them as `Content`, never as markup."""
