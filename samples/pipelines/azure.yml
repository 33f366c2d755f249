# covscope on Azure Pipelines. Replace COVSCOPE_URL with the address of your copy of covscope's
# .tar.gz.
trigger:
  branches:
    include: [main]
  tags:
    include: ['*']

# On Azure Repos, a build validation policy on main starts pull request runs instead.
pr: [main]

schedules:
  - cron: '17 3 * * 1'
    branches:
      include: [main]
    always: true

pool:
  vmImage: ubuntu-24.04

variables:
  COVSCOPE_URL: https://example.invalid/YOUR-ORG/covscope.tar.gz
  RESULTS: results
  BASELINE: .covscope/covscope-baseline/baseline.json
  COVERAGE: .covscope/covscope-coverage/main.info

steps:
  - checkout: self
    fetchDepth: 0

  - bash: |
      set -e
      dotnet test --collect "XPlat Code Coverage" --logger trx --results-directory results
    displayName: Test

  # always(), because a test step that failed or never started is the case to catch.
  - bash: |
      set -eo pipefail
      curl -fsSL "$COVSCOPE_URL" | tar -xz --strip-components=1 -C "$AGENT_TEMPDIRECTORY"
      echo "##vso[task.prependpath]$AGENT_TEMPDIRECTORY/bin"
    displayName: Install covscope
    condition: always()

  - task: DownloadPipelineArtifact@2
    displayName: Restore main's baselines
    condition: eq(variables['Build.Reason'], 'PullRequest')
    continueOnError: true
    inputs:
      buildType: specific
      project: $(System.TeamProjectId)
      definition: $(System.DefinitionId)
      buildVersionToDownload: latestFromBranch
      branchName: refs/heads/main
      itemPattern: covscope-*/**
      targetPath: $(System.DefaultWorkingDirectory)/.covscope

  - bash: |
      if [ "$BUILD_REASON" != PullRequest ]; then
        covscope release --output lcov="$COVERAGE"
      elif [ -f "$COVERAGE" ]; then
        covscope check --baseline "$COVERAGE"
      else
        covscope check
      fi
    displayName: Audit coverage scope
    condition: always()

  - publish: $(COVERAGE)
    artifact: covscope-coverage
    displayName: Save main's coverage
    condition: and(succeeded(), eq(variables['Build.SourceBranch'], 'refs/heads/main'))

  # The audit of the tests reads the runner's result files.
  - bash: |
      if [ "$BUILD_REASON" != PullRequest ]; then
        covscope tests "$RESULTS" --save "$BASELINE"
      elif [ -f "$BASELINE" ]; then
        covscope tests "$RESULTS" --baseline "$BASELINE"
      else
        echo "##vso[task.logissue type=warning]No test baseline from main yet, so this run cannot notice tests that vanished."
        covscope tests "$RESULTS"
      fi
    displayName: Audit the tests
    condition: always()

  - publish: $(BASELINE)
    artifact: covscope-baseline
    displayName: Save the test baseline
    condition: and(succeeded(), eq(variables['Build.SourceBranch'], 'refs/heads/main'))
