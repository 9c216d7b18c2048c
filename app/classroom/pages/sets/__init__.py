"""A teacher's question sets: listing, editing, importing and exporting them."""
