import json

from referee.catalog.models import checksum
from referee.core.paths import data_folder


def test_every_shipped_weight_is_the_output_of_the_training_command():
    folder = data_folder("models")
    made = json.loads((folder / "trained.json").read_text())
    shipped = {path.name: checksum(path) for pattern in ("*.onnx", "*.npz") for path in folder.glob(pattern)}
    assert shipped == {name: entry["sha256"] for name, entry in made.items()}
