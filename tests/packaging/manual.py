"""Follows every link of the manual's built pages."""
import os
import unittest
from html.parser import HTMLParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANUAL = Path(os.environ.get("FLIPSHEET_BUILD_DIR", ROOT / "build")) / "docs"


class Page(HTMLParser):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self.anchors = {""}
        self.links: list[str] = []
        self.feed(file.read_text())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.anchors |= {value for name, value in attrs if name == "id" and value}
        self.links += [value for name, value in attrs
                       if name in ("href", "src") and value and ":" not in value]


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        names = ["index.html", *(f"{file.stem}.html" for file in ROOT.glob("docs/*.md"))]
        self.pages = {name: Page(MANUAL / name) for name in names}

    def test_every_link_leads_somewhere(self) -> None:
        for name, page in self.pages.items():
            for link in page.links:
                with self.subTest(page=name, link=link):
                    file, _, anchor = link.partition("#")
                    self.assertTrue((MANUAL / file).exists())
                    if anchor:
                        self.assertIn(anchor, self.pages[file or name].anchors)

    def test_the_first_page_leads_to_all_others(self) -> None:
        self.assertEqual(set(self.pages) - set(self.pages["index.html"].links), set())

    def test_no_page_has_the_marks_of_a_merge(self) -> None:
        self.assertEqual([name for name in self.pages if "&lt;" * 7 in (MANUAL / name).read_text()], [])

    def test_every_picture_is_shown(self) -> None:
        shown = {link for page in self.pages.values() for link in page.links}
        self.assertEqual({f"images/{file.name}" for file in ROOT.glob("docs/images/*")} - shown, set())


if __name__ == "__main__":
    unittest.main()
