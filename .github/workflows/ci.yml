name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  MODEL: offline

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm run f6
      - run: npm run style
      - run: npm run types
      - run: npm run starters
      - run: npm test
      - run: npm run test:package
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends libreoffice-calc-nogui
          npm run test:e2e
