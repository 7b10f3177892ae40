"""What goes home: parents' pages, weekly reports, mail, notes and paper."""
