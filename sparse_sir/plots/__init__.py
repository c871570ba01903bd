"""Pictures of a fit: `from sparse_sir import plots`."""

from .discoveries import clusters, groups
from .fitting import dimension, eigenvalues, penalty_path, traces, tuning_curve
from .performance import calibration, predictions, roc, survival
from .scores import summary
from .studies import study
from .variables import loadings, selection

__all__ = [
    "summary",
    "loadings",
    "eigenvalues",
    "dimension",
    "tuning_curve",
    "penalty_path",
    "selection",
    "clusters",
    "groups",
    "predictions",
    "roc",
    "calibration",
    "survival",
    "traces",
    "study",
]
