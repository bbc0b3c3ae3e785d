name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      # For cargo-deny and actionlint, and for the tests to install etcd and kube-apiserver.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
