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

  live:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      MODEL: local
      TOOLSCHOOL_MODELS: ${{ github.workspace }}/.toolschool/models
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/cache@v5
        with:
          path: .toolschool/models
          key: models-${{ hashFiles('src/model/local/weights/*.ts') }}
      - run: npm ci
      - run: npm run setup
      - run: npm run test:live
      - run: npm run claims
