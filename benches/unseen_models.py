"""Exports architectures that no built-in rule was written for, small and with frozen random weights.

    python benches/unseen_models.py stablehlo|tf FOLDER

Needs keras-hub, and JAX or TensorFlow. The manual's headline figures come from these. Whoever writes a rule with one of
them in view must put another architecture in its place.
"""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

TOKENS, IMAGE = 12, (32, 32, 3)
LAYERS: dict[str, Any] = dict(num_layers=2, hidden_dim=32, intermediate_dim=48)
TEXT = dict(LAYERS, vocabulary_size=64)
GROUPED_HEADS = dict(num_query_heads=4, num_key_value_heads=2)
BACKBONES: dict[str, dict[str, Any]] = {
    "Electra": dict(LAYERS, vocab_size=64, num_heads=4, num_segments=16, embedding_dim=16, max_sequence_length=16),
    "ESM": dict(TEXT, num_heads=4, max_sequence_length=16),
    "Falcon": dict(TEXT, num_attention_heads=4),
    "MiT": dict(
        num_layers=2,
        layerwise_depths=[1, 1],
        layerwise_num_heads=[1, 2],
        layerwise_sr_ratios=[2, 1],
        layerwise_patch_sizes=[7, 3],
        layerwise_strides=[4, 2],
        max_drop_path_rate=0.0,
        hidden_dims=[16, 32],
        image_shape=IMAGE,
    ),
    "OPT": dict(TEXT, num_heads=4, max_sequence_length=16),
    "Phi3": TEXT | GROUPED_HEADS,
    "Qwen3Moe": dict(TEXT | GROUPED_HEADS, moe_intermediate_dim=24, num_experts=4, head_dim=8),
    "T5": dict(TEXT, num_heads=4),
    "ViT": dict(image_shape=IMAGE, patch_size=8, num_layers=2, num_heads=4, hidden_dim=32, mlp_dim=48),
    "Xception": dict(
        stackwise_conv_filters=[[8, 16], [24, 24], [24, 24, 24], [24, 32], [32, 48]],
        stackwise_pooling=[False, True, False, True, False],
        image_shape=IMAGE,
    ),
}


def randomize(model: Any) -> None:
    """Fresh layers have gains of 1 and biases of 0, which any optimizer would remove."""
    dice = np.random.default_rng(1)
    for weight in (weight for weight in model.weights if "float" in weight.dtype):
        is_positive = any(part in weight.name for part in ("gamma", "scale", "variance"))
        draw = dice.uniform(0.5, 1.5, weight.shape) if is_positive else dice.normal(0, 0.1, weight.shape)
        weight.assign(draw.astype(weight.dtype))


def through_jax(predict: Callable[..., Any], inputs: list[tuple[list[int], str]]) -> str:
    import jax

    return str(jax.jit(predict).lower(*(jax.ShapeDtypeStruct(*each) for each in inputs)).as_text())


def through_tensorflow(predict: Callable[..., Any], inputs: list[tuple[list[int], str]]) -> str:
    import tensorflow as tf
    from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2 as freeze

    traced = tf.function(predict, autograph=False).get_concrete_function(*(tf.TensorSpec(*each) for each in inputs))
    graph = tf.mlir.experimental.convert_function(freeze(traced, lower_control_flow=False), pass_pipeline="")
    passes = "func.func(tf-executor-graph-pruning,tf-executor-to-functional-conversion),tf-shape-inference"
    return str(tf.mlir.experimental.run_pass_pipeline(graph, passes))


def export(name: str, dialect: str) -> str:
    import keras
    import keras_hub

    model = getattr(keras_hub.models, f"{name}Backbone")(**BACKBONES[name])
    randomize(model)

    def predict(*tensors: Any) -> Any:
        return keras.tree.flatten(model(keras.tree.pack_sequence_as(model.input, tensors), training=False))

    inputs = [([1, *(size or TOKENS for size in it.shape[1:])], it.dtype) for it in keras.tree.flatten(model.input)]
    return (through_tensorflow if dialect == "tf" else through_jax)(predict, inputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dialect", choices=["stablehlo", "tf"])
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    os.environ["KERAS_BACKEND"] = "tensorflow" if args.dialect == "tf" else "jax"
    # Otherwise JAX passes the weights as arguments.
    os.environ["JAX_EMBEDDED_CONSTANTS_MAX_BYTES"] = "-1"
    args.folder.mkdir(parents=True, exist_ok=True)
    for name in BACKBONES:
        (args.folder / f"{name.lower()}.mlir").write_text(export(name, args.dialect))


if __name__ == "__main__":
    main()
