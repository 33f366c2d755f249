# covscope with one job for each language. Each job answers for its own components, and the last one for all, so that a
# component which no job selects cannot slip through. Replace YOUR-ORG, the matrix and its commands.
name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  COMMAND: ${{ github.event_name == 'pull_request' && 'check' || 'release' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        include:
          - only: python
            run: pip install -e . pytest pytest-cov && pytest --cov=. --cov-report=xml
          - only: go
            run: go test -coverpkg=./... -coverprofile=cover.out ./...
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0

      - name: Test
        run: ${{ matrix.run }}

      - name: Audit this job's components
        if: always()
        uses: YOUR-ORG/covscope/.github/actions/covscope@main
        with:
          command: ${{ env.COMMAND }}
          arguments: |
            --only=${{ matrix.only }}
            --output=lcov=merged/${{ matrix.only }}.info

      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: coverage-${{ matrix.only }}
          path: merged

  whole:
    needs: test
    if: always()
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0

      - uses: actions/download-artifact@v7
        with:
          pattern: coverage-*
          path: merged

      - name: Audit all components
        uses: YOUR-ORG/covscope/.github/actions/covscope@main
        with:
          command: ${{ env.COMMAND }}
          arguments: |
            merged
            --expect-reports=2
