"""The lessons: one Markdown file each, in content/. docs/writing-lessons.md gives the format."""

from webapp.lessons.loader import Lesson, contents, read_lesson

__all__ = ["Lesson", "contents", "read_lesson"]
