"""Trains a network on the CPU, from the pictures beside FILE: train.py finder|cover|faces FILE SEED EFFORT [FROM_FILE]"""
import hashlib
import math
import sys
import time
from functools import partial
from pathlib import Path

import torch
import torch.nn.functional as F

from batches import DECOYS, FACE_INPUT, FINDER_INPUT, Decoys, Pictures, face_batch, finder_batch
from muon import Muon
from network import Network


def output(layer, first, count, meaning, scale=1.0, shift=0.0):
    return {"layer": layer, "first": first, "count": count, "scale": scale, "shift": shift, "meaning": meaning}


FACE_OUTPUTS = {
    "none": output(10, 0, 1, "logit of no die; one softmax joins it with pips and numerals"),
    "pips": output(10, 1, 6, "logits of one to six pips"),
    "numerals": output(10, 7, 6, "logits of the numerals 1 to 6"),
    "centre": output(10, 13, 2, "from the crop's middle to the face's, in expected sides", 0.25),
    "logSize": output(10, 15, 1, "log of the face's side over the expected side", 0.25),
    "spin": output(10, 16, 2, "cosine and sine of four times the angle of its edges"),
    "farOffset": output(10, 18, 2, "from this face to the opposite one, in its own sides", 0.25),
    "stretch": output(10, 20, 2, "how far from square the face is", 0.125),
    "logFarOffsetError": output(10, 22, 1, "log of the error to expect of farOffset", 1, -2.5),
}
FINDER_OUTPUTS = {
    "die": output(5, 0, 1, "logit of a die's middle near this cell", 1, -4),
    "offset": output(5, 1, 2, "from the cell to that middle, in pixels", 4),
    "logSize": output(5, 3, 1, "log of the die's side over the expected side", 0.25),
    "cup": output(10, 0, 1, "logit of a cup, or from below of its mouth", 1, -3),
    "hand": output(10, 1, 1, "logit of a hand", 1, -3),
}


def mean_where(mask, values):
    return (values * mask).sum() / mask.sum().clamp(min=1)


def face_losses(outputs, truth):
    y = {name: values.flatten(1) for name, values in outputs.items()}
    die = (truth["kind"] > 0) & truth["clear"]

    def error(name):
        return (y[name] - truth[name]).square().sum(1).add(1e-5).sqrt()

    miss, log_error = error("farOffset"), y["logFarOffsetError"][:, 0]
    kind = F.cross_entropy(torch.cat([y["none"], y["pips"], y["numerals"]], 1), truth["kind"], reduction="none")
    truth["decoys"].remember(kind[-DECOYS:].detach())
    return {
        "kind": 2.5 * mean_where(truth["clear"], kind),
        "centre": 5 * mean_where(die, error("centre")),
        "size": 6 * mean_where(die, error("logSize")),
        "spin": 0.5 * mean_where(die, (y["spin"] - truth["spin"]).square().sum(1)),
        "stretch": 4 * mean_where(die, error("stretch")),
        "far": 0.8 * mean_where(die, 4 * miss + 0.2 * (miss.detach() * torch.exp(-log_error) + log_error + 2.5)),
    }


def cover_losses(outputs, truth):
    cover = torch.cat([outputs["cup"], outputs["hand"]], 1)
    return {"cover": 16 * F.binary_cross_entropy_with_logits(cover, truth["cover"])}


def finder_losses(outputs, truth):
    y = {name: values.flatten(2) for name, values in outputs.items()}
    die = (truth["gap"] < 3.2) & ~truth["cut"]
    counted = die | (truth["gap"] > torch.where(truth["cut"], truth["side"], 0.36 * truth["side"].clamp(min=12)))
    miss = F.binary_cross_entropy_with_logits(y["die"][:, 0], die.float(), reduction="none")
    close = (truth["gap"] < 5) & ~truth["cut"]
    return {
        "die": (miss * counted * (1 + die)).sum() / die.sum().clamp(min=1),
        "offset": mean_where(close, (y["offset"].transpose(1, 2) - truth["offset"]).abs().sum(2)) / 4,
        "size": 4 * mean_where(close, (y["logSize"][:, 0] - (truth["side"] / FINDER_INPUT["die"]).log()).abs()),
        **cover_losses(outputs, truth),
    }


