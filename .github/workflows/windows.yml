# The README's commands for Windows.
name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m venv .venv
      - run: .venv\Scripts\python -m pip install -c constraints.txt -e ".[dev]"
      - run: .venv\Scripts\unlucky13 demo
      - run: .venv\Scripts\pytest -n auto
