"""Take the README's picture of the lab."""

from playwright.sync_api import sync_playwright

from scripts.chromium import launch_options
from scripts.environment import ROOT
from scripts.live import LiveServer

MOMENT = "?maze=110111-011101-110111-101101-111011-101111&step=81"

with LiveServer() as server, sync_playwright() as playwright:
    browser = playwright.chromium.launch(**launch_options())
    page = browser.new_page(viewport={"width": 1366, "height": 768}, device_scale_factor=1.5)
    page.goto(server.url + MOMENT, wait_until="networkidle")
    page.screenshot(path=ROOT / "docs" / "lab.png", animations="disabled")
