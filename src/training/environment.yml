# The Python that training needs. Make it with: micromamba create -y -p FOLDER -f src/training/environment.yml
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pytorch-cpu=2.13.0
  - numpy=2.5.4
