# `make docs` renders this beside the Markdown that `make pages` writes.
project:
  type: website
  output-dir: ../_docs
  render: ["*.md", "*/*.md", "api/*/*.md"]
  resources: [katex/katex.min.*, katex/fonts/*.woff2, "*.ipynb"]

format:
  html:
    theme: [cosmo, theme.scss]
    toc: true
    toc-depth: 2
    code-copy: true
    lightbox: true
    html-math-method: {method: katex, url: /katex/}
    html-table-processing: none

website:
  title: sparse_sir
  page-navigation: true
  sidebar:
    style: docked
    search: true
    collapse-level: 1
    contents:
      - section: Start and tutorials
        contents:
          - index.md
          - tutorials/00_quick_start.md
          - tutorials/01_genes.md
          - tutorials/02_spectra.md
          - tutorials/03_molecules.md
          - tutorials/04_case_control.md
          - tutorials/05_survival.md
          - tutorials/06_single_cells.md
          - tutorials/07_choosing.md
          - tutorials/08_coming_from.md
          - tutorials/10_multiomics.md
          - tutorials/11_pitfalls.md
          - contents.md
      - section: The course
        contents: course/*
      - section: Reference
        contents:
          - reference.md
          - section: Every name
            contents: reference/*
          - section: More methods
            contents:
              - api/estimators/sparse_sir_examples.md
              - api/estimators/dt_sir.md
              - api/estimators/lasso_sir.md
              - api/estimators/second_order.md
              - api/estimators/phd.md
              - api/estimators/mixture.md
              - api/estimators/screening.md
              - api/model_selection/coordinate_tests.md
              - api/estimators/base.md
          - section: Prediction and resampling
            contents:
              - api/prediction/regressor.md
              - api/prediction/intervals.md
              - api/prediction/classifier.md
              - api/prediction/survival.md
              - api/inference/stability.md
              - api/inference/bootstrap.md
              - api/inference/permutation.md
              - api/inference/marginal.md
          - section: Reports and saved models
            contents:
              - api/reporting/report.md
              - api/reporting/saved_model.md
          - section: Plots
            contents:
              - api/plots/scores.md
              - api/plots/variables.md
              - api/plots/discoveries.md
              - api/plots/performance.md
              - api/plots/fitting.md
              - api/plots/studies.md
          - section: Simulation studies
            contents: [api/simulation/designs.md, api/simulation/study.md]
          - glossary.md
          - paper_map.md
          - bibliography.md
      - section: Results
        contents:
          - benchmarks.md
          - section: Benchmark tables
            contents: results/*
          - reproduction/01_tables.md
          - reproduction/02_figures.md
          - reproduction/03_averaging.md
          - reproduction/04_rates.md
      # The last section is left out of the search.
      - section: Internals, for maintainers
        contents:
          - section: core
            contents: api/core/*
          - section: data
            contents: api/data/*
          - section: preprocessing
            contents: api/preprocessing/*
          - section: solvers
            contents: api/solvers/*
          - section: model_selection
            contents:
              - api/model_selection/candidates.md
              - api/model_selection/classical_dimension.md
              - api/model_selection/cross_fit.md
              - api/model_selection/cross_validation.md
              - api/model_selection/dimension.md
              - api/model_selection/penalty.md
              - api/model_selection/second_order_search.md
              - api/model_selection/signal_test.md
              - api/model_selection/subset_search.md
          - section: index_model
            contents:
              - api/index_model/transforms.md
              - api/index_model/likelihood.md
              - api/index_model/link_likelihood.md
              - api/index_model/cox_likelihood.md
              - api/index_model/model.md
              - api/index_model/optimization.md
              - api/index_model/stepwise.md
              - api/index_model/pursuit.md
              - api/index_model/search.md
              - api/index_model/skewness.md
              - api/index_model/inclusion.md
          - section: ensemble
            contents:
              - api/ensemble/training_set.md
              - api/ensemble/learners.md
              - api/ensemble/stack.md
              - api/ensemble/projection.md
              - api/ensemble/combination.md
              - api/ensemble/method.md
          - section: estimators
            contents:
              - api/estimators/bayesian.md
              - api/estimators/classical.md
              - api/estimators/dimension_strategies.md
              - api/estimators/mixture_sampling.md
              - api/estimators/response_encoder.md
              - api/estimators/contract.md
              - api/estimators/estimate.md
              - api/estimators/indicators.md
              - api/estimators/level_effects.md
              - api/estimators/natural_checks.md
              - api/estimators/pipelines.md
              - api/estimators/sliced.md
              - api/estimators/study_design_contract.md
          - section: prediction
            contents:
              - api/prediction/base.md
              - api/prediction/reducer_access.md
              - api/prediction/kernels.md
              - api/prediction/kernel_ridge.md
              - api/prediction/support_ridge.md
              - api/prediction/kernel_ensemble.md
              - api/prediction/stacking.md
              - api/prediction/numeric.md
              - api/prediction/oof_scores.md
              - api/prediction/scored_samples.md
              - api/prediction/smooth_link.md
          - section: inference
            contents:
              - api/inference/resampling.md
              - api/inference/feature_groups.md
              - api/inference/clusters.md
              - api/inference/validation.md
          - section: simulation
            contents:
              - api/simulation/fingerprint.md
              - api/simulation/storage.md
          - section: plots
            contents:
              - api/plots/style.md
          - section: reporting
            contents:
              - api/reporting/archive.md
              - api/reporting/template.md
          - section: How we measure
            contents: benchmarks/*
          - reproduction/00_studies.md
          - tutorials/09_demo.md
