"""The weights of a tiny Whisper. toy-whisper-0.1.0.zip holds what release 0.1.0 built from them."""

import zlib

import numpy as np

WIDTH, WIDE, TOKENS = 64, 16, 260


def _shapes():
    yield from {"encoder.conv1": (WIDTH, 80, 3), "encoder.conv2": (WIDTH, WIDTH, 3)}.items()
    yield "decoder.embed_tokens", (TOKENS, WIDTH)
    for part, attentions in ("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"]):
        yield from {f"{part}.embed_positions": (20, WIDTH), f"{part}.layer_norm": (WIDTH,)}.items()
        for layer in (f"{part}.layers.{number}" for number in range(6)):
            yield from {f"{layer}.fc1": (WIDE, WIDTH), f"{layer}.fc2": (WIDTH, WIDE)}.items()
            yield from ((f"{layer}.{name}_layer_norm", (WIDTH,)) for name in (*attentions, "final"))
            for name in attentions:
                yield from ((f"{layer}.{name}.{step}_proj", (WIDTH, WIDTH)) for step in ("q", "k", "v", "out"))


def weights():
    """Each array has a pattern of its own, so two that change places show, and yet they compress well."""
    shapes = {f"model.{name}.weight": shape for name, shape in _shapes()}
    shapes |= {name.replace(".weight", ".bias"): shape[:1] for name, shape in shapes.items()}
    patterns = {name: np.float32([*zlib.crc32(name.encode()).to_bytes(4), 0, 255, 128]) / 128 - 1 for name in shapes}
    return {name: np.resize(patterns[name], shape) for name, shape in shapes.items()}
