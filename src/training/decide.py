"""Fits FOLDER/decision-KIND.json to examples-KIND.jsonl there: decide.py KIND FOLDER SEED EFFORT [FROM_FILE]"""
import json
import math
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

FORMAT_VERSION = 2
OUTPUTS = {"tray": ["face", "die", "cocked", "lifted", "misread"], "photo": ["face", "die", "cocked", "lifted"]}
NETWORK_ALONE = {"clues": ["chance", "presence"], "hidden": [], "outputs": {"face": [0, 1, 0], "die": [0, 0, 1]}}
# A fit that goes on from an earlier decision keeps its hidden units and adds none. The decay holds a fit close to
# its start where the examples say little, as on real dice.
AFRESH = {"hidden": 16, "steps": 3000, "decay": 5e-4}
GOING_ON = {"hidden": 0, "steps": 1000, "decay": 2e-3}
BATCH = 512
# Real dice never look as much like the drawn ones as drawn ones do. So the networks' log odds for pips in a
# photograph are lowered by up to this much, and the decision learns not to demand drawn perfection.
REAL_DICE_GAP = 4
# Drawn tables are strewn with coins that have a hole, which real tables seldom are, so false aces count for less.
FALSE_ACE_WEIGHT = 0.14
# These tables have a glint on most faces, or most dice cocked. Their examples count for less, and a question about
# one of their hard dice, which are rare in play, costs little.
HARD_LESSONS = ("glints", "cocked")
HARD_WEIGHT, HARD_QUESTION = 0.4, 0.05
# Dice that the network names wrongly are few, so `misread` is fitted with them counted this many times. Its log odds
# are lowered again afterwards.
MISNAMED_WEIGHT, MISREAD_SHIFT = 5, -2.5
# The network is misled far more often by a die that is askew, so the chance of that adds up to this much to those
# log odds. More than this asks about many flat dice.
MISREAD_IF_ASKEW = 5
# The builds are dealt into this many parts. Each is judged by a fit to the others, and the bounds are chosen on that.
# The decision is the mean of those fits, which varies less with the seed than one fit does.
FOLDS = 4
# In degrees: a die that leans less is flat, and one that leans more is cocked. In between, either answer will do.
FLAT, COCKED = 5, 15
# The photographs hold too few cocked dice to choose this bound on.
PHOTO_ASKEW = 0.75
# What each mistake costs, where a needless question costs 1. In a tray a mistake spoils a game and a question takes
# one press, but a false die there mostly makes three, which are refused. A photograph has no game at stake.
COSTS = {
    "tray": {"wrong value": 18, "false die": 1.5, "overlooked die": 2.5, "cocked die scored": 0.12},
    "photo": {"wrong value": 10, "false die": 1.4, "overlooked die": 4},
}


class Examples:
    def __init__(self, shoots, kind):
        rows = [row for shoot in shoots for row in shoot["examples"]]
        if not rows:
            sys.exit(f"These networks found nothing in any {kind}. Train them with more --effort.")
        self.clues = sorted({name for row in rows for name in (*row["common"], *row["faces"][0])})

        def table(part):
            return torch.from_numpy(np.array([[own.get(name, 0) for name in self.clues] for own in part], np.float32))

        def of_shoots(part):
            return torch.tensor([part(n, shoot) for n, shoot in enumerate(shoots) for _ in shoot["examples"]])

        # Example, face, clue.
        self.x = table([own for row in rows for own in row["faces"]]).unflatten(0, (-1, 6))
        self.x += table([row["common"] for row in rows])[:, None]
        self.face, self.lean, self.lifted = (torch.tensor([row[key] for row in rows]) for key in ("face", "lean", "lifted"))
        self.named = self.x[:, :, self.clues.index("named")].argmax(1)
        self.fold = of_shoots(lambda n, _: n % FOLDS)
        self.weight = of_shoots(lambda _, shoot: HARD_WEIGHT if shoot["lesson"] in HARD_LESSONS else 1.0)
        hard = of_shoots(lambda _, shoot: shoot["lesson"] == "glints") | (self.lean >= FLAT) | self.lifted
        # What it costs to ask about each needlessly.
        self.question = torch.where(hard & (kind == "tray"), HARD_QUESTION, 1)
        self.gap = torch.zeros(len(rows), 1, len(self.clues))
        if kind == "photo":
            ace, numerals = (self.x[:, 0, self.clues.index(name)] == 1 for name in ("ace", "numerals"))
            self.weight[ace & (self.face == 0)] = FALSE_ACE_WEIGHT
            odds = torch.tensor([name in ("presence", "leastPresence", "certainty") for name in self.clues])
            self.gap += ((self.face > 0) & ~numerals)[:, None, None] * odds * REAL_DICE_GAP


