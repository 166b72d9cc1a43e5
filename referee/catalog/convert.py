"""Converts Whisper from safetensors to CTranslate2 int8, without PyTorch.

It takes about a gigabyte for a few seconds, so it is run as its own process:
`python -m referee.catalog.convert SOURCE TARGET`, where SOURCE holds model.safetensors, config.json and
tokenizer.json, and perhaps generation_config.json, which names the attention heads that follow time.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from referee.catalog.models import TOKENIZER


class _Weights:
    def __init__(self, file: Path) -> None:
        self._file = file

    def __getitem__(self, name: str) -> Any:
        # Opened anew each time, so that the pages already read do not stay in memory.
        with safe_open(self._file, "numpy") as tensors:
            return tensors.get_tensor(f"model.{name}").astype(np.float32, copy=False)

    def matrix(self, *names: str) -> Any:
        """Waits to be quantised in half the space where that loses nothing, as with OpenAI's own weights."""
        whole = np.concatenate([self[f"{name}.weight"] for name in names])
        half = whole.astype(np.float16)
        return half if np.array_equal(half, whole) else whole

    def _bias(self, name: str) -> Any:
        # The keys of an attention layer have none.
        return np.zeros_like(self[f"{name}.weight"][:, 0]) if name.endswith("k_proj") else self[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        spec.weight = self.matrix(*names)
        spec.bias = np.concatenate([self._bias(name) for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def attention(self, spec: Any, name: str, *fused: str) -> None:
        for linear, projections in zip(spec.linear, fused, strict=True):
            self.linear(linear, *(f"{name}.{projection}_proj" for projection in projections.split()))
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def stack(self, spec: Any, name: str) -> None:
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(spec.layer):
            prefix = f"{name}.layers.{index}"
            self.attention(layer.self_attention, f"{prefix}.self_attn", "q k v", "out")
            if name == "decoder":
                self.attention(layer.attention, f"{prefix}.encoder_attn", "q", "k v", "out")
            self.linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self.linear(layer.ffn.linear_1, f"{prefix}.fc2")
            self.norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")


def _tokens(tokenizer: Path, count: int) -> list[str]:
    ids = Tokenizer.from_file(tokenizer).compile().get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(count - len(tokens))]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    weights = _Weights(source / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights.matrix("decoder.embed_tokens")
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    tokens = _tokens(source / TOKENIZER, config["vocab_size"])
    spec.register_vocabulary(tokens)
    spec.config.lang_ids = list(range(tokens.index("<|en|>"), tokens.index("<|translate|>")))
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    generation = source / "generation_config.json"
    heads = json.loads(generation.read_text(encoding="utf-8")).get("alignment_heads") if generation.is_file() else None
    spec.config.alignment_heads = heads or [
        (layer, head)
        for layer in range(config["decoder_layers"] // 2, config["decoder_layers"])
        for head in range(config["decoder_attention_heads"])
    ]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(parents=True, exist_ok=True)
    spec.save(str(target))
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
