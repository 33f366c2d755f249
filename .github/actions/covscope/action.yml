name: covscope
description: >-
  Fails a change whose code no coverage report measures. With no inputs it runs `covscope ci`, caches the default branch's
  baselines, keeps the HTML report, and comments on the pull request. It leaves covscope on PATH for later steps.

inputs:
  command:
    description: The covscope command. The default is ci, or check if there are arguments.
    default: ''
  arguments:
    description: Its arguments, one per line. No shell reads them, so they need no quotes.
    default: ''
  working-directory:
    description: The folder to run in.
    default: .
  token:
    description: A token that can read the releases of the repository that holds this action, if that is private.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - id: release
      shell: bash
      env:
        COVSCOPE_REPOSITORY: ${{ github.action_repository || github.repository }}
        COVSCOPE_TOKEN: ${{ inputs.token }}
      run: '"$GITHUB_ACTION_PATH/steps" download'

    - id: sources
      if: steps.release.outputs.found != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps" key'

    - id: cache
      if: steps.release.outputs.found != 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.sources.outputs.prefix }}
        key: ${{ steps.sources.outputs.key }}

    - if: steps.release.outputs.found != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps" build'

    - if: steps.cache.outputs.cache-hit == 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/../../../.ci/install" build'

    # Saved before the audit, since actions/cache by itself saves only when the job passes.
    - if: steps.release.outputs.found != 'true' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.sources.outputs.prefix }}
        key: ${{ steps.sources.outputs.key }}

    - id: job
      if: inputs.command == 'ci' || (inputs.command == '' && inputs.arguments == '')
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COVSCOPE_ARGUMENTS: ${{ inputs.arguments }}
        COVSCOPE_DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        COVSCOPE_FOLDER: ${{ inputs.working-directory }}
        COVSCOPE_MATRIX: ${{ toJSON(matrix) }}
      run: '"$GITHUB_ACTION_PATH/steps" prepare'

    # The key is new in each run. The baseline of the change's own base is the best, and else the newest will do.
    - if: steps.job.outputs.id != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.job.outputs.state }}
        key: ${{ steps.job.outputs.key }}
        restore-keys: |
          covscope-state-${{ steps.job.outputs.id }}-${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
          covscope-state-${{ steps.job.outputs.id }}-

    - id: audit
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COVSCOPE_COMMAND: ${{ inputs.command }}
        COVSCOPE_ARGUMENTS: ${{ inputs.arguments }}
        COVSCOPE_STATE: ${{ steps.job.outputs.state }}
        COVSCOPE_PAGES: ${{ steps.job.outputs.pages }}
      run: '"$GITHUB_ACTION_PATH/steps" run'

    # The rest runs after a red verdict too, and never changes the verdict.
    - if: ${{ !cancelled() && steps.audit.outputs.saved == 'true' }}
      continue-on-error: true
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.job.outputs.state }}
        key: ${{ steps.job.outputs.key }}

    - id: report
      if: ${{ !cancelled() && steps.audit.outputs.judged == 'true' }}
      continue-on-error: true
      uses: actions/upload-artifact@v6
      with:
        name: covscope-${{ github.job }}-${{ steps.job.outputs.id }}
        path: ${{ steps.job.outputs.pages }}/covscope.html
        overwrite: true

    - if: ${{ !cancelled() && steps.audit.outputs.judged == 'true' && github.event.pull_request.number }}
      continue-on-error: true
      shell: bash
      env:
        COVSCOPE_JOB: ${{ steps.job.outputs.id }}
        COVSCOPE_PAGES: ${{ steps.job.outputs.pages }}
        COVSCOPE_PULL_REQUEST: ${{ github.event.pull_request.number }}
        COVSCOPE_REPORT_URL: ${{ steps.report.outputs.artifact-url }}
        COVSCOPE_TOKEN: ${{ github.token }}
      run: '"$GITHUB_ACTION_PATH/steps" comment'