class Decision(nn.Module):
    """It begins as the decision `start`, and learns what to add."""

    def __init__(self, clues, outputs, x, start, hidden):
        super().__init__()
        count = len(start["clues"])

        def rows(units):
            """The start's units with a weight for each of these clues. Its weights for any others are dropped."""
            named = [dict(zip(start["clues"], unit[1:])) for unit in units]
            return [[unit[0], *(own.get(name, 0) for name in clues), *unit[1 + count :]] for unit, own in zip(units, named)]

        self.kept = torch.tensor(rows(start["hidden"])).reshape(-1, 1 + len(clues))
        blank = [0.0] * (1 + count + len(self.kept))
        self.start = torch.tensor(rows([start["outputs"].get(name, blank) for name in outputs]), dtype=torch.float32)
        # The logit of `misread` is fitted before its shift.
        self.shift = torch.tensor([MISREAD_SHIFT * (name == "misread") for name in outputs])
        self.start[:, 0] -= self.shift * ("misread" in start["outputs"])
        self.spread, self.mean = torch.std_mean(self.inputs(x[:: 1 + len(x) // 10_000]).flatten(0, 1), 0)
        self.spread = self.spread.clamp(min=0.05)
        self.hidden = nn.Parameter(torch.randn(hidden, len(self.mean)) / math.sqrt(3 * len(self.mean)))
        self.out = nn.Parameter(torch.zeros(len(outputs), len(self.mean) + hidden))
        self.biases = nn.ParameterList([torch.zeros(hidden), torch.zeros(len(outputs))])

    def inputs(self, x):
        return torch.cat([x, F.linear(x, self.kept[:, 1:], self.kept[:, 0]).relu()], -1)

    def forward(self, x):
        inputs = self.inputs(x)
        scaled = (inputs - self.mean) / self.spread
        hidden = F.linear(scaled, self.hidden, self.biases[0]).relu()
        return F.linear(torch.cat([scaled, hidden], -1), self.out, self.biases[1]) + F.linear(inputs, self.start[:, 1:], self.start[:, 0])

    @torch.no_grad()
    def units(self):
        """The new hidden units and the outputs: a row for each, its bias first, that takes the clues as they are."""
        count, layers = len(self.mean), []
        for weight, bias in zip((self.hidden.clone(), self.out.clone()), self.biases):
            weight[:, :count] /= self.spread
            layers.append(torch.cat([(bias - weight[:, :count] @ self.mean)[:, None], weight], 1))
        layers[1][:, : 1 + count] += self.start
        layers[1][:, 0] += self.shift
        return layers


def miss(logits, truth):
    return F.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")


def loss_of(decision, examples, batch):
    y = decision(examples.x[batch] - examples.gap[batch] * torch.rand(len(batch), 1, 1) ** 2)
    die, cocked, lifted = y[torch.arange(len(batch)), examples.named[batch], 1:4].T
    face, lean = examples.face[batch], examples.lean[batch]
    of_dice = F.cross_entropy(y[:, :, 0], (face - 1).clamp(min=0), reduction="none")
    of_dice += 0.5 * miss(lifted, examples.lifted[batch])
    of_dice += 0.5 * miss(cocked, lean >= COCKED) * ((lean < FLAT) | (lean >= COCKED))
    return (miss(die, face > 0) + (face > 0) * of_dice).mean()


def fit(examples, chosen, outputs, start, effort):
    plan = GOING_ON if start["hidden"] else AFRESH
    steps = math.ceil(plan["steps"] * effort)
    decision = Decision(examples.clues, outputs, examples.x[chosen], start, plan["hidden"])
    optimiser = torch.optim.Adam(decision.parameters(), fused=True)
    misnamed = examples.face != examples.named + 1
    shares = [examples.weight, (examples.face > 0) * torch.where(misnamed, MISNAMED_WEIGHT, examples.question)]
    batches = [torch.multinomial(share * chosen, steps * BATCH, True).split(BATCH) for share in shares]
    for step, (batch, dice) in enumerate(zip(*batches)):
        optimiser.param_groups[0]["lr"] = 0.01 * (1 - step / steps)
        loss = loss_of(decision, examples, batch)
        if "misread" in outputs:
            loss += miss(decision(examples.x[dice, examples.named[dice]])[:, -1], misnamed[dice]).mean()
        optimiser.zero_grad()
        (loss + plan["decay"] * (decision.hidden.square().sum() + decision.out.square().sum())).backward()
        optimiser.step()
    return decision


def cheapest(bounds, cost):
    """There are few mistakes to count, so each bound's cost is averaged with its neighbours'."""
    costs = torch.tensor([float(cost(bound)) for bound in bounds])
    return round(float(bounds[F.avg_pool1d(costs[None], 9, 1, 4, count_include_pad=False).argmin()]), 3)


@torch.no_grad()
def held_out(examples, fits):
    """The chances of the six faces, of a die, and that it is askew, each from the fit that has not seen its build."""
    y = torch.empty(len(examples.x), 6, len(fits[0].shift))
    for fold, decision in enumerate(fits):
        y[examples.fold == fold] = decision(examples.x[examples.fold == fold]) + decision.shift
    named = y[torch.arange(len(y)), examples.named]
    askew = named[:, 2:4].amax(1).sigmoid()
    # A photograph's decision has no `misread`, and the sum is then 0.
    misread = (named[:, 4:] + MISREAD_IF_ASKEW * askew[:, None]).sigmoid().sum(1, keepdim=True)
    return (1 - misread) * y[:, :, 0].softmax(1) + misread / 6, named[:, 1].sigmoid(), askew


def mean_of(fits):
    """The hidden units and the outputs of one model whose logits are the mean of theirs."""
    hiddens, outputs = zip(*(decision.units() for decision in fits))
    kept, shared = fits[0].kept, fits[0].start.shape[1]
    hidden = torch.cat([kept, *(rows[:, : kept.shape[1]] for rows in hiddens)])
    merged = torch.cat([sum(rows[:, :shared] for rows in outputs), *(rows[:, shared:] for rows in outputs)], 1) / len(fits)
    return ([[float(f"{value:.5g}") for value in row] for row in rows.tolist()] for rows in (hidden, merged))


def choose_bounds(examples, kind, faces, die, tilt):
    costs = COSTS[kind]
    face, lean, lifted, weight = examples.face, examples.lean, examples.lifted, examples.weight
    best, value = faces.max(1)
    there, right = face > 0, value + 1 == face
    flat, askew = there & (lean < FLAT) & ~lifted, (lean >= COCKED) | lifted
    bounds = torch.linspace(-6, 7, 131).sigmoid()

    def bound(candidates, needless, mistake, mistaken):
        return cheapest(candidates, lambda b: (weight * (needless(b) + costs[mistake] * mistaken(b))).sum())

    askew_from = PHOTO_ASKEW
    if kind == "tray":
        askew_from = bound(bounds, lambda b: flat & (tilt >= b), "cocked die scored", lambda b: askew & (tilt < b))
    maybe = bound(bounds[bounds < 0.5], lambda b: ~there & (die >= b), "overlooked die", lambda b: there & (die < b))
    surely = bound(bounds[bounds > 0.5], lambda b: there & (die < b), "false die", lambda b: ~there & (die >= b))
    level = (tilt < askew_from) & (die >= surely)
    sure = bound(bounds, lambda b: (level & right & (best < b)) * examples.question, "wrong value", lambda b: level & there & ~right & (best >= b))
    scored = level & (best >= sure)
    print(f"Held out, {kind}: {int((flat & scored & right).sum())} of {int(flat.sum())} flat dice scored, {int((scored & ~right).sum())} wrong;")
    print(f"{int((askew & ~scored).sum())} of {int(askew.sum())} cocked or lifted dice not scored.")
    return {"sure": sure, "maybeDie": maybe, "surelyDie": surely, "askew": askew_from}


def main(kind, folder, seed, effort, start_file=None):
    torch.manual_seed(int(seed))
    torch.set_num_threads(1)
    shoots = [json.loads(line) for line in Path(f"{folder}/examples-{kind}.jsonl").read_text().splitlines()]
    examples = Examples(shoots, kind)
    start = json.loads(Path(start_file).read_text()) if start_file else NETWORK_ALONE
    fits = [fit(examples, examples.fold != fold, OUTPUTS[kind], start, float(effort)) for fold in range(FOLDS)]
    hidden, outputs = mean_of(fits)
    result = {
        "version": FORMAT_VERSION,
        "made": {"seed": int(seed), "builds": len(shoots), "examples": len(examples.x), "from": start.get("made")},
        "bounds": choose_bounds(examples, kind, *held_out(examples, fits)),
        **({"misreadIfAskew": MISREAD_IF_ASKEW} if kind == "tray" else {}),
        "clues": examples.clues,
        "hidden": hidden,
        "outputs": dict(zip(OUTPUTS[kind], outputs)),
    }
    print(result["bounds"])
    Path(f"{folder}/decision-{kind}.json").write_text(json.dumps(result) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
