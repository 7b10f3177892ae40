"""Lets the apps carry something across a restore, such as who has been erased since the backup was made.

Neither signal has arguments. An exception in a receiver stops the restore, and the old data stays.
"""

from django.dispatch import Signal

# Sent while the default database is the old one. Not sent if there is none, or if it is too damaged to copy.
before_restore = Signal()

# Sent while the default database is the restored one, migrated, just before it takes the old one's place.
after_restore = Signal()
