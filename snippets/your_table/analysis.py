"""Everything that a first look works out, before any of it is put into words."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from snippets.your_table.coefficients import Effects, estimate_effects
from snippets.your_table.columns import TypedTable
from snippets.your_table.folds import shuffled_folds
from snippets.your_table.models import (
    BASELINE_MODELS,
    LINEAR_MODEL,
    Predictions,
    held_out_predictions,
)
from snippets.your_table.problem import TableProblem
from snippets.your_table.scores import ModelScore, clearly_better, score_model
from snippets.your_table.suspects import OddRow, odd_rows, telling_columns
from snippets.your_table.words import say


@dataclass
class FirstLook:
    """``shuffled`` is the linear model's score if time and groups were ignored."""

    table: TypedTable
    problem: TableProblem
    predictions: Predictions
    scores: dict[str, ModelScore]
    shuffled: ModelScore | None
    effects: list[Effects]
    odd: list[OddRow]
    telling: dict[str, float]

    @property
    def linear(self) -> str:
        return LINEAR_MODEL[self.problem.kind]

    @property
    def baseline(self) -> ModelScore:
        """The best of them."""
        found = [s for model, s in self.scores.items() if model in BASELINE_MODELS]
        return min(found, key=lambda score: score.loss)

    @property
    def curved(self) -> bool:
        trees = self.scores.get("boosting")
        return (
            trees is not None
            and trees.loss < self.baseline.loss
            and clearly_better(trees, self.scores[self.linear], self.baseline)
        )


def analyse_problem(
    table: TypedTable, problem: TableProblem, progress: Callable[[str], None]
) -> FirstLook:
    predictions = held_out_predictions(problem, progress=progress)
    if (
        problem.kind == "quantity"
        and problem.y.min() >= 0
        and "boosting" in predictions
    ):
        # Trees can overshoot below zero where the line does not.
        predictions["boosting"] = predictions["boosting"].clip(min=0)
    scores = {model: score_model(problem, p) for model, p in predictions.items()}
    shuffled = None
    if problem.times is not None or problem.groups is not None:
        folds = shuffled_folds(problem.y, bool(problem.classes))
        careless = replace(problem, folds=folds)
        p = held_out_predictions(careless, boosted=False)[LINEAR_MODEL[problem.kind]]
        shuffled = score_model(careless, p)
    progress(say("Working out the intervals"))
    effects = estimate_effects(problem)
    progress(say("Looking for odd rows and columns"))
    odd, telling = odd_rows(problem), telling_columns(problem)
    return FirstLook(
        table, problem, predictions, scores, shuffled, effects, odd, telling
    )
