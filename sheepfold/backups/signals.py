"""Lets the apps carry something across a restore, such as who has been erased since the backup was made.

Neither signal has arguments. An exception in a receiver fails the restore.
"""

from django.dispatch import Signal

# Sent while the old database, migrated to today's schema, is still readable. Not sent if there is none.
before_restore = Signal()

# Sent once the restored database is migrated, before the command reports success.
after_restore = Signal()
