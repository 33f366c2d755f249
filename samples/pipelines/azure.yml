# covscope on Azure Pipelines. Replace COVSCOPE_URL with the address of your copy of covscope's
# .tar.gz, and the Test step and the results pattern with your own.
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
  RESULTS: results/**/*.trx
  BASELINE: .covscope/baseline.json

steps:
  - checkout: self
    fetchDepth: 0

  - bash: dotnet test --collect "XPlat Code Coverage" --logger trx --results-directory results
    displayName: Test

  # always(), because a test step that failed or never started is the case to catch.
  - bash: |
      set -eo pipefail
      curl -fsSL "$COVSCOPE_URL" | tar -xz --strip-components=1 -C "$AGENT_TEMPDIRECTORY"
      echo "##vso[task.prependpath]$AGENT_TEMPDIRECTORY/bin"
    displayName: Install covscope
    condition: always()

  - bash: if [ "$BUILD_REASON" = PullRequest ]; then covscope check; else covscope release; fi
    displayName: Audit coverage scope
    condition: always()

  - task: DownloadPipelineArtifact@2
    displayName: Restore the test baseline
    condition: eq(variables['Build.Reason'], 'PullRequest')
    continueOnError: true
    inputs:
      buildType: specific
      project: $(System.TeamProjectId)
      definition: $(System.DefinitionId)
      buildVersionToDownload: latestFromBranch
      branchName: refs/heads/main
      artifactName: covscope-baseline
      targetPath: $(System.DefaultWorkingDirectory)/.covscope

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
