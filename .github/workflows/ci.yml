name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Tests and linters
            command: .ci/run
          - name: Archive
            command: ./dev package
    steps:
      - name: Install git
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - name: Trust the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ${{ matrix.command }}
      - if: matrix.name == 'Archive'
        uses: actions/upload-artifact@v4
        with:
          name: clgauge-linux-x86_64
          path: build/clgauge-*.tar.xz
          if-no-files-found: error
