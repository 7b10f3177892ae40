from functools import cache
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes the names inside `import` statements too, so a tablet never mixes old and new scripts."""

    support_js_module_import_aggregation = True
    # A pass renames one level of imports, and the tables' scripts go deeper than Django's five.
    max_post_process_passes = 20

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A board asks for the same few sprites' addresses dozens of times.
        self.url = cache(super().url)
