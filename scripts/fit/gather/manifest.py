"""Writes the sample: its images, and a line of JSON for each."""
import json
import shutil
from pathlib import Path

from .model import Sheet


def record(sheet: Sheet, family: str) -> dict[str, object]:
    truth, definitions = sheet.truth, sheet.art.definitions
    index = {rect: number for number, rect in enumerate(truth.frames)}
    source = max(definitions, key=lambda definition: len(definition.clips))
    return {"file": f"files/{sheet.art.file.parent.name}/{sheet.art.file.name}",
            "repo": sheet.game.repo, "commit": sheet.game.commit, "path": sheet.art.path,
            "truth_from": source.path, "engine": source.engine, "family": family, "kind": sheet.kind,
            "size": sheet.size, "key": sheet.key, "grid": truth.grid._asdict() if truth.grid else None,
            "frames": truth.frames,
            "clips": [{"name": clip.name, "frames": [index[rect] for rect in clip.frames]}
                      for clip in truth.clips]}


def write_sample(manifest: Path, sheets: list[Sheet], families: dict[str, str]) -> None:
    output, lines = manifest.parent, []
    for sheet in sheets:
        line = record(sheet, families[sheet.game.repo])
        file = output / str(line["file"])
        if not file.is_file() or file.read_bytes() != sheet.art.file.read_bytes():
            file.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(sheet.art.file, file)
        lines.append(json.dumps(line, separators=(",", ":")) + "\n")
    # A fit may be reading the last manifest meanwhile.
    draft = manifest.with_suffix(".new")
    draft.write_text("".join(lines))
    draft.replace(manifest)
