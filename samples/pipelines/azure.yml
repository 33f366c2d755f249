# Put this after the step that runs the tests, and set `fetchDepth: 0` on the checkout step.
# Set the pipeline variable COVSCOPE_URL to the address of covscope's .tar.gz.
- task: Cache@2
  condition: succeededOrFailed()
  inputs:
    key: covscope | "$(System.JobDisplayName)" | "$(Build.BuildId)"
    restoreKeys: covscope | "$(System.JobDisplayName)"
    path: $(Pipeline.Workspace)/covscope-state
- bash: |
    set -eo pipefail
    state=$PIPELINE_WORKSPACE/covscope-state out=$AGENT_TEMPDIRECTORY/covscope
    mkdir -p "$state" "$out"
    curl -fsSL "${COVSCOPE_URL:?}" | tar -xz --strip-components=1 -C "$out"
    trap 'echo "##vso[task.uploadsummary]$out/covscope.md"' EXIT
    "$out/bin/covscope" ci --state "$state" --output markdown="$out/covscope.md" \
      --output cobertura="$out/covscope.xml" --output html="$out/covscope.html"
  displayName: covscope
  condition: succeededOrFailed()
- task: PublishCodeCoverageResults@2
  condition: succeededOrFailed()
  inputs:
    summaryFileLocation: $(Agent.TempDirectory)/covscope/covscope.xml
    pathToSources: $(Build.SourcesDirectory)
- publish: $(Agent.TempDirectory)/covscope/covscope.html
  artifact: covscope-$(System.JobId)
  condition: succeededOrFailed()
