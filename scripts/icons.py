"""Remakes the home screen's icons from the favicon: `.venv/bin/python -m scripts.icons`."""

from playwright.sync_api import sync_playwright

from sheepfold.manifest import ICON_SIZES, SKY
from tests.journeys.browsers import launch
from tests.journeys.server import ROOT

STATIC = ROOT / "sheepfold" / "static"
APPLE_SIZE = 180
# Android may crop an icon to a circle four fifths as wide, so the sheep stays inside that.
SCENE = """
<body style="margin: 0">
<svg viewBox="0 0 100 100" style="display: block">
  <rect width="100" height="100" fill="{sky}"/>
  <ellipse cx="50" cy="112" rx="90" ry="48" fill="#8fce6a"/>
  <g transform="translate(12 12) scale(0.76)">{sheep}</g>
</svg>
"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(SCENE.format(sky=SKY, sheep=(STATIC / "art" / "favicon.svg").read_text()))
        for size in (APPLE_SIZE, *ICON_SIZES):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=STATIC / "icons" / f"{size}.png")
