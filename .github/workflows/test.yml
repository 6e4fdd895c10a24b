name: Tests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    # As root on Debian, .ci/run installs the drivers, Chromium and Rust's crates, and allows no skipped test.
    container:
      image: node:22-bookworm
      # Docker otherwise forbids the network namespace that Firefox is tested in.
      options: --cap-add SYS_ADMIN
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm start
      - run: npm test
