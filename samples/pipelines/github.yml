# covscope on GitHub Actions. Replace YOUR-ORG with the owner of your copy of covscope.
name: Test

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
    tags: ['*']
  schedule:
    - cron: '17 3 * * 1'

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    env:
      RESULTS: results
      BASELINE: .covscope/baseline.json
      IS_CHANGE: ${{ github.event_name == 'pull_request' || github.event_name == 'merge_group' }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0

      - name: Test
        run: |
          dotnet test --collect "XPlat Code Coverage" --logger trx --results-directory results

      - name: Restore main's coverage
        id: main
        if: always() && env.IS_CHANGE == 'true'
        uses: actions/cache/restore@v5
        with:
          path: .covscope/main.info
          key: covscope-coverage-${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
          restore-keys: covscope-coverage-

      # always(), because a test step that failed or never started is the case to catch.
      - name: Audit coverage scope
        if: always()
        uses: YOUR-ORG/covscope/.github/actions/covscope@main
        with:
          command: ${{ env.IS_CHANGE == 'true' && 'check' || 'release' }}
          arguments: |
            ${{ steps.main.outputs.cache-matched-key && '--baseline=.covscope/main.info' || '' }}
            ${{ env.IS_CHANGE != 'true' && '--output=lcov=.covscope/main.info' || '' }}

      - name: Save main's coverage
        if: github.ref == 'refs/heads/main'
        uses: actions/cache/save@v5
        with:
          path: .covscope/main.info
          key: covscope-coverage-${{ github.sha }}-${{ github.run_id }}

      # The audit of the tests reads the runner's result files.
      - name: Restore the test baseline
        if: always() && env.IS_CHANGE == 'true'
        uses: actions/cache/restore@v5
        with:
          path: ${{ env.BASELINE }}
          key: covscope-baseline-${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
          restore-keys: covscope-baseline-

      - name: Audit the tests
        id: tests
        if: always()
        run: |
          if [ "$IS_CHANGE" != true ]; then
            covscope tests "$RESULTS" --save "$BASELINE"
          elif [ -f "$BASELINE" ]; then
            covscope tests "$RESULTS" --baseline "$BASELINE"
          else
            echo "::warning::No test baseline from main yet, so this run cannot notice tests that vanished."
            covscope tests "$RESULTS"
          fi

      - name: Save the test baseline
        if: always() && steps.tests.outcome == 'success' && github.ref == 'refs/heads/main'
        uses: actions/cache/save@v5
        with:
          path: ${{ env.BASELINE }}
          key: covscope-baseline-${{ github.sha }}-${{ github.run_id }}
