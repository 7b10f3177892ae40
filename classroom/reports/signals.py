from django.dispatch import Signal

# Sent with `child_id` and `day`, inside the transaction that remade or removed that day's totals. A receiver
# should only note that work is due: children's moves wait for it, and if it raises, the day stays dirty.
day_remade = Signal()
