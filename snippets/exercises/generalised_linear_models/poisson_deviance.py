import numpy as np

from snippets.exercises.draws import Draw
from snippets.exercises.spec import Case, mistake


def poisson_deviance(y: np.ndarray, mu: np.ndarray) -> float:
    """Return the Poisson deviance of the counts y, given their positive means mu.

    Where y is 0, take y log(y / mu) to be 0.
    """
    seen = y > 0
    return float(2 * (y[seen] @ np.log(y[seen] / mu[seen]) - np.sum(y - mu)))


CASES = [
    # 2 (4 log 2 - 2).
    Case(dict(y=np.array([4.0]), mu=np.array([2.0])), 1.54517744),
    # The zero gives 2 * 1.5, and the exact prediction gives nothing.
    Case(dict(y=np.array([0.0, 3.0]), mu=np.array([1.5, 3.0])), 3.0),
]


def random_inputs(draw: Draw) -> dict[str, object]:
    mu = draw.wholes(1, 80, draw.m) / 10
    return dict(y=1.0 * draw.wholes(0, 6, draw.m), mu=mu)


@mistake(
    en="The deviance is twice the difference of the log-likelihoods.",
    zh="离差是两个对数似然之差的两倍。",
)
def not_doubled(y: np.ndarray, mu: np.ndarray) -> float:
    seen = y > 0
    return float(y[seen] @ np.log(y[seen] / mu[seen]) - np.sum(y - mu))


@mistake(
    en="A row with y = 0 still adds 2 mu. Only its logarithm drops out.",
    zh="y = 0 的样本仍然贡献 2 mu，消失的只是对数项。",
)
def zeros_dropped(y: np.ndarray, mu: np.ndarray) -> float:
    y, mu = y[y > 0], mu[y > 0]
    return float(2 * np.sum(y * np.log(y / mu) - (y - mu)))