COURSES = {
    "faces": {
        "plan": [(0, 16, 3, 2, 1), (1, 24, 3, 1, 1), (2, 48, 3, 2, 1), (3, 48, 3, 1, 1), (4, 64, 3, 2, 1),
                 (5, 64, 3, 1, 1), (6, 96, 3, 2, 1), (7, 192, 3, 1, 0), (8, 192, 1, 1, 0), (9, 24, 1, 1, 0)],
        "input": FACE_INPUT, "outputs": FACE_OUTPUTS, "batch": face_batch, "size": 128, "losses": face_losses,
        "steps": 31_000,
    },
    "finder": {
        "plan": [(0, 16, 3, 2, 1), (1, 32, 3, 2, 1), (2, 32, 3, 1, 1), (3, 32, 3, 1, 1), (4, 8, 3, 1, 1),
                 (4, 32, 3, 2, 1), (6, 48, 3, 2, 1), (7, 48, 3, 1, 1), (8, 48, 3, 1, 1), (9, 8, 1, 1, 0)],
        "input": FINDER_INPUT, "outputs": FINDER_OUTPUTS, "batch": finder_batch, "size": 32, "losses": finder_losses,
        "steps": 14_000,
    },
}
# A whole cup seldom fits in the finder's small scenes. So the layers that look for one go on alone, in wider scenes.
COURSES["cover"] = {
    **COURSES["finder"], "batch": partial(finder_batch, field=128), "size": 24, "losses": cover_losses, "steps": 4000,
    "frozen": 5,
}
SCOUT_STEPS = 1000
# With fewer it may raise no alarm at all.
LEAST_SCOUT_STEPS = 150
# At the full rate, a network that goes on from earlier weights forgets them first.
GOING_ON_RATE = 0.5


def optimisers_for(network, rate):
    """Muon needs about half the steps that Adam does, but suits only the inner matrices."""
    inner = [layer.rows for layer in network.layers[1:] if not layer.head and layer.rows.requires_grad]
    rest = [weights for weights in network.parameters() if all(weights is not matrix for matrix in inner)]
    return [
        Muon(inner, lr=0.008 * rate, weight_decay=0.06, momentum=0.9),
        torch.optim.AdamW(rest, lr=0.0015 * rate, weight_decay=0.02, betas=(0.9, 0.99), fused=True),
    ]


def fit(name, pictures, steps, *extras, start=None):
    course = COURSES[name]
    network = Network(course["plan"], course["outputs"])
    if start:
        network.load(start, course["batch"](pictures, 4 * course["size"], *extras)[0]).train()
    network.layers[: course.get("frozen", 0)].eval().requires_grad_(False)
    optimisers = optimisers_for(network, GOING_ON_RATE if start else 1)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(1, (step + 1) / 100) * (1 - step / steps))
        for optimiser in optimisers
    ]
    totals = {}
    for step in range(1, steps + 1):
        x, truth = course["batch"](pictures, course["size"], *extras)
        losses = course["losses"](network(x), truth)
        network.zero_grad()
        sum(losses.values()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 8, foreach=True)
        for part in optimisers + schedules:
            part.step()
        totals = {key: totals.get(key, 0) + loss.item() / 500 for key, loss in losses.items()}
        if step % 500 == 0:
            report = " ".join(f"{key} {total:.3f}" for key, total in totals.items())
            print(f"{name}: step {step} of {steps}, {time.process_time():.0f} s, {report}", flush=True)
            totals = {}
    return network.eval()


def find_decoys(folder, effort):
    """A finder with little training raises more kinds of false alarm than the finished one does."""
    scenes = Pictures(folder, "finder")
    return Decoys(scenes, fit("finder", scenes, max(LEAST_SCOUT_STEPS, math.ceil(SCOUT_STEPS * effort))))


def train(name, file, seed, effort, start=None):
    folder = Path(file).parent
    torch.manual_seed(int(seed))
    # Sums are made in another order on more threads, and the same seed would give other weights.
    torch.set_num_threads(1)
    steps = math.ceil(COURSES[name]["steps"] * float(effort))
    extras = [find_decoys(folder, float(effort))] if name == "faces" else []
    made = {"seed": int(seed), "steps": steps, "from": start and hashlib.sha256(Path(start).read_bytes()).hexdigest()}
    network = fit(name, Pictures(folder, name), steps, *extras, start=start)
    network.save(file, {"input": COURSES[name]["input"], "made": made})


if __name__ == "__main__":
    train(*sys.argv[1:])
