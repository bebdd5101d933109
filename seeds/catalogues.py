"""The message catalogues: one folder of Fluent files per language."""

from importlib.resources import files

_ROOT = files("seeds") / "messages"
LANGUAGES = tuple(sorted(folder.name for folder in _ROOT.iterdir() if folder.is_dir()))


def catalogue_files(language: str) -> dict[str, str]:
    """The text of each, by its name."""
    found = sorted((_ROOT / language).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8-sig") for file in found if file.name.endswith(".ftl")}


def catalogue(language: str) -> str:
    return "\n".join(catalogue_files(language).values())
