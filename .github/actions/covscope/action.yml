name: covscope
description: >-
  Fails a change whose code no coverage report measures. Takes the release's program for Linux or Windows, and leaves it
  on PATH for later steps. Where there is none it builds one, which needs Ubuntu 24.04, Debian 12 or later.

inputs:
  command:
    description: The covscope command, such as check, release, filters or tests.
    default: check
  arguments:
    description: Its arguments, one per line. No shell reads them, so they need no quotes.
    default: ''
  working-directory:
    description: The folder to run in.
    default: .

runs:
  using: composite
  steps:
    - id: release
      shell: bash
      env:
        COVSCOPE_REPOSITORY: ${{ github.action_repository || github.repository }}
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

    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COVSCOPE_COMMAND: ${{ inputs.command }}
        COVSCOPE_ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/steps" run'
