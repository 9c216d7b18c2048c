"""Opening, closing and starting activities."""
