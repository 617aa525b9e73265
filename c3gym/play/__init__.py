"""`c3gym play`: a person, or an agent whom a person watches, governs in a window."""
