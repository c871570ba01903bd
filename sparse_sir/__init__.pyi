from . import plots
from .inference.bootstrap import bootstrap_subspace
from .prediction.classifier import SparseSIRClassifier
from .inference.permutation import permutation_test
from .prediction.regressor import SparseSIRRegressor
from .prediction.survival import SparseSIRSurvivalAnalysis
from .inference.stability import stability_selection
from .inference.variables import select_variables
from .core.losses import (
    correlation_loss,
    general_loss,
    prediction_loss,
    projection_loss,
    trace_correlation,
)
from .estimators.averaging import BayesianAveragingSIR
from .estimators.base import Reducer
from .estimators.best_subset import BestSubsetSIR
from .estimators.default import SparseSIR
from .estimators.dt_sir import DTSIR
from .estimators.lasso_sir import LassoSIR
from .estimators.mallows import MallowsSIR
from .estimators.mixture import BayesianMixtureSDR
from .estimators.natural import NaturalSparseSIR
from .estimators.phd import PHD
from .estimators.refined import RefinedSparseSIR
from .estimators.screening import MarginalSIRScreen, threshold_rows
from .estimators.second_order import (
    SAVE,
    DirectionalRegression,
    SparseDirectionalRegression,
    SparseSAVE,
)
from .estimators.sir import SIR
from .reporting.report import write_report
from .reporting.saved_model import load_model, save_model
from .simulation.designs import Simulation, simulate
from .simulation.example import running_example
from .simulation.storage import read_study
from .simulation.study import run_study, summarize_study
from .theory.lower_bound import minimax_lower_bound

__version__: str
__all__ = [
    "BayesianAveragingSIR",
    "BayesianMixtureSDR",
    "BestSubsetSIR",
    "DTSIR",
    "DirectionalRegression",
    "LassoSIR",
    "MallowsSIR",
    "MarginalSIRScreen",
    "NaturalSparseSIR",
    "PHD",
    "Reducer",
    "RefinedSparseSIR",
    "SAVE",
    "SIR",
    "Simulation",
    "SparseDirectionalRegression",
    "SparseSAVE",
    "SparseSIR",
    "SparseSIRClassifier",
    "SparseSIRRegressor",
    "SparseSIRSurvivalAnalysis",
    "bootstrap_subspace",
    "correlation_loss",
    "general_loss",
    "load_model",
    "minimax_lower_bound",
    "permutation_test",
    "plots",
    "prediction_loss",
    "projection_loss",
    "read_study",
    "run_study",
    "running_example",
    "save_model",
    "select_variables",
    "simulate",
    "stability_selection",
    "summarize_study",
    "threshold_rows",
    "trace_correlation",
    "write_report",
]
