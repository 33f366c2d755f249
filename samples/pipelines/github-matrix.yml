# covscope with one job for each language. Each job answers for its own components, and the last one for all, so that a
# component which no job selects cannot slip through. Replace YOUR-ORG, the matrix and its commands.
name: Test

on: [pull_request, push]

permissions:
  contents: read
  pull-requests: write

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        only: [python, go]
    steps:
      - uses: actions/checkout@v6

      - name: Test, and write reports and results to out/${{ matrix.only }}
        run: make test-${{ matrix.only }}

      - uses: YOUR-ORG/covscope/.github/actions/covscope@main
        if: ${{ !cancelled() }}
        with:
          command: ci
          arguments: --only=${{ matrix.only }}

      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: out-${{ matrix.only }}
          path: out

  whole:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6

      - uses: actions/download-artifact@v7
        with:
          pattern: out-*
          path: out
          merge-multiple: true

      - uses: YOUR-ORG/covscope/.github/actions/covscope@main
        with:
          command: ci
          arguments: --expect-reports=2
